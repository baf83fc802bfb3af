test('print', executable('print', 'drawing_test.cpp', 'format_test.cpp', 'print_test.cpp', dependencies: test_dep,
  override_options: one_unit))
