# An area is one program of doctest cases: test('AREA', executable('AREA', SOURCES, dependencies: test_dep)).
test_dep = declare_dependency(
  dependencies: [alphametic_dep, threads_dep],
  include_directories: include_directories('.'),
  compile_args: [
    # Each assertion is then one call, which compiles several times faster.
    '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
    # doctest names its cases with __COUNTER__.
    cpp.get_supported_arguments('-Wno-c2y-extensions'),
  ],
  link_with: static_library('doctest_main', 'support/main.cpp', override_options: 'optimization=0'),
)

# Each source would generate the code of the solver again, so an area is compiled as one.
one_unit = ['unity=on', 'unity_size=100']

subdir('read')
subdir('print')
if build_commands
  subdir('cli')
endif
subdir('explain')
subdir('docs')
subdir('search')
subdir('verify')
subdir('solve')
subdir('hana')
subdir('generate')
subdir('must_not_compile')
subdir('packaging')
subdir('properties')
subdir('fuzz')
subdir('general')
subdir('drawings')
subdir('unicode')
