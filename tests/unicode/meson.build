unicode_tests = executable('unicode', 'characters_test.cpp', dependencies: test_dep)

# Debian's unicode-data has Unicode's own cases.
cases = '/usr/share/unicode/NormalizationTest.txt.bz2'
bzcat = find_program('bzcat', required: false)
if bzcat.found() and import('fs').exists(cases)
  unpacked = custom_target(output: 'NormalizationTest.txt', command: [bzcat, cases], capture: true)
  test('unicode', unicode_tests, depends: unpacked, env: {'NORMALIZATION_TEST': unpacked.full_path()})
else
  test('unicode', unicode_tests)
endif
