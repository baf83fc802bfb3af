test('hana', executable('hana', 'hana_test.cpp', dependencies: test_dep))
