test('command', find_program('command_test.py'), args: alphametic_command, suite: 'cli', timeout: 120)
test('shortlist', executable('shortlist', 'shortlist_test.cpp', dependencies: test_dep), suite: 'cli')
