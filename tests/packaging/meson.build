# The rest of this folder needs several compilers, CMake and git, so .ci/run runs it.
test('stages', find_program('stages.py'))
