test('drawings', executable('drawings', 'agreement_test.cpp', 'random_drawing.cpp', dependencies: test_dep))
