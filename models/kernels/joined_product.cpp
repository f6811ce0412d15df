#include "models/kernels/joined_product.h"

namespace lifelens::models {
namespace {

struct JoinedProduct : torch::autograd::Function<JoinedProduct> {
    static torch::Tensor forward(SlopeContext* context, torch::TensorList pieces, const torch::Tensor& weight)
    {
        const torch::Tensor joined = pieces.size() == 1 ? pieces.front() : torch::cat(pieces, 1);
        std::vector<std::int64_t> widths;
        for (const torch::Tensor& piece : pieces)
            widths.push_back(piece.size(1));
        context->saved_data["widths"] = widths;
        context->save_for_backward({joined, weight});
        return joined.mm(weight.t());
    }

    static Slopes backward(SlopeContext* context, const Slopes& slopes)
    {
        // In bfloat16, if the way forward was.
        const torch::Tensor& slope = slopes.front();
        const auto saved = context->get_saved_variables();
        Slopes found;
        for (const torch::Tensor& part :
             saved[1].to(slope.dtype()).split_with_sizes(context->saved_data["widths"].toIntVector(), 1))
            found.push_back(context->needs_input_grad(found.size()) ? slope.mm(part) : torch::Tensor());
        found.push_back(slope.t().mm(saved[0].to(slope.dtype())));
        return found;
    }
};

} // namespace

torch::Tensor joinedProduct(torch::TensorList pieces, const torch::Tensor& weight)
{
    return JoinedProduct::apply(pieces, weight);
}

} // namespace lifelens::models
