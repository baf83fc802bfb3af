manual_proof = '-DMANUAL_PROOF="@0@"'.format(meson.current_source_dir() / 'send_more_money.txt')
test('explain', executable('explain', 'proofs.cpp', 'random_sums.cpp', dependencies: test_dep, cpp_args: manual_proof,
                           override_options: 'optimization=1'))

# Takes a file of sums, so it is built here and run with the other checks of published puzzles.
executable('audit_proofs', 'audit_file.cpp', dependencies: alphametic_dep)
