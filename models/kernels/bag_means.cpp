#include "models/kernels/bag_means.h"

#include "core/runs/samples.h"
#include "models/shard.h"

namespace lifelens::models {
namespace {

/// Mean i is of the table's rows from `starts[i]` to `starts[i + 1]` in `rows`. Backward, it adds to the table.
LIFELENS_VECTORISED void addMeans(bool isForward, float* means, float* table, std::int64_t size,
                                  const std::int32_t* rows, const std::int32_t* starts, std::int64_t count)
{
    for (std::int64_t index = 0; index < count; ++index, means += size) {
        const float weight = 1.0F / static_cast<float>(std::max(starts[index + 1] - starts[index], 1));
        for (std::int32_t entry = starts[index]; entry < starts[index + 1]; ++entry) {
            float* to = isForward ? means : table + rows[entry] * size;
            const float* from = isForward ? table + rows[entry] * size : means;
#pragma omp simd
            for (std::int64_t column = 0; column < size; ++column)
                to[column] += weight * from[column];
        }
    }
}

/// LibTorch's embedding_bag sorts the ids on the way back, which cost as much as all of NEON's matrix products.
struct MeanOfRows : torch::autograd::Function<MeanOfRows> {
    static torch::Tensor forward(SlopeContext* context, const torch::Tensor& table, const torch::Tensor& rows,
                                 const torch::Tensor& starts)
    {
        context->save_for_backward({table, rows, starts});
        torch::Tensor means = torch::zeros({starts.size(0) - 1, table.size(1)});
        add(true, means, table, rows, starts);
        return means;
    }

    static Slopes backward(SlopeContext* context, const Slopes& slopes)
    {
        const auto saved = context->get_saved_variables();
        const torch::Tensor tableSlope = torch::zeros_like(saved[0]);
        add(false, asPlainFloats(slopes.front()), tableSlope, saved[1], saved[2]);
        return {tableSlope, {}, {}};
    }

    static void add(bool isForward, const torch::Tensor& means, const torch::Tensor& table, const torch::Tensor& rows,
                    const torch::Tensor& starts)
    {
        addMeans(isForward, floatsIn(means), floatsIn(table), table.size(1), rows.data_ptr<std::int32_t>(),
                 starts.data_ptr<std::int32_t>(), means.size(0));
    }
};

} // namespace

torch::Tensor bagMeansByOperations(const torch::Tensor& table, const torch::Tensor& ids, std::span<const Bag> bags,
                                   double forgotten)
{
    std::vector<std::int64_t> columns;
    std::vector<std::int64_t> offsets;
    std::vector<std::int64_t> owners;
    for (std::int64_t bag = 0; bag < std::ssize(bags); ++bag) {
        for (int id = 0; id < bags[bag].ids; ++id) {
            columns.push_back(bags[bag].firstId + id);
            offsets.push_back(bags[bag].tableOffset);
            owners.push_back(bag);
        }
    }
    const auto onDevice = [&](const auto& values) { return torch::tensor(values, torch::kLong).to(ids.device()); };
    const torch::Tensor chosen = ids.index_select(1, onDevice(columns));
    const torch::Tensor isForgotten = torch::rand_like(chosen, torch::kFloat) < forgotten;
    const torch::Tensor vectors =
        torch::embedding(table, chosen.masked_fill(isForgotten, runs::unknownId) + onDevice(offsets));
    const torch::Tensor isOwn = torch::arange(std::ssize(bags), ids.options()).unsqueeze(1) == onDevice(owners);
    const torch::Tensor counted = (isOwn & (chosen != runs::paddingId).unsqueeze(1)).to(torch::kFloat);
    return (counted / counted.sum(2, true).clamp_min(1)).bmm(vectors).flatten(1);
}

torch::Tensor bagMeans(const torch::Tensor& table, const torch::Tensor& ids, std::span<const Bag> bags,
                       double forgotten)
{
    if (!ids.is_cpu())
        return bagMeansByOperations(table, ids, bags, forgotten);
    // How many ids come before the next one that is forgotten, which saves a draw for each.
    const auto spared = [&] {
        return forgotten == 0
                   ? INT64_MAX
                   : static_cast<std::int64_t>(std::log1p(-Shard::current().random.uniform()) / std::log1p(-forgotten));
    };
    const torch::Tensor rows = torch::empty(ids.numel(), torch::kInt);
    const torch::Tensor starts = torch::zeros(ids.size(0) * std::ssize(bags) + 1, torch::kInt);
    auto* row = rows.data_ptr<std::int32_t>();
    auto* start = starts.data_ptr<std::int32_t>();
    const std::int64_t rowWidth = ids.size(1);
    const auto* sample = ids.data_ptr<std::int32_t>();
    std::int32_t count = 0;
    std::int64_t nextForgotten = spared();
    for (std::int64_t left = ids.size(0); left > 0; --left, sample += rowWidth) {
        for (const Bag& bag : bags) {
            for (std::int32_t id : std::span(sample + bag.firstId, bag.ids)) {
                if (id == runs::paddingId)
                    break;
                if (count == nextForgotten) {
                    id = runs::unknownId;
                    nextForgotten += 1 + spared();
                }
                row[count++] = bag.tableOffset + id;
            }
            *++start = count;
        }
    }
    return MeanOfRows::apply(table, rows, starts).view({ids.size(0), std::ssize(bags) * table.size(1)});
}

} // namespace lifelens::models
