test('command', find_program('command_test.py'), args: alphametic_command, suite: 'cli', timeout: 120)
