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

subdir('generate')
