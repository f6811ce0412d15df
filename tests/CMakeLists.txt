# Tests spend their time in the libraries, and their own code is slow to optimise.
add_compile_options(-O0)

add_library(test_support STATIC support/test_main.cpp support/scratch.cpp)
expose_folder(test_support tests)
target_link_libraries(test_support PUBLIC core Qt6::Test rapidcheck)

# What must exist before clang-tidy can read the code.
add_custom_target(generated DEPENDS widgets_autogen)

# One program for some folders, and one CTest entry for each of their files.
function(add_tests target)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test_support)
    target_precompile_headers(${target} PRIVATE ${COMMON_HEADERS} <QTest>)
    add_dependencies(${target} programs)
    add_dependencies(generated ${target}_autogen)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REPLACE "_test.cpp" "" name "${source}")
        add_test(NAME ${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

add_tests(core_tests core app controls)
target_link_libraries(core_tests PRIVATE conda_tables PkgConfig::Debian)
target_compile_definitions(core_tests PRIVATE QT_NO_KEYWORDS)

add_tests(model_tests models)
target_link_libraries(model_tests PRIVATE models conda_torch conda_openmp)
target_compile_definitions(model_tests PRIVATE QT_NO_KEYWORDS)

add_tests(widget_tests widgets)
target_link_libraries(widget_tests PRIVATE widgets Qt6::Network)
target_precompile_headers(widget_tests PRIVATE <QtWidgets>)

# Links only in the sanitize preset.
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz PRIVATE core PkgConfig::Debian)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
