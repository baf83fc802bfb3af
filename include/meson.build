# The headers as others get them: installed, with the files that pkg-config and CMake look for.
install_subdir('alphametic', install_dir: get_option('includedir'))

# Headers fit every architecture, so both go under share/.
import('pkgconfig').generate(
  name: 'alphametic',
  description: 'Solves alphametic puzzles during compilation (header-only, C++20)',
  subdirs: '.',
  install_dir: get_option('datadir') / 'pkgconfig',
)

cmake_dir = get_option('datadir') / 'cmake' / 'alphametic'
# A relative way back to the prefix lets the installed tree be moved.
prefix_from_cmake_dir = '.'
foreach folder : cmake_dir.split('/')
  prefix_from_cmake_dir = prefix_from_cmake_dir / '..'
endforeach

foreach name : ['alphametic-config.cmake', 'alphametic-config-version.cmake']
  configure_file(input: 'packaging' / name + '.in', output: name, format: 'cmake@', install_dir: cmake_dir,
    configuration: {
      'version': meson.project_version(),
      'major_version': meson.project_version().split('.')[0],
      'includedir': get_option('includedir'),
      'prefix': cmake_dir.startswith('/') ? get_option('prefix') : prefix_from_cmake_dir,
    })
endforeach
