add_layer(models SHARED)
target_link_libraries(models PUBLIC core PRIVATE conda_torch conda_openmp conda_trees)
# The kernels' loops have conditions, and LibTorch's parallel_for is a template over OpenMP.
target_compile_options(models PRIVATE -fno-trapping-math -fopenmp)
# Loops that the sanitizers watch cannot be vectorised.
target_compile_options(models PRIVATE "$<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>")
target_compile_definitions(models PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(models PRIVATE ${COMMON_HEADERS} <torch/nn/modules.h>)
