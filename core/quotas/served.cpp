#include "core/quotas/served.h"

#include "core/error.h"
#include "core/random.h"
#include "core/text.h"

#include <QRegularExpression>

#include <ranges>

namespace lifelens::quotas {
namespace {

/// A period as it was written. Whether it includes the hour `to` depends on the periods beside it.
struct WrittenPeriod {
    int from = 0;
    int to = 0;
    /// Written as a range up to a full hour, unlike "11" or "05:00-08:59".
    bool mayExcludeEnd = false;
};

WrittenPeriod parsePeriod(const std::string& word)
{
    static const QRegularExpression form(
        R"(^(\d{1,2})(?::00){0,2}[h点时]?(?:(?:[-–—~〜至到]|to)(\d{1,2})(?:(:59)(?::59|:00)?|(?::00){0,2})[h点时]?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(toQString(halfWidth(word)).simplified().remove(u' '));
    const int from = match.captured(1).toInt();
    const int to = match.hasCaptured(2) ? match.captured(2).toInt() : from;
    if (!match.hasMatch() || from >= hoursPerDay || to > hoursPerDay)
        refuse(Tr::tr("The period %1 in the quotas table is not a range of whole hours, such as 5-8. If a spreadsheet "
                      "turned it into a date, format that column as text.")
                   .arg(inQuotes(toQString(word))));
    return {from, to, from != to && !match.hasCaptured(3)};
}

/// The hours of each period that a version uses. "5-9" beside "9-11" stops short of 9; beside "10-11" it does not.
std::map<Code, std::vector<int>> hoursOfPeriods(const tables::Texts& periods, std::span<const std::uint32_t> rows)
{
    std::map<Code, WrittenPeriod> written;
    std::set<int> starts;
    for (const std::uint32_t row : rows) {
        if (const Code code = periods.codes[row]; code != noCode && !written.contains(code))
            starts.insert((written[code] = parsePeriod(periods.words[code])).from);
    }
    const auto endsBefore = [&](int gap) {
        return std::ranges::count_if(std::views::values(written), [&](const WrittenPeriod& period) {
            return period.mayExcludeEnd && starts.contains((period.to + gap) % hoursPerDay);
        });
    };
    const bool excludesEnds = endsBefore(0) > endsBefore(1);
    std::map<Code, std::vector<int>> hours;
    for (const auto& [code, period] : written) {
        const int last = period.to - (period.to == hoursPerDay || (excludesEnds && period.mayExcludeEnd) ? 1 : 0);
        for (int step = 0; step <= (last - period.from + hoursPerDay) % hoursPerDay; ++step)
            hours[code].push_back((period.from + step) % hoursPerDay);
    }
    return hours;
}

} // namespace

std::vector<ServedVersion> ServedVersion::read(const NeedRows& rows, const std::vector<std::string>& needs,
                                               Labels& areas)
{
    Labels names;
    const std::vector<Code> versionOfRow = codesIn(names, rows.texts("version"));
    constexpr int maxVersions = 50;
    if (names.size() > maxVersions)
        refuse(Tr::tr("The quotas table has %1 versions, and the limit is %2.").arg(names.size()).arg(maxVersions));
    std::map<Code, std::vector<std::uint32_t>> rowsByVersion;
    for (std::uint32_t row = 0; row < versionOfRow.size(); ++row) {
        if (rows.needs[row] != needs::noNeed)
            rowsByVersion[versionOfRow[row]].push_back(row);
    }
    const std::vector<Code> areaOfRow = codesIn(areas, rows.texts("area"));
    const tables::Texts& periods = rows.texts("period");
    const tables::Numbers& hours = rows.numbers("hour");
    const tables::Numbers& shares = rows.numbers("share");
    const tables::Times& dates = rows.times("date");

    std::vector<ServedVersion> versions;
    for (const auto& [code, own] : rowsByVersion) {
        ServedVersion& version = versions.emplace_back();
        version.m_name = code == noCode ? QString() : toQString(names[code]);
        const auto add = [&](std::uint32_t row, std::optional<int> hour) {
            const When when{dates[row] == noTime ? std::nullopt : std::optional(dayOf(dates[row])), areaOfRow[row],
                            hour};
            double& share =
                version.m_quotas.try_emplace(when, needs.size(), tables::noNumber).first.value()[rows.needs[row]];
            if (!std::isnan(share) && share != shares[row])
                refuse(Tr::tr("The quotas table gives %1 two shares, %2 and %3, for the same hour, area, date and "
                              "version; check for periods that overlap, or for a column that has no role.")
                           .arg(inQuotes(toQString(needs[rows.needs[row]])), QString::number(share),
                                QString::number(shares[row])));
            share = shares[row];
            version.m_specificities.insert(when.specificity());
        };
        std::vector<std::uint32_t> withoutHour;
        std::ranges::copy_if(own, std::back_inserter(withoutHour), [&](auto row) { return std::isnan(hours[row]); });
        const auto hoursOfPeriod = hoursOfPeriods(periods, withoutHour);
        for (const std::uint32_t row : own) {
            if (!std::isnan(hours[row]))
                add(row, static_cast<int>(hours[row]));
            else if (periods.codes[row] == noCode || hoursOfPeriod.at(periods.codes[row]).size() == hoursPerDay)
                add(row, std::nullopt);
            else
                std::ranges::for_each(hoursOfPeriod.at(periods.codes[row]), [&](int hour) { add(row, hour); });
        }
        version.scaleShares();
    }
    std::ranges::sort(versions, {}, &ServedVersion::name);
    return versions;
}

void ServedVersion::scaleShares()
{
    for (auto entry = m_quotas.begin(); entry != m_quotas.end(); ++entry) {
        std::vector<double>& shares = entry.value();
        std::ranges::replace_if(shares, [](double share) { return std::isnan(share); }, 0);
        const double total = std::reduce(shares.begin(), shares.end());
        for (double& share : shares)
            share = total > 0 ? share / total : 0;
    }
}

std::set<Day> ServedVersion::days() const
{
    std::set<Day> days;
    for (const auto& [when, shares] : m_quotas) {
        if (!when.day)
            return {};
        days.insert(*when.day);
    }
    return days;
}

std::span<const double> ServedVersion::quotaAt(Day day, std::optional<int> hour, Code area) const
{
    for (const unsigned specificity : m_specificities) {
        const When when{(specificity & 4U) != 0 ? std::optional(day) : std::nullopt,
                        (specificity & 2U) != 0 ? area : noCode, (specificity & 1U) != 0 ? hour : std::nullopt};
        if (const auto found = m_quotas.find(when); found != m_quotas.end() && when.specificity() == specificity)
            return found->second;
    }
    return {};
}

std::size_t ServedVersion::Hash::operator()(const When& when) const
{
    return mix(mix(when.day.value_or(Day()).time_since_epoch().count(), when.area), when.hour.value_or(hoursPerDay));
}

} // namespace lifelens::quotas
