solve_tests = executable('solve',
  'agreement_test.cpp', 'answers_test.cpp', 'check_test.cpp', 'long_work_test.cpp', 'questions_test.cpp',
  'right_values_test.cpp', 'run_time_test.cpp', 'texts_test.cpp',
  dependencies: test_dep,
  override_options: one_unit,
)
test('solve', solve_tests)
test('many_threads', executable('many_threads', 'threads_test.cpp', dependencies: test_dep), suite: 'threads')

python = find_program('python3')
misuse = executable('misuse', 'misuse.cpp', dependencies: alphametic_dep, override_options: 'cpp_eh=none')
test('misuse', python, args: [files('misuse_test.py'), misuse])
zero_cost = executable('zero_cost', 'zero_cost.cpp', dependencies: alphametic_dep, override_options: 'optimization=0')
test('zero_cost', python, args: [files('zero_cost_test.py'), zero_cost, misuse])
