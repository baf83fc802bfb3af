test('drawings', executable('drawings', 'agreement_test.cpp', 'cliff_test.cpp', 'random_drawing.cpp',
  'search_test.cpp', 'setting_test.cpp', dependencies: test_dep, override_options: one_unit))
