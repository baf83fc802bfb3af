# What the commands share: arguments, input, output, JSON and threads.
commands_dep = declare_dependency(
  dependencies: [alphametic_dep, threads_dep],
  link_with: static_library('commands',
    'common/arguments.cpp', 'common/console.cpp', 'common/input.cpp', 'common/json.cpp',
    dependencies: [alphametic_dep, threads_dep],
  ),
)

alphametic_command = executable('alphametic',
  'solve/answer.cpp', 'solve/batch.cpp', 'solve/formats.cpp', 'solve/json_proof.cpp', 'solve/main.cpp',
  'solve/reasoning.cpp', 'solve/search.cpp',
  dependencies: commands_dep,
  install: true,
)

english_list = files('generate/english.txt')
install_data(english_list, install_dir: get_option('datadir') / 'alphametic')
generate_command = executable('alphametic-generate',
  'generate/interrupt.cpp', 'generate/line.cpp', 'generate/main.cpp', 'generate/request.cpp', 'generate/stream.cpp',
  configure_file(input: 'generate/english.hpp.in', output: 'english.hpp',
    configuration: {'LIST': import('fs').read(english_list[0])}),
  dependencies: commands_dep,
  install: true,
)
