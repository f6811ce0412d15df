#include "core/cube/index.h"

#include "core/parallel.h"

#include <ranges>

namespace lifelens::cube {
namespace {

/// The dimensions that no grouping ignores share one bit.
constexpr std::uint8_t bitOf(std::size_t dimension)
{
    return 1U << std::min(dimension, Cube::need);
}

struct GroupingRule {
    std::size_t dimension = 0;
    std::uint8_t ignored = 0;
};

/// In the order of Grouping.
constexpr std::array<GroupingRule, groupingCount> rules{{{Cube::hour, bitOf(Cube::hour)},
                                                         {Cube::date, bitOf(Cube::date)},
                                                         {Cube::hexagon, bitOf(Cube::hexagon)},
                                                         {Cube::area, bitOf(Cube::area)},
                                                         {Cube::hexagon, bitOf(Cube::hexagon) | bitOf(Cube::hour)}}};

constexpr auto anyHour = static_cast<std::size_t>(Grouping::HexagonsAtAnyHour);

/// Adds scenes to the rows of a tally, or takes them out. It holds plain pointers, which the compiler can keep in
/// registers while the tally is written.
class Adder {
public:
    Adder(const Cube& cube, std::size_t grouping, const std::vector<std::uint8_t>& failures, Tally& tally)
        : m_needs(cube.needs().size()),
          m_bins(cube.dimensions[rules[grouping].dimension].bins.data()),
          m_needOf(cube.dimensions[Cube::need].bins.data()),
          m_probabilities(tally.predicted.empty() ? nullptr : cube.probabilities.data()),
          m_failures(failures.data()),
          m_heeded(~rules[grouping].ignored),
          m_real(tally.real.data()),
          m_predicted(tally.predicted.data())
    {
    }

    template <int Sign>
    void add(std::size_t scene, std::size_t offset = 0) const
    {
        if ((m_failures[scene] & m_heeded) != 0)
            return;
        const std::size_t needs = m_needs;
        const std::size_t row = offset + m_bins[scene] * needs;
        m_real[row + m_needOf[scene]] += Sign;
        if (!m_probabilities)
            return;
        const std::uint16_t* own = m_probabilities + scene * needs;
        std::int64_t* sums = m_predicted + row;
        for (std::size_t need = 0; need < needs; ++need)
            sums[need] += Sign * std::int64_t(own[need]);
    }

private:
    std::size_t m_needs;
    const Bin* m_bins;
    const Bin* m_needOf;
    const std::uint16_t* m_probabilities;
    const std::uint8_t* m_failures;
    std::uint8_t m_heeded;
    std::int32_t* m_real;
    std::int64_t* m_predicted;
};

template <typename Value>
void addCopy(std::vector<Value>& sums, const std::vector<Value>& copies, std::size_t copy, int sign)
{
    const auto first = copies.begin() + static_cast<std::ptrdiff_t>(copy * sums.size());
    if (sign > 0)
        std::transform(sums.begin(), sums.end(), first, sums.begin(), std::plus());
    else
        std::transform(sums.begin(), sums.end(), first, sums.begin(), std::minus());
}

} // namespace

Index::Index(std::shared_ptr<const Cube> cube, bool withPredictions)
    : m_cube(std::move(cube)), m_withPredictions(withPredictions)
{
}

const Tallies& Index::select(const Filter& filter)
{
    std::vector<std::vector<bool>> kept = m_cube->keptBins(filter);
    std::vector<std::size_t> changed;
    for (std::size_t dimension = 0; dimension < kept.size(); ++dimension) {
        if (m_kept.empty() || kept[dimension] != m_kept[dimension])
            changed.push_back(dimension);
    }
    if (changed.size() == 1 && changed.front() == m_active) {
        moveTo(kept[*m_active]);
    } else if (!changed.empty()) {
        // Several change at once when a view is opened, and then no brush is known to follow.
        m_active = changed.size() == 1 ? std::optional(changed.front()) : std::nullopt;
        m_kept = std::move(kept);
        rebuild();
    }
    if (isCopy(anyHour))
        m_current[anyHour] = m_current[static_cast<std::size_t>(Grouping::Hexagons)];
    return m_current;
}

void Index::prepare(std::size_t dimension)
{
    if (m_kept.empty() || m_active == dimension)
        return;
    m_active = dimension;
    rebuild();
}

void Index::rebuild()
{
    m_byBlock = {};
    markFailures();
    if (m_active)
        cutBlocks();
    parallelFor(groupingCount + 1, [&](std::size_t task) {
        if (task < groupingCount && !isCopy(task))
            tally(task);
        else if (task == groupingCount && m_active && m_blocks.size() < m_blockOfBin.size())
            listScenesByBin();
    });
    if (m_active) {
        std::vector<bool>& kept = m_kept[*m_active];
        moveTo(std::exchange(kept, std::vector<bool>(kept.size())));
    }
}

void Index::markFailures()
{
    m_failures.assign(m_cube->scenes(), 0);
    for (std::size_t dimension = 0; dimension < m_kept.size(); ++dimension) {
        const std::vector<bool>& kept = m_kept[dimension];
        if (dimension == m_active || std::ranges::count(kept, false) == 0)
            continue;
        std::vector<std::uint8_t> marks(kept.size());
        std::ranges::transform(kept, marks.begin(), [&](bool isKept) { return isKept ? 0 : bitOf(dimension); });
        std::ranges::transform(m_failures, m_cube->dimensions[dimension].bins, m_failures.begin(),
                               [mark = marks.data()](std::uint8_t failures, Bin bin) { return failures | mark[bin]; });
    }
}

void Index::cutBlocks()
{
    // In tallied numbers. A dimension of few bins is worth more, since it then never needs a single scene.
    constexpr std::size_t budget = 3'000'000;
    constexpr std::size_t budgetOfFewBins = 20'000'000;
    constexpr auto fewBins = static_cast<std::size_t>(daysPerWeek) * hoursPerDay;

    const Dimension& active = m_cube->dimensions[*m_active];
    const std::size_t bins = active.labels.size();
    m_starts.assign(bins + 1, 0);
    for (const Bin bin : active.bins)
        ++m_starts[bin + 1];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());

