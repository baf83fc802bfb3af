test('verify', executable('verify', 'arithmetic_test.cpp', 'number_test.cpp', 'verdicts_test.cpp', dependencies: test_dep))
