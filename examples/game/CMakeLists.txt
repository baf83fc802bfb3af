cmake_minimum_required(VERSION 3.16)
project(game CXX)

# In a project of your own, give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
include(FetchContent)
FetchContent_Declare(alphametic SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../..")
FetchContent_MakeAvailable(alphametic)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE alphametic::alphametic)

enable_testing()
add_test(NAME play COMMAND sh -c "echo o 2 o 1 g 8 t 2 u 0 | '$<TARGET_FILE:game>'")
set_tests_properties(play PROPERTIES PASS_REGULAR_EXPRESSION "1 is easy.*No\\..*T1 \\+ 81 = 1UT.*21 \\+ 81 = 102\nSolved!")
