#include "core/stages/child_categories.h"

#include "core/parallel.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::stages {
namespace {

/// Two stand for things that are no category.
constexpr Code anyMonth = 0;
constexpr Code anyKeyword = 1;
/// That the parents can be compared with.
constexpr double fewestOthers = 20;

/// The months that have a category. All the months of a household weigh one together, since they are much alike.
struct Use {
    std::vector<double> byStage;
    double ofOthers = 0;
    double parents = 0;
    double others = 0;
    /// Of all households, and not weighted.
    std::int64_t eventCount = 0;
    std::int64_t keywordEventCount = 0;

    double ofParents() const { return std::reduce(byStage.begin(), byStage.end()); }

    void merge(const Use& more)
    {
        std::ranges::transform(byStage, more.byStage, byStage.begin(), std::plus());
        ofOthers += more.ofOthers;
        parents += more.parents;
        others += more.others;
        eventCount += more.eventCount;
        keywordEventCount += more.keywordEventCount;
    }
};

using Marks = std::array<Code, 4>;

std::vector<Use> countUses(const MonthLog& log, std::size_t bucket, const Births& births, const Stages& stages,
                           const std::function<bool(std::string_view)>& learnsFrom, std::span<const Marks> marksOfDeed,
                           Code categories)
{
    std::vector<Use> uses(categories, {std::vector<double>(stages.size())});
    // The running numbers of the month and of the household that each category was last counted in.
    std::vector<std::pair<std::int64_t, std::int64_t>> counted(categories);
    std::pair<std::int64_t, std::int64_t> now;
    log.walk(bucket, [&](const Shopper& shopper) {
        const std::span<const Birth> children = births.of(shopper.id);
        if (!children.empty() && !learnsFrom(shopper.id))
            return;
        const auto stageIn = [&](const ActiveMonth& active) {
            for (const Birth child : children) {
                if (const Stage stage = stages.at(active.month - middleOf(child)); stage != noStage)
                    return stage;
            }
            return noStage;
        };
        const auto counts = [&](const ActiveMonth& active) { return children.empty() || stageIn(active) != noStage; };
        const auto months = static_cast<double>(std::ranges::count_if(shopper.months, counts));
        ++now.second;
        for (const ActiveMonth& active : shopper.months | std::views::filter(counts)) {
            ++now.first;
            const Stage stage = stageIn(active);
            for (const Event& event : active.events) {
                const Marks& marks = marksOfDeed[event.deed];
                for (const Code category : marks) {
                    if (category == noCode)
                        continue;
                    Use& use = uses[category];
                    ++use.eventCount;
                    use.keywordEventCount += marks[anyKeyword] != noCode ? 1 : 0;
                    if (counted[category].first == now.first)
                        continue;
                    (children.empty() ? use.ofOthers : use.byStage[stage]) += 1 / months;
                    if (counted[category].second != now.second)
                        ++(children.empty() ? use.others : use.parents);
                    counted[category] = now;
                }
            }
        }
    });
    return uses;
}

/// How many times as often parents' months have it as the others' do.
struct Lift {
    double likely = 0;
    double least = 0;
};

Lift liftOf(const Use& use, const Use& all)
{
    // What a few parents buy says more about them than about parents.
    constexpr double minParentCount = 3;
    if (use.parents < minParentCount || all.others < fewestOthers)
        return {};
    // As if one more of the others had used it as the parents do.
    const double likely =
        (use.ofParents() / all.parents) / ((use.ofOthers + use.ofParents() / use.parents) / all.others);
    return {likely, likely * std::exp(-2 * std::sqrt(1 / use.parents + 1 / (use.others + 1)))};
}

enum class ByStage : std::uint8_t { Unclear, Alike, Differs };

ByStage byStageOf(const Use& use, const Use& all)
{
    constexpr double largeEffect = 0.1;
    constexpr double slightEffect = 0.02;
    constexpr double plenty = 100;
    double chiSquare = 0;
    double freedom = -1;
    for (std::size_t stage = 0; stage < use.byStage.size(); ++stage) {
        if (const double expected = use.ofParents() * all.byStage[stage] / all.parents; expected > 0) {
            chiSquare += std::pow(use.byStage[stage] - expected, 2) / expected;
            ++freedom;
        }
    }
    if (freedom < 1)
        return ByStage::Unclear;
    const double effect = (chiSquare - freedom) / use.ofParents();
    if (effect > largeEffect && chiSquare > freedom + 4 * std::sqrt(2 * freedom))
        return ByStage::Differs;
    return effect < slightEffect && use.ofParents() >= plenty ? ByStage::Alike : ByStage::Unclear;
}

constexpr double clearLift = 1.5;

/// Whether what marks the parents is a clearly smaller part of what the others do.
bool othersDiffer(std::span<const Use> uses)
{
    constexpr double clearlySmaller = 0.6;
    const Use& all = uses[anyMonth];
    std::array<double, 2> marked{};
    std::array<double, 2> total{};
    for (const Use& use : uses.subspan(anyKeyword)) {
        total = {total[0] + use.ofParents(), total[1] + use.ofOthers};
        if (&use == &uses[anyKeyword] || liftOf(use, all).least > clearLift || byStageOf(use, all) == ByStage::Differs)
            marked = {marked[0] + use.ofParents(), marked[1] + use.ofOthers};
    }
    return marked[1] * total[0] < clearlySmaller * marked[0] * total[1];
}

/// Whether keywords mark out a child department: the categories in which they are most frequent hold most of the events
/// with keywords, but a minority of all events.
bool hasKeywordDepartment(std::span<const Use> uses)
{
    // Enough to tell a department from a few accidental matches.
    constexpr double minKeywordMonthShare = 0.1;
    constexpr double departmentKeywordShare = 0.75;
    constexpr double maxDepartmentEventShare = 0.4;
    const auto countMonths = [](const Use& use) { return use.ofParents() + use.ofOthers; };
    if (countMonths(uses[anyKeyword]) < minKeywordMonthShare * countMonths(uses[anyMonth]))
        return false;

    struct Counts {
        double events = 0;
        double keywordEvents = 0;
    };
    std::vector<Counts> categories;
    Counts total;
    for (const Use& use : uses.subspan(anyKeyword + 1)) {
        const Counts counts{static_cast<double>(use.eventCount), static_cast<double>(use.keywordEventCount)};
        total = {total.events + counts.events, total.keywordEvents + counts.keywordEvents};
        if (use.keywordEventCount > 0)
            categories.push_back(counts);
    }
    std::ranges::sort(categories, std::greater(),
                      [](Counts counts) { return std::pair(counts.keywordEvents / counts.events, counts.events); });
    Counts department;
    for (const Counts counts : categories) {
        if (department.keywordEvents < departmentKeywordShare * total.keywordEvents)
            department = {department.events + counts.events, department.keywordEvents + counts.keywordEvents};
    }
    return !categories.empty() && department.events < maxDepartmentEventShare * total.events;
}

} // namespace

