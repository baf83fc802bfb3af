# Without alphametic_dep, so it cannot share code with the library; optimised, because a brute force is slow.
model = static_library('model', 'brute_force.cpp', 'exact.cpp', 'random_puzzle.cpp', 'statements.cpp', 'typing.cpp',
  override_options: 'optimization=2')

sample = custom_target(output: 'sample.inc', capture: true,
  command: executable('write_sample', 'write_sample.cpp', link_with: model))

test('properties', executable('properties', 'agreement.cpp', dependencies: test_dep, link_with: model), timeout: 600)
test('both_times', executable('both_times', 'compile_time.cpp', sample, dependencies: test_dep))
