cmake_minimum_required(VERSION 3.16)
project(consumer CXX)

# CPM adds a package in this way too, once it has fetched it.
add_subdirectory(alphametic EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY alphametic DEFINITION alphametic_VERSION)
file(WRITE "${CMAKE_BINARY_DIR}/version.txt" "${version}\n")

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE alphametic::alphametic)
