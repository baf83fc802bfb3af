test('generate', executable('generate', 'compile_time_test.cpp', 'enumeration_test.cpp', 'lists_test.cpp',
  'long_form_test.cpp', 'streaming_test.cpp',
  dependencies: test_dep, override_options: one_unit), timeout: 120)
if build_commands
  test('generate_command', find_program('command_test.py'), args: [generate_command, alphametic_command],
    suite: 'cli', timeout: 120)
endif
