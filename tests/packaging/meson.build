# The scripts `consume` and `guest` need several compilers, CMake and git, so .ci/run runs them.
test('stages', find_program('stages.py'))
test('two units', executable('two_units', 'consumer.cpp', 'second_unit.cpp', dependencies: alphametic_dep))
