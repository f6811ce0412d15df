#include "core/places/split.h"

namespace lifelens::places {
namespace {

bool hasEnoughOfEach(std::span<const Example> examples, std::span<const std::uint32_t> rows)
{
    const auto closed = std::ranges::count_if(rows, [&](std::uint32_t row) { return examples[row].finding.isClosed; });
    return std::min(closed, std::ssize(rows) - closed) >= leastToMeasure;
}

} // namespace

std::vector<Split> foldsOf(std::span<const Example> examples, int folds, std::uint64_t seed)
{
    // Places are dealt out in a random order, the closed ones after the open ones.
    std::vector<std::tuple<bool, std::uint64_t, std::string_view>> places;
    for (const Example& example : examples) {
        if (places.empty() || std::get<2>(places.back()) != example.id)
            places.emplace_back(false, stableHash(example.id, seed + 2), example.id);
        std::get<0>(places.back()) |= example.finding.isClosed;
    }
    std::ranges::sort(places);
    tsl::robin_map<std::string_view, int> foldOf;
    for (const auto& place : places)
        foldOf.emplace(std::get<2>(place), static_cast<int>(foldOf.size()) % folds);
    std::vector<Split> splits(folds);
    for (std::uint32_t row = 0; row < examples.size(); ++row) {
        for (int fold = 0; fold < folds; ++fold)
            (foldOf.at(examples[row].id) == fold ? splits[fold].test : splits[fold].train).push_back(row);
    }
    std::erase_if(splits, [](const Split& split) { return split.test.empty(); });
    return splits;
}

std::optional<Split> latestSplitOf(std::span<const Example> examples)
{
    std::vector<Time> times;
    for (const Example& example : examples) {
        if (example.finding.isFair())
            times.push_back(example.finding.time);
    }
    if (times.empty())
        return std::nullopt;
    std::ranges::sort(times);
    const Time from = times[times.size() * 4 / 5];
    Split split;
    std::set<std::string_view> tested;
    for (std::uint32_t row = 0; row < examples.size(); ++row) {
        if (examples[row].finding.isFair() && examples[row].finding.time >= from) {
            split.test.push_back(row);
            tested.insert(examples[row].id);
        }
    }
    for (std::uint32_t row = 0; row < examples.size(); ++row) {
        if (examples[row].finding.time < from && !tested.contains(examples[row].id))
            split.train.push_back(row);
    }
    // A model of a few early checks would say little of the one that is saved.
    if (split.train.size() < split.test.size() / 2 || !hasEnoughOfEach(examples, split.train) ||
        !hasEnoughOfEach(examples, split.test))
        return std::nullopt;
    return split;
}

} // namespace lifelens::places
