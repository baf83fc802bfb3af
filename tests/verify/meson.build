sources = ['arithmetic_test.cpp', 'number_test.cpp', 'verdicts_test.cpp']
costs = static_library('verify_costs', 'costs_test.cpp', dependencies: test_dep,
  cpp_args: cpp.get_id() == 'clang' ? '-fconstexpr-steps=104857' : '-fconstexpr-ops-limit=3355443')
test('verify', executable('verify', sources, dependencies: test_dep, override_options: one_unit), depends: costs)
