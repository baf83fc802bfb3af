# Loading the C++ library takes longer than solving most puzzles. The sanitizers need it loaded.
fast_start = []
if get_option('b_sanitize') == 'none'
  fast_start = cpp.get_supported_link_arguments('-static-libstdc++', '-static-libgcc')
endif

# Each source would compile the solver again, so a target's sources are compiled as one.
as_one_file = ['unity=on', 'unity_size=100']

# What the commands share: arguments, input, output, JSON and threads.
commands_dep = declare_dependency(
  dependencies: [alphametic_dep, threads_dep],
  link_args: fast_start,
  link_with: static_library('commands',
    'common/arguments.cpp', 'common/console.cpp', 'common/input.cpp', 'common/json.cpp',
    dependencies: [alphametic_dep, threads_dep],
    override_options: as_one_file,
  ),
)

alphametic_command = executable('alphametic',
  'solve/answer.cpp', 'solve/batch.cpp', 'solve/batch_file.cpp', 'solve/findings.cpp', 'solve/json_proof.cpp',
  'solve/json_report.cpp', 'solve/listing.cpp', 'solve/main.cpp', 'solve/search.cpp', 'solve/settings.cpp',
  'solve/teaching.cpp', 'solve/text_report.cpp',
  dependencies: commands_dep,
  override_options: as_one_file,
  install: true,
)

subdir('generate')
