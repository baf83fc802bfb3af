# The benchmark compiles its own copy; this one keeps it free of warnings.
executable('bench_api', 'api.cpp', dependencies: alphametic_dep)
