#include "core/places/ranking.h"

#include "core/parallel.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::places {
namespace {

void readEntries(const tables::Frame& frame, const RunChecks& checks, std::span<Ranking::Entry> entries)
{
    const auto texts = [&](const char* name) -> const auto& { return *frame.values<tables::Texts>(name); };
    const auto numbers = [&](const char* name) -> const auto& { return *frame.values<tables::Numbers>(name); };
    const auto& [ids, names, categories, sparklines, statuses] =
        std::tie(texts("place_id"), texts("name"), texts("category"), texts("sparkline"), texts("checked_as"));
    const auto& [latitudes, longitudes, popularities, idle] =
        std::tie(numbers("latitude"), numbers("longitude"), numbers("popularity"), numbers("idle_months"));
    const auto& probabilities = *frame.values<tables::Probabilities>("p_expired");
    const auto& lastActive = *frame.values<tables::Times>("last_active");
    const auto& checked = *frame.values<tables::Times>("checked_on");
    for (std::size_t row = 0; row < entries.size(); ++row) {
        const Coordinates position{latitudes[row], longitudes[row]};
        const bool isPlaced = !std::isnan(position.latitude + position.longitude);
        entries[row] = {ids[row],
                        names[row],
                        categories[row],
                        sparklines[row],
                        position,
                        isPlaced ? hexagonAt(position, Ranking::cellResolution) : 0,
                        probabilities[row],
                        popularities[row],
                        idle[row],
                        monthNumber(lastActive[row]),
                        checks.findCheck(ids[row], {checked[row], statuses[row] == "closed"})};
    }
}

QStringList commonCategories(std::span<const Ranking::Entry> entries)
{
    constexpr std::size_t most = 500;
    QStringList names;
    for (const auto& counted : commonestCategories(entries | std::views::transform(&Ranking::Entry::category), most))
        names += toQString(counted.first);
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

Ranking::Ranking(const workspace::Workspace& workspace, runs::Run run, const Progress& progress) : m_run(std::move(run))
{
    if (m_run.study != studyName)
        refuse(Tr::tr("%1 is not a run of the places study.").arg(inQuotes(m_run.name)));
    m_asOf = parseMonth(m_run.details["as_of"].toString());
    const tables::Table table = workspace.loadTable(m_run.predictionsId);
    const RunChecks checks(loadDataset(workspace, m_run.dataset), m_run, m_asOf);
    std::vector<std::size_t> firsts{0};
    for (const tables::Part& part : table.parts)
        firsts.push_back(firsts.back() + part.profile.rows);
    m_parts.resize(table.parts.size());
    m_entries.resize(firsts.back());
    parallelFor(m_parts.size(), [&](std::size_t part) {
        progress.report(part, m_parts.size());
        m_parts[part] = table.readPart(part, table.fields);
        readEntries(m_parts[part], checks, std::span(m_entries).subspan(firsts[part], m_parts[part].rows()));
    });
    std::ranges::sort(m_entries, [](const Entry& one, const Entry& other) {
        const auto keyOf = [](const Entry& entry) {
            return std::tuple(-entry.probability * entry.popularity, -entry.probability, entry.id);
        };
        return keyOf(one) < keyOf(other);
    });
    m_categories = commonCategories(m_entries);
}

PlaceFindings Ranking::collectFindings(const Entry& entry, const DecisionLog& log) const
{
    return {entry.check, log.current(entry.id), m_asOf, entry.lastActive};
}

const Decision* Ranking::standing(const Entry& entry, const DecisionLog& log) const
{
    return collectFindings(entry, log).findStandingDecision();
}

bool Ranking::isSettled(const Entry& entry, const DecisionLog& log) const
{
    const PlaceFindings findings = collectFindings(entry, log);
    return findings.findStandingDecision() || findings.findHumanBand();
}

BandAssignment Ranking::assignBand(const Entry& entry, const Thresholds& thresholds, const DecisionLog& log) const
{
    return collectFindings(entry, log).assignBand(thresholds, entry.probability);
}

} // namespace lifelens::places
