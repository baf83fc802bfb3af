test('print', executable('print', 'format_test.cpp', 'print_test.cpp', dependencies: test_dep))
