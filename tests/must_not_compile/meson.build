test('must_not_compile', find_program('python3'), args: [files('check.py'), include_dir, cpp.cmd_array()], timeout: 300)
