test('print', executable('print', 'print_test.cpp', dependencies: test_dep))
