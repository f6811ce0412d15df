file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_executable(lifelens-cli cli_main.cpp ${commands})
expose_folder(lifelens-cli app)
target_link_libraries(lifelens-cli PRIVATE core conda_openmp CLI11::CLI11)
target_compile_definitions(lifelens-cli PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(lifelens-cli PRIVATE ${COMMON_HEADERS} <CLI/CLI.hpp>)
# Loaded when a command needs it, so only its headers are used here.
expose_folder(lifelens-cli models)
add_dependencies(lifelens-cli models)

file(GLOB window_commands CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_executable(lifelens window_main.cpp ${window_commands} commands/console.cpp)
expose_folder(lifelens app)
target_link_libraries(lifelens PRIVATE widgets)

add_custom_target(programs DEPENDS lifelens lifelens-cli)
