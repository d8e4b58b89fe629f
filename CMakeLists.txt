cmake_minimum_required(VERSION 3.18...3.31)
project(wordplan LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/wordplan/*.cpp)
# NOMINSIZE: nanobind would otherwise compile the hot loops for size.
nanobind_add_module(_native NOMINSIZE ${sources})
target_include_directories(_native PRIVATE src/wordplan/_kernel)
install(TARGETS _native LIBRARY DESTINATION wordplan/_kernel)
