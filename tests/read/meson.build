read_tests = executable('read',
  'drawing_test.cpp', 'forms_test.cpp', 'formula_test.cpp', 'language_test.cpp',
  'letters_test.cpp', 'pausing_test.cpp', 'typing_test.cpp',
  dependencies: test_dep,
  override_options: one_unit,
)
test('read', read_tests)
test('the example of a puzzle value', executable('puzzle_example', 'puzzle_example.cpp', dependencies: alphametic_dep))
