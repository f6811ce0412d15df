set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc needs no library, so a target need not wait for those that it links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# GCC 12 warns falsely of overlap and of uninitialised use inside std::string and std::optional.
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -fno-math-errno -fno-semantic-interposition
                    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# Unlike the newer RUNPATH, an RPATH also serves the libraries that a program loads, so Debian's share conda's OpenSSL
# and OpenMP, and those inside an archive find each other.
add_link_options(-fuse-ld=mold -Wl,--as-needed -Wl,--disable-new-dtags)

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let one clone reuse another's objects. Precompiled headers need the sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_INODECACHE=1 "${CCACHE}")
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>")
endif()
