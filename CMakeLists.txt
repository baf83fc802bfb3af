# For projects that take the headers by FetchContent, add_subdirectory or CPM. The project itself builds with Meson.
cmake_minimum_required(VERSION 3.16)

file(STRINGS include/alphametic/core/version.hpp definitions REGEX "^#define ALPHAMETIC_VERSION_[A-Z]+ ")
string(REGEX MATCHALL "[0-9]+" numbers "${definitions}")
list(JOIN numbers "." version)
project(alphametic VERSION ${version} LANGUAGES NONE)

add_library(alphametic INTERFACE)
add_library(alphametic::alphametic ALIAS alphametic)
target_include_directories(alphametic INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
target_compile_features(alphametic INTERFACE cxx_std_20)
