if build_commands
  subdir('cli')
endif

if build_examples
  subdir('lessons')

  # Each is NAME.cpp in this folder, and runs as a test too.
  example_names = ['constants', 'firmware', 'generating', 'kinds', 'planets', 'printed', 'questions', 'run_time',
    'steps', 'table', 'with_hana']
  foreach name : example_names
    test(name, executable(name, name + '.cpp', dependencies: alphametic_dep), suite: 'examples')
  endforeach
  # Its warning is its output.
  static_library('show', 'show.cpp', dependencies: alphametic_dep, override_options: 'werror=false')
endif
