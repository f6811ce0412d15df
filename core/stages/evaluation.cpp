#include "core/stages/evaluation.h"

#include "core/stages/labels.h"
#include "core/tables/frame_builder.h"
#include "core/text.h"

namespace lifelens::stages {

std::string busynessName(std::size_t busyness)
{
    const int least = busynessFloors.at(busyness);
    if (busyness + 1 == busynessFloors.size())
        return std::to_string(least) + '+';
    const int most = busynessFloors.at(busyness + 1) - 1;
    return least == most ? std::to_string(least) : std::to_string(least) + '-' + std::to_string(most);
}

void Scorecard::add(std::span<const Observation> months, std::span<const Birth> children,
                    std::span<const Tracker> trackers, Method own)
{
    for (const Method method : allMethods) {
        const Tracker& tracker = trackers[static_cast<std::size_t>(method)];
        Household household;
        std::optional<std::pair<Household, Month>> lastScored;
        for (const auto& [month, events, shares] : months) {
            if (shares)
                tracker.observe(household, month, *shares);
            const std::vector<Stage> truths = trueStages(children, month, tracker.stages());
            if (truths.empty() || events == 0)
                continue;
            const Stage answer = tracker.answer(household, month).stage;
            const auto busyness = std::ranges::upper_bound(busynessFloors, events) - busynessFloors.begin() - 1;
            ++m_counts[{method, month, static_cast<std::size_t>(busyness), lastScored.has_value(),
                        std::ranges::count(truths, answer) > 0 ? answer : truths.front(), answer}];
            lastScored = {household, month};
            // Every test household is in births, so what counts is whether it would be known without that.
            if (method == own)
                addTo("coverage", household.isActive(month) ? 1 : 0);
        }
        if (method == own && lastScored) {
            ++m_householdCount;
            addChildren(tracker, lastScored->first, lastScored->second, children);
        }
    }
}

void Scorecard::addChildren(const Tracker& tracker, const Household& household, Month month,
                            std::span<const Birth> children)
{
    constexpr int nearEnough = 6;
    const Stages& stages = tracker.stages();
    std::vector<Month> births;
    for (const Birth child : children) {
        if (stages.at(month - middleOf(child)) != noStage)
            births.push_back(middleOf(child));
    }
    if (const Track* leader = tracker.leader(household, month)) {
        const auto error = [&](Month birth) { return std::abs(birth - leader->born); };
        addTo("birth_month_error", error(std::ranges::min(births, {}, error)));
    }
    std::vector<const Track*> unmatched = tracker.children(household, month);
    addTo("too_many_children", unmatched.size() > births.size() ? 1 : 0);
    if (births.size() < 2)
        return;
    for (const Month birth : births) {
        const auto match = std::ranges::find_if(unmatched, [&](const Track* track) {
            return std::abs(track->born - birth) <= nearEnough ||
                   likeliest(tracker.sharesOf(*track, month)) == stages.at(month - birth);
        });
        addTo("children_found", match != unmatched.end() ? 1 : 0);
        if (match != unmatched.end())
            unmatched.erase(match);
    }
}

void Scorecard::addTo(const QString& metric, double value)
{
    Mean& mean = m_means[metric];
    mean = {mean.sum + value, mean.count + 1};
}

void Scorecard::merge(const Scorecard& other)
{
    m_householdCount += other.m_householdCount;
    for (const auto& [each, count] : other.m_counts)
        m_counts[each] += count;
    for (const auto& [metric, more] : other.m_means) {
        Mean& mean = m_means[metric];
        mean = {mean.sum + more.sum, mean.count + more.count};
    }
}

runs::Metrics Scorecard::metrics(Method own, const Stages& stages) const
{
    if (m_counts.empty())
        return {};
    const Quality all = qualityOf(m_counts, [&](const Case& each) { return each.method == own; });
    runs::Metrics metrics{{"test_rows", all.months},
                          {"accuracy", all.accuracy},
                          {"macro_precision", all.precision},
                          {"macro_recall", all.recall}};
    for (const auto& [metric, mean] : m_means)
        metrics[metric] = mean.sum / mean.count;
    const auto addAccuracy = [&](const QString& name, Method method, const auto& isCounted) {
        const Quality some =
            qualityOf(m_counts, [&](const Case& each) { return each.method == method && isCounted(each); });
        if (some.months > 0)
            metrics[name] = some.accuracy;
    };
    addAccuracy("later_accuracy", own, [](const Case& each) { return each.isLater; });
    for (const Method method : allMethods)
        addAccuracy("accuracy:" + methodName(method), method, [](const Case&) { return true; });
    for (std::size_t busyness = 0; busyness < busynessFloors.size(); ++busyness)
        addAccuracy("accuracy_by_events:" + toQString(busynessName(busyness)), own,
                    [&](const Case& each) { return each.busyness == busyness; });
    for (Stage stage = 0; stage < stages.size(); ++stage)
        addAccuracy("recall:" + toQString(stages.names()[stage]), own,
                    [&](const Case& each) { return each.truth == stage; });
    return metrics;
}

tables::Frame frameOf(const Scorecard::Counts& counts, const Stages& stages)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"model", Label},
                               {"month", tables::ValueType::Month},
                               {"events_from", Number},
                               {"is_later", Number},
                               {"truth", Label},
                               {"answer", Label},
                               {"households", Number}});
    for (const auto& [each, count] : counts)
        rows.addRow(methodName(each.method), startOf(each.month), busynessFloors.at(each.busyness), each.isLater,
                    stages.names()[each.truth], stages.names()[each.answer], count);
    return rows.finish();
}

Scorecard::Counts casesIn(const tables::Frame& frame, const Stages& stages)
{
    const Dictionary names(stages.names());
    Scorecard::Counts counts;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const auto text = [&](const char* column) { return (*frame.values<tables::Texts>(column))[row]; };
        const auto number = [&](const char* column) {
            return std::llround((*frame.values<tables::Numbers>(column))[row]);
        };
        const auto busyness = std::ranges::find(busynessFloors, number("events_from")) - busynessFloors.begin();
        counts[{methodNamed(toQString(text("model"))), monthNumber((*frame.values<tables::Times>("month"))[row]),
                static_cast<std::size_t>(busyness), number("is_later") != 0, names.find(text("truth")),
                names.find(text("answer"))}] = number("households");
    }
    return counts;
}

Quality qualityOf(const Scorecard::Counts& counts, const std::function<bool(const Scorecard::Case&)>& isCounted)
{
    std::array<double, maxStages> truths{}, answers{}, rights{};
    for (const auto& [each, count] : counts) {
        if (!isCounted(each))
            continue;
        const auto months = static_cast<double>(count);
        truths.at(each.truth) += months;
        answers.at(each.answer) += months;
        rights.at(each.truth) += each.truth == each.answer ? months : 0;
    }
    Quality quality{std::reduce(truths.begin(), truths.end())};
    double stages = 0;
    for (Stage stage = 0; stage < maxStages; ++stage) {
        stages += truths[stage] + answers[stage] > 0 ? 1 : 0;
        quality.precision += rights[stage] / std::max(answers[stage], 1.0);
        quality.recall += rights[stage] / std::max(truths[stage], 1.0);
    }
    return {quality.months, std::reduce(rights.begin(), rights.end()) / quality.months, quality.precision / stages,
            quality.recall / stages};
}

} // namespace lifelens::stages
