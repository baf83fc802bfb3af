test('search', executable('search', 'hard_cases_test.cpp', 'pruning_test.cpp',
  'residue_code_test.cpp', 'tree_test.cpp', 'wide_sums_test.cpp', dependencies: test_dep,
  override_options: one_unit))
