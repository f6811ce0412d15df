#include "core/stages/stage_list.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::stages {

Stage likeliest(const Shares& shares)
{
    return static_cast<Stage>(std::ranges::max_element(shares) - shares.begin());
}

AgeRange checkedAges(std::string_view owner, double from, double to)
{
    const QString name = inQuotes(toQString(owner));
    if (std::isnan(from) || std::isnan(to))
        refuse(Tr::tr("%1 needs both the month at which it starts and the month at which it ends.").arg(name));
    if (from != std::floor(from) || to != std::floor(to) || std::max(std::abs(from), std::abs(to)) > oldestAge)
        refuse(Tr::tr("The ages of %1 must be whole months, at most %2 from birth.")
                   .arg(name, QString::number(oldestAge)));
    if (from >= to)
        refuse(Tr::tr("%1 must end after it starts; its last month is the one before to_month.").arg(name));
    return {static_cast<int>(from), static_cast<int>(to)};
}

Stages::Stages(const tables::Frame& rows)
{
    if (rows.rows() < 2 || rows.rows() > maxStages)
        refuse(Tr::tr("There must be from 2 to %1 stages, and there are %2.").arg(maxStages).arg(rows.rows()));
    std::vector<std::pair<AgeRange, std::string_view>> sorted;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const std::string_view name = (*rows.values<tables::Texts>("stage"))[row];
        if (name.empty())
            refuse(Tr::tr("Every stage needs a name."));
        sorted.emplace_back(checkedAges(name, (*rows.values<tables::Numbers>("from_month"))[row],
                                        (*rows.values<tables::Numbers>("to_month"))[row]),
                            name);
    }
    std::ranges::stable_sort(sorted, {}, [](const auto& stage) { return stage.first.from; });
    m_bounds.push_back(sorted.front().first.from);
    for (const auto& [ages, name] : sorted) {
        if (named(name) != noStage)
            refuse(Tr::tr("Two stages are named %1.").arg(inQuotes(toQString(name))));
        if (ages.from != m_bounds.back())
            refuse(Tr::tr("The stage %1 ends at month %2, but the next, %3, starts at month %4; each stage must start "
                          "where the one before it ends.")
                       .arg(inQuotes(toQString(m_names.back())), QString::number(m_bounds.back()),
                            inQuotes(toQString(name)), QString::number(ages.from)));
        m_names.emplace_back(name);
        m_bounds.push_back(ages.to);
    }
    if (span() > oldestAge)
        refuse(Tr::tr("The stages cover more than %1 months, which is the limit.").arg(oldestAge));
}

Stage Stages::named(std::string_view name) const
{
    // People type a hyphen for the dash that a word processor made, and the reverse.
    const auto key = [](std::string_view text) { return toQString(labelKey(text)).replace(u'–', u'-'); };
    const auto found = std::ranges::find(m_names, key(name), key);
    return found == m_names.end() ? noStage : static_cast<Stage>(found - m_names.begin());
}

Stage Stages::at(int age) const
{
    const auto next = std::ranges::upper_bound(m_bounds, age);
    return next == m_bounds.end() ? noStage : static_cast<Stage>(next - m_bounds.begin()) - 1;
}

Shares Stages::sharesOf(std::span<const float> byAge, int monthsLater) const
{
    Shares shares{};
    const auto cells = static_cast<int>(byAge.size());
    int begin = 0;
    for (Stage stage = 0; stage < size(); ++stage) {
        const int end =
            stage + 1 == size() ? cells : std::clamp(m_bounds[stage + 1] - firstAge() - monthsLater, 0, cells);
        shares[stage] = std::reduce(byAge.begin() + begin, byAge.begin() + end);
        begin = end;
    }
    return shares;
}

std::vector<tables::Field> Stages::shareFields(const std::string& prefix) const
{
    std::vector<tables::Field> fields;
    for (const std::string& name : m_names)
        fields.push_back({prefix + name, tables::ValueType::Probability});
    return fields;
}

} // namespace lifelens::stages