    std::size_t blockSize = 0;
    for (std::size_t grouping = 0; grouping < groupingCount; ++grouping) {
        if (followsBrush(grouping))
            blockSize += m_cube->dimensions[rules[grouping].dimension].labels.size() * m_cube->needs().size();
    }
    // A block must hold more scenes than numbers, or it is slower to add than they are.
    const std::size_t worthwhile = std::max<std::size_t>(active.bins.size() * m_cube->needs().size() / blockSize, 1);
    const bool isBlockPerBin = bins <= std::min(fewBins, worthwhile) && bins * blockSize <= budgetOfFewBins;
    const std::size_t scenesPerBlock = active.bins.size() / std::clamp<std::size_t>(budget / blockSize, 1, worthwhile);

    m_blocks.clear();
    m_blockOfBin.clear();
    for (std::size_t bin = 0; bin < bins; ++bin) {
        if (bin == 0 || isBlockPerBin || m_starts[bin] - m_starts[m_blocks.back().firstBin] > scenesPerBlock)
            m_blocks.push_back({bin});
        m_blocks.back().endBin = bin + 1;
        m_blockOfBin.push_back(m_blocks.size() - 1);
    }
}

void Index::listScenesByBin()
{
    const std::vector<Bin>& bins = m_cube->dimensions[*m_active].bins;
    std::vector<std::uint32_t> next = m_starts;
    m_scenes.resize(bins.size());
    for (std::uint32_t scene = 0; scene < bins.size(); ++scene)
        m_scenes[next[bins[scene]]++] = scene;
}

void Index::tally(std::size_t grouping)
{
    const std::size_t scenes = m_cube->scenes();
    m_current[grouping] = emptyTally(grouping, 1);
    if (!followsBrush(grouping)) {
        const Adder adder(*m_cube, grouping, m_failures, m_current[grouping]);
        for (std::size_t scene = 0; scene < scenes; ++scene)
            adder.add<1>(scene);
        return;
    }
    m_byBlock[grouping] = emptyTally(grouping, m_blocks.size());
    const Adder adder(*m_cube, grouping, m_failures, m_byBlock[grouping]);
    const std::size_t blockSize = m_current[grouping].real.size();
    const Bin* activeBins = m_cube->dimensions[*m_active].bins.data();
    for (std::size_t scene = 0; scene < scenes; ++scene)
        adder.add<1>(scene, m_blockOfBin[activeBins[scene]] * blockSize);
}

void Index::moveTo(const std::vector<bool>& kept)
{
    std::vector<bool>& before = m_kept[*m_active];
    parallelFor(groupingCount, [&](std::size_t grouping) {
        for (std::size_t index = 0; index < m_blocks.size() && followsBrush(grouping); ++index) {
            const auto bins = std::views::iota(m_blocks[index].firstBin, m_blocks[index].endBin);
            // Each bin must be added once, taken out once or left. The whole block does that for the most scenes.
            const auto changeOf = [&](std::size_t bin) { return int(kept[bin]) - int(before[bin]); };
            const auto visitsAfter = [&](int whole) {
                std::size_t visits = 0;
                for (const std::size_t bin : bins)
                    visits += std::abs(changeOf(bin) - whole) * std::size_t(m_starts[bin + 1] - m_starts[bin]);
                return visits;
            };
            const int whole = std::ranges::min({0, 1, -1}, {}, visitsAfter);
            if (whole != 0)
                addBlock(grouping, index, whole);
            for (const std::size_t bin : bins) {
                for (int left = changeOf(bin) - whole; left != 0; left += left > 0 ? -1 : 1)
                    addBin(grouping, bin, left);
            }
        }
    });
    before = kept;
}

void Index::addBlock(std::size_t grouping, std::size_t block, int sign)
{
    addCopy(m_current[grouping].real, m_byBlock[grouping].real, block, sign);
    addCopy(m_current[grouping].predicted, m_byBlock[grouping].predicted, block, sign);
}

void Index::addBin(std::size_t grouping, std::size_t bin, int sign)
{
    const Adder adder(*m_cube, grouping, m_failures, m_current[grouping]);
    for (std::size_t place = m_starts[bin]; place < m_starts[bin + 1]; ++place) {
        if (sign > 0)
            adder.add<1>(m_scenes[place]);
        else
            adder.add<-1>(m_scenes[place]);
    }
}

bool Index::isCopy(std::size_t grouping) const
{
    return grouping == anyHour && m_active != Cube::hour && std::ranges::count(m_kept[Cube::hour], false) == 0;
}

bool Index::followsBrush(std::size_t grouping) const
{
    return m_active && (rules[grouping].ignored & bitOf(*m_active)) == 0 && !isCopy(grouping);
}

Tally Index::emptyTally(std::size_t grouping, std::size_t copies) const
{
    const std::size_t size =
        m_cube->dimensions[rules[grouping].dimension].labels.size() * m_cube->needs().size() * copies;
    return {std::vector<std::int32_t>(size), std::vector<std::int64_t>(m_withPredictions ? size : 0)};
}

} // namespace lifelens::cube
