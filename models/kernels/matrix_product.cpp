#include "models/kernels/matrix_product.h"

#include "core/error.h"

#include <dlfcn.h>
#include <dnnl.h>

namespace lifelens::models {
namespace {

/// LibTorch holds a oneDNN of its own, which it does not offer. Linked in the usual way the two share their one-time
/// set-up, and one is left with unoptimised code; so this one is loaded to look to itself first.
decltype(&dnnl_sgemm) loadProduct()
{
#ifdef LIFELENS_SANITIZED
    constexpr int apart = 0; // AddressSanitizer forbids it.
#else
    constexpr int apart = RTLD_DEEPBIND;
#endif
    void* library = dlopen("libdnnl.so.3", RTLD_LAZY | RTLD_LOCAL | apart);
    if (!library)
        fail(Tr::tr("Cannot load the models: %1").arg(dlerror()));
    return reinterpret_cast<decltype(&dnnl_sgemm)>(dlsym(library, "dnnl_sgemm"));
}

void multiply(char turnsLeft, char turnsRight, std::int64_t rows, std::int64_t columns, std::int64_t inner, float alpha,
              const float* left, std::int64_t leftStride, const float* right, std::int64_t rightStride, float beta,
              float* sums, std::int64_t sumStride)
{
    static const auto product = loadProduct();
    // With valid sizes, that is the one way to fail.
    if (product(turnsLeft, turnsRight, rows, columns, inner, alpha, left, leftStride, right, rightStride, beta, sums,
                sumStride) != dnnl_success)
        throw std::bad_alloc();
}

} // namespace

void addProduct(float* sums, const float* left, const float* right, std::int64_t rows, std::int64_t inner,
                std::int64_t columns)
{
    multiply('N', 'N', rows, columns, inner, 1, left, inner, right, columns, 1, sums, columns);
}

void setProduct(float* sums, const float* left, const float* right, std::int64_t rows, std::int64_t inner,
                std::int64_t columns)
{
    multiply('N', 'N', rows, columns, inner, 1, left, inner, right, columns, 0, sums, columns);
}

/// LibTorch's float32 products go to this BLAS routine, and it finds ours before MKL's. On AMD's processors MKL leaves
/// AVX-512 unused and is slow on narrow matrices; oneDNN is neither. BLAS goes by columns, so the operands swap.
// NOLINTNEXTLINE(readability-identifier-naming): BLAS's name.
extern "C" void sgemm_(const char* turnsLeft, const char* turnsRight, const int* rows, const int* columns,
                       const int* inner, const float* alpha, const float* left, const int* leftStride,
                       const float* right, const int* rightStride, const float* beta, float* sums, const int* sumStride)
{
    multiply(*turnsRight, *turnsLeft, *columns, *rows, *inner, *alpha, right, *rightStride, left, *leftStride, *beta,
             sums, *sumStride);
}

} // namespace lifelens::models
