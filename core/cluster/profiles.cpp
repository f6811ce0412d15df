#include "core/cluster/profiles.h"

#include "core/tables/kinds.h"

namespace lifelens::cluster {
namespace {

std::string topicOf(const std::string& kind, std::string_view fact)
{
    return (kind + ':').append(fact);
}

constexpr std::string_view rowsFact = "rows";
constexpr std::string_view hoursFact = "hours";
constexpr std::string_view daysFact = "days";
/// The column's name follows.
constexpr std::string_view filledFact = "filled:";

/// But for its count of rows, which sizes the work.
tables::Profile profileIn(const tables::Totals& whole, const std::string& kind)
{
    tables::Profile profile{.hasHours = whole.of(topicOf(kind, hoursFact))[0] > 0};
    for (const auto& [day, rows] : whole.of(topicOf(kind, daysFact)))
        profile.rowsByDay[Day(std::chrono::days(day))] = std::llround(rows);
    const std::string prefix = topicOf(kind, filledFact);
    for (const auto& [topic, filled] : whole.overall()) {
        if (topic.starts_with(prefix))
            profile.filled[topic.substr(prefix.size())] = std::llround(filled.begin()->second);
    }
    return profile;
}

} // namespace

void addProfiles(const workspace::Dataset& share, tables::TotalsWriter& totals)
{
    for (const auto& [kind, version] : share.versions) {
        const tables::Profile profile = version.table.profile();
        totals.add({topicOf(kind, rowsFact), 0, 0, static_cast<double>(profile.rows)});
        totals.add({topicOf(kind, hoursFact), 0, 0, profile.hasHours ? 1.0 : 0.0});
        for (const auto& [day, rows] : profile.rowsByDay)
            totals.add({topicOf(kind, daysFact), 0, static_cast<std::int32_t>(day.time_since_epoch().count()),
                        static_cast<double>(rows)});
        for (const auto& [column, rows] : profile.filled)
            totals.add({topicOf(kind, filledFact) + column, 0, 0, static_cast<double>(rows)});
    }
}

void standInForOtherShares(workspace::Dataset& share, const tables::Totals& whole, const QString& folder)
{
    for (const tables::Kind& kind : tables::allKinds()) {
        if (whole.of(topicOf(kind.name, rowsFact))[0] == 0) {
            // A table that is empty everywhere is as good as none.
            if (share.table(kind.name) && share.table(kind.name)->parts.empty())
                share.versions.erase(kind.name);
            continue;
        }
        tables::Table& table = share.versions[kind.name].table;
        tables::Profile profile = profileIn(whole, kind.name);
        // Stray dates are found from these counts, so the share's own rows must not be counted twice.
        for (const auto& [day, rowCount] : table.profile().rowsByDay) {
            profile.rowsByDay[day] -= rowCount;
            if (profile.rowsByDay[day] <= 0)
                profile.rowsByDay.erase(day);
        }
        for (const tables::Role& role : kind.roles) {
            if (profile.filled.contains(role.name))
                table.addFields({role.field()});
        }
        tables::Part empty = writePart(folder, tables::Table{table.fields}.readAll());
        empty.profile = profile;
        table.parts.push_back(std::move(empty));
    }
}

} // namespace lifelens::cluster
