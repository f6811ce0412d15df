# Lets a target, and those that link it, include "<folder>/...". Each top-level folder is reached through a link of
# its own, so that an include which points the wrong way does not compile.
function(expose_folder target folder)
    set(root "${PROJECT_BINARY_DIR}/include/${folder}")
    file(MAKE_DIRECTORY "${root}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)
    target_include_directories(${target} PUBLIC "${root}")
endfunction()

set(LAYER_UNITY_MODE GROUP CACHE STRING "GROUP for a unit for each folder, or BATCH")

# Makes the current folder a library of the same name.
function(add_layer name type)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} ${type} ${sources})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME lifelens-${name})
    expose_folder(${name} ${name})
    # A folder is compiled as one unit, which builds cold in a third of the time.
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE ${LAYER_UNITY_MODE})
endfunction()

set(COMMON_HEADERS
    <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale> <QString> <algorithm> <chrono>
    <cmath> <deque> <functional> <map> <memory> <mutex> <numeric> <optional> <ranges> <set> <span> <variant> <vector>)
