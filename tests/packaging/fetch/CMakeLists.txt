cmake_minimum_required(VERSION 3.16)
project(consumer CXX)

include(FetchContent)
FetchContent_Declare(alphametic GIT_REPOSITORY "${ADDRESS}" GIT_TAG "${COMMIT}")
FetchContent_MakeAvailable(alphametic)

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE alphametic::alphametic)
