manual_proofs = '-DMANUAL_PROOFS="@0@"'.format(meson.current_source_dir())
test('explain', executable('explain', 'proofs.cpp', 'both_times.cpp', 'random_puzzles.cpp',
                           '../drawings/random_drawing.cpp', dependencies: test_dep, cpp_args: manual_proofs,
                           override_options: one_unit))

# Takes a file of puzzles, so it is run with the other checks of published ones.
executable('audit_proofs', 'audit_file.cpp', dependencies: alphametic_dep, build_by_default: false)
