english_list = files('english.txt')
install_data(english_list, install_dir: get_option('datadir') / 'alphametic')
generate_command = executable('alphametic-generate',
  'entry.cpp', 'interrupt.cpp', 'main.cpp', 'request.cpp', 'stream.cpp',
  configure_file(input: 'english.hpp.in', output: 'english.hpp',
    configuration: {'LIST': import('fs').read(english_list[0])}),
  dependencies: commands_dep,
  override_options: as_one_file,
  install: true,
)
