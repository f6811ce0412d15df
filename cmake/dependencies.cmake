set(LIFELENS_PREFIX "" CACHE PATH "The conda environment made from environment.yml")
if(NOT EXISTS "${LIFELENS_PREFIX}/conda-meta")
    message(FATAL_ERROR "Set LIFELENS_PREFIX to an environment made from environment.yml, or use ./run build.")
endif()

# Debian's packages come first, or the conda environment would shadow what they depend on.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network PrintSupport Sql Svg Test Widgets)
# Debian's CMake package for Qt Linguist brings all of Qt's tools with it.
find_program(LRELEASE lrelease PATHS /usr/lib/qt6/bin NO_DEFAULT_PATH REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Debian REQUIRED IMPORTED_TARGET libxxhash libzip xlsxwriter)
# Nothing here calls zlib, and CMake would warn that the conda environment has another.
list(FILTER Debian_LINK_LIBRARIES EXCLUDE REGEX "/libz\\.so$")
set_target_properties(PkgConfig::Debian PROPERTIES INTERFACE_LINK_LIBRARIES "${Debian_LINK_LIBRARIES}")

# These are found as plain libraries. H3's CMake package names a libm that does not exist, and those of Arrow and
# LibTorch search for much that a user of the shared libraries does not need.
function(prefixed_library target prefix)
    add_library(${target} INTERFACE)
    foreach(name IN LISTS ARGN)
        find_library(${name}_LIBRARY ${name} PATHS "${prefix}/lib" NO_DEFAULT_PATH REQUIRED)
        target_link_libraries(${target} INTERFACE "${${name}_LIBRARY}")
    endforeach()
    target_include_directories(${target} SYSTEM INTERFACE "${prefix}/include")
endfunction()

prefixed_library(conda_tables "${LIFELENS_PREFIX}" arrow arrow_compute parquet iconv h3)
# Qt brings in GCC's OpenMP. Unless a program names LibTorch's first, the two thread pools fight, at half the speed.
add_library(conda_openmp INTERFACE)
target_link_options(conda_openmp INTERFACE "LINKER:--no-as-needed,${LIFELENS_PREFIX}/lib/libomp.so,--as-needed")

prefixed_library(conda_trees "${LIFELENS_PREFIX}" _lightgbm)

set(LIFELENS_TORCH "${LIFELENS_PREFIX}" CACHE PATH "LibTorch, with lib/ and include/; a CUDA build allows --device cuda")
prefixed_library(conda_torch "${LIFELENS_TORCH}" torch_cpu c10)
target_include_directories(conda_torch SYSTEM INTERFACE "${LIFELENS_TORCH}/include/torch/csrc/api/include")
# Nothing names a symbol of this one: it registers its kernels as it loads.
if(EXISTS "${LIFELENS_TORCH}/lib/libtorch_cuda.so")
    target_link_options(conda_torch INTERFACE
        "LINKER:--no-as-needed,${LIFELENS_TORCH}/lib/libtorch_cuda.so,--as-needed")
endif()
