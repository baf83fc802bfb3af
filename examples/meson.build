if build_commands
  subdir('cli')
endif

if build_examples
  # Each is NAME.cpp in this folder, and runs as a test too.
  example_names = []
  foreach name : example_names
    test(name, executable(name, name + '.cpp', dependencies: alphametic_dep), suite: 'examples')
  endforeach
endif