LearnedCategories learnChildCategories(const MonthLog& log, const Births& births, const Stages& stages,
                                       const std::function<bool(std::string_view)>& learnsFrom)
{
    if (births.isEmpty())
        return {};
    // No category is spelled with a space at its start.
    Dictionary categories({" month", " keyword"});
    const auto add = [&](const std::string& category) { return category.empty() ? noCode : categories.add(category); };
    std::vector<Marks> marks;
    for (const Deed& deed : log.deeds())
        marks.push_back({anyMonth, deed.hasKeywords() ? anyKeyword : noCode, add(deed.category), add(deed.leaf)});

    std::vector<Use> uses(categories.size(), {std::vector<double>(stages.size())});
    mapInOrder(
        log.buckets(),
        [&](std::size_t bucket) {
            return countUses(log, bucket, births, stages, learnsFrom, marks, categories.size());
        },
        [&](std::size_t, const std::vector<Use>& more) {
            for (std::size_t category = 0; category < uses.size(); ++category)
                uses[category].merge(more[category]);
        });

    const Use& all = uses[anyMonth];
    const bool comparesWithOthers = othersDiffer(uses);
    // What only parents buy has the highest lift, so half of that is a category that half as many parents buy.
    double topLift = 0;
    for (const Use& use : uses)
        topLift = std::max(topLift, liftOf(use, all).least);
    LearnedCategories learned{.assumesBabyShop = !comparesWithOthers && !hasKeywordDepartment(uses)};
    const auto isChildCategory = [&](const Use& use) {
        if (comparesWithOthers) {
            const Lift lift = liftOf(use, all);
            return lift.least > clearLift && lift.likely > topLift / 2;
        }
        if (learned.assumesBabyShop)
            return all.others >= fewestOthers || byStageOf(use, all) != ByStage::Alike;
        return byStageOf(use, all) == ByStage::Differs;
    };
    for (Code category = anyKeyword + 1; category < categories.size(); ++category) {
        if (isChildCategory(uses[category]))
            learned.categories.insert(categories[category]);
    }
    return learned;
}

ChildCategories corrected(ChildCategories learned, const tables::Frame& corrections)
{
    for (std::size_t row = 0; row < corrections.rows(); ++row) {
        const std::string category = labelKey((*corrections.values<tables::Texts>("category"))[row]);
        if ((*corrections.values<tables::Texts>("is_child"))[row] == "yes")
            learned.insert(category);
        else
            learned.erase(category);
    }
    return learned;
}

bool isChildRelated(const Deed& deed, const ChildCategories& categories)
{
    return deed.hasKeywords() || categories.contains(deed.category) || categories.contains(deed.leaf);
}

} // namespace lifelens::stages
