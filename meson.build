project('alphametic', 'cpp',
  version: run_command('include/packaging/version.py', 'include/alphametic/core/version.hpp',
                       check: true).stdout().strip(),
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'warning_level=3', 'buildtype=release'],
)

cpp = meson.get_compiler('cpp')
include_dir = meson.current_source_dir() / 'include'

alphametic_dep = declare_dependency(include_directories: include_directories('include'))
meson.override_dependency('alphametic', alphametic_dep)

# These reach only this project's own programs.
strict_warnings = cpp.get_supported_arguments(
  '-Wconversion', '-Wsign-conversion', '-Wshadow', '-Wold-style-cast', '-Wcomma')
add_project_arguments(strict_warnings, language: 'cpp')
if cpp.get_id() == 'gcc' and cpp.version().version_compare('<13')
  # When it optimises, GCC 12 sees an overlap in "text" + std::string that cannot happen.
  add_project_arguments('-Wno-restrict', language: 'cpp')
endif

# A project that only wants the headers gets none of these, nor what they depend on.
commands_wanted = get_option('commands').disable_auto_if(meson.is_subproject())
examples_wanted = get_option('examples').disable_auto_if(meson.is_subproject())
tests_wanted = get_option('tests').disable_auto_if(meson.is_subproject())

build_commands = (cpp.has_header('CLI/CLI.hpp', required: commands_wanted)
                  and cpp.has_header('nlohmann/json.hpp', required: commands_wanted))
build_examples = cpp.has_header('boost/hana.hpp', required: examples_wanted)
build_tests = (cpp.has_header('doctest/doctest.h', required: tests_wanted)
               and cpp.has_header('boost/hana.hpp', required: tests_wanted))

if build_commands or build_tests
  threads_dep = dependency('threads')
endif

if not meson.is_subproject()
  subdir('include')
  custom_target(output: 'alphametic.hpp', depfile: 'alphametic.hpp.d', build_by_default: true,
    command: [find_program('include/packaging/single_header.py'), '@OUTPUT@', '@DEPFILE@'])
endif

subdir('examples')
if build_tests
  subdir('tests')
endif

summary({'commands': build_commands, 'examples': build_examples, 'tests': build_tests}, bool_yn: true)
