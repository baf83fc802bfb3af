lessons = ['1_every_guess', '2_constexpr', '3_backtracking', '4_literal', '5_pruning', '6_errors', '7_resuming', '8_hana',
           '9_allocation', '10_both_times', '11_concepts', '12_compile_time', '13_newer_standards', '14_solver']

# No dependency on the library: the course stands alone.
solved_lessons = []
foreach name : lessons
  solved_lessons += executable(name, name + '.cpp', cpp_args: ['-DEXERCISE', '-DSOLUTION'],
                               override_options: 'optimization=0')
endforeach

test('lessons', find_program('check.py'), args: [solved_lessons, '--', cpp.cmd_array()], suite: 'examples', timeout: 300)
