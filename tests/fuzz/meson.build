# tests/fuzz/run links it with libFuzzer. Here it is only compiled, so that every compiler and linter sees it.
static_library('fuzz_target', 'target.cpp', dependencies: alphametic_dep)
