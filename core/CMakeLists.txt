add_layer(core SHARED)
target_link_libraries(core
    PUBLIC Qt6::Core Qt6::Sql tsl::robin_map
    PRIVATE conda_tables nlohmann_json::nlohmann_json PkgConfig::Debian)
# Arrow and LibTorch need that environment's newer libstdc++, so every program must find it first.
target_link_directories(core PUBLIC "${LIFELENS_PREFIX}/lib")
target_compile_definitions(core PRIVATE QT_NO_KEYWORDS PUBLIC LIFELENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(core PRIVATE ${COMMON_HEADERS} <tsl/robin_map.h>)
qt_add_resources(core core_resources PREFIX / BASE ../resources FILES
    ../resources/needs.csv ../resources/stages.csv ../resources/keywords.csv)

set(chinese "${CMAKE_CURRENT_BINARY_DIR}/lifelens_zh_CN.qm")
add_custom_command(OUTPUT "${chinese}" DEPENDS ../translations/lifelens_zh_CN.ts
    COMMAND "${LRELEASE}" -silent "${PROJECT_SOURCE_DIR}/translations/lifelens_zh_CN.ts" -qm "${chinese}")
qt_add_resources(core translations PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${chinese}")
find_path(QT_TRANSLATIONS qtbase_zh_CN.qm PATHS /usr/share/qt6/translations NO_DEFAULT_PATH REQUIRED)
qt_add_resources(core qt_translations PREFIX / BASE "${QT_TRANSLATIONS}" FILES "${QT_TRANSLATIONS}/qtbase_zh_CN.qm")
target_compile_options(core PRIVATE ${LIFELENS_FUZZ_FLAGS})
