explain_tests = executable('explain', 'proofs.cpp', 'both_times.cpp', 'random_puzzles.cpp',
  '../drawings/random_drawing.cpp', dependencies: test_dep, override_options: one_unit)
# The manual shows the proofs that are in this folder.
test('explain', explain_tests, workdir: meson.current_source_dir())

# Takes a file of puzzles, so it is run with the other checks of published ones.
executable('audit_proofs', 'audit_file.cpp', dependencies: alphametic_dep, build_by_default: false)
