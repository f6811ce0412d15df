#include "core/places/checks.h"

#include "core/validation/date_range.h"

namespace lifelens::places {
namespace {

/// A register is often newer than the exported activity and checks, but not by more than this.
constexpr int maxMonthsAfterData = 18;
/// The zero dates of databases and spreadsheets are 0001, 1753, 1899, 1900 and 1970.
constexpr Month firstPlausibleMonth = 1971 * monthsPerYear;

Month findLastMonth(const tables::Table* table)
{
    const validation::DateRange range = table ? validation::findDateRange(*table) : validation::DateRange();
    return range.isEmpty() ? noMonth : monthNumber(range.last);
}

} // namespace

PlausibleDates::PlausibleDates(const workspace::Dataset& dataset, Month minDataEnd)
    : m_lastMonth(std::max({findLastMonth(dataset.table("activity")), findLastMonth(dataset.table("events")),
                            findLastMonth(dataset.table("checks")), minDataEnd}) +
                  maxMonthsAfterData)
{
}

bool PlausibleDates::contains(Time time) const
{
    const Month month = monthNumber(time);
    return month >= firstPlausibleMonth && month <= m_lastMonth;
}

LatestChecks::LatestChecks(const workspace::Dataset& dataset, const PlausibleDates& dates, Month lastMonth)
{
    for (const auto& [kind, dateRole, origin] :
         {std::tuple("places", "closed_on", Origin::ClosingDate), std::tuple("checks", "checked_on", Origin::Check)}) {
        const tables::Table* table = dataset.table(kind);
        for (std::size_t part = 0; table && table->has(dateRole) && part < table->parts.size(); ++part) {
            const tables::Frame frame =
                table->readPart(part, table->select({"place_id", dateRole, origin == Origin::Check ? "status" : ""}));
            const auto& ids = *frame.values<tables::Texts>("place_id");
            const auto& times = *frame.values<tables::Times>(dateRole);
            const auto* statuses = frame.values<tables::Texts>("status");
            for (std::size_t row = 0; row < frame.rows(); ++row) {
                const Finding finding{times[row], !statuses || (*statuses)[row] == "closed", origin};
                if (!dates.contains(finding.time) || finding.month() > lastMonth)
                    continue;
                if (const Code code = m_placeIds.add(ids[row]); code == std::ssize(m_findings))
                    m_findings.push_back(finding);
                else
                    m_findings[code] = std::max(m_findings[code], finding, isEarlierFinding);
            }
        }
    }
}

Finding LatestChecks::findCheck(std::string_view placeId) const
{
    const Code code = m_placeIds.find(placeId);
    return code == noCode ? Finding() : m_findings[code];
}

} // namespace lifelens::places
