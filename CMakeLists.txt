cmake_minimum_required(VERSION 3.25)
project(Lifelens VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(core)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(bench)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
