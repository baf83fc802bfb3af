# Under a quarter of the compilers' limits, so that it compiles quickly.
costs = static_library('general_costs', 'costs_test.cpp', dependencies: test_dep,
  cpp_args: cpp.get_id() == 'clang' ? '-fconstexpr-steps=262144' : '-fconstexpr-ops-limit=8388608')
test('general', executable('general', 'range_test.cpp', 'search_test.cpp', dependencies: test_dep, override_options: one_unit), depends: costs)
