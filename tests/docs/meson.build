test('docs show the compiled code', find_program('snippets.py'), suite: 'docs')
test('the drift check itself', find_program('snippets_test.py'), suite: 'docs')
