#include "core/quotas/exports.h"

#include "core/quotas/breakdowns.h"
#include "core/quotas/final_list.h"
#include "core/quotas/guess_you_like.h"
#include "core/tables/export.h"
#include "core/tables/frame_builder.h"

namespace lifelens::quotas {
namespace {

/// Fewer would give an area the quotas of a few users.
constexpr int leastScenesForAreaQuota = 30;

/// In the roles of a `quotas` table, so rows with no area hold wherever an area has none of its own.
tables::Frame quotaTable(const Comparison& comparison, bool byArea)
{
    using enum tables::ValueType;
    const Selection& selection = *comparison.selection;
    const Evidence& evidence = selection.evidence();
    const needs::Periods& periods = selection.periods();
    tables::FrameBuilder rows({{"period", Label},
                               {"first_hour", Number},
                               {"last_hour", Number},
                               {"area", Label},
                               {"need", Label},
                               {"share", Number},
                               {"slots", Number},
                               {"scenes", Number}});
    const auto add = [&](int period, std::string_view area, const Balance& balance, double scenes) {
        const std::vector<int> given = allocateSlots(balance.quota, comparison.plan.slotCount);
        for (std::size_t need = 0; need < given.size(); ++need)
            rows.addRow(periods.name(period), periods.firstHour(period), periods.lastHour(period), area,
                        evidence.needs[need], rounded(balance.quotaShare(need)), given[need], scenes);
    };
    const std::vector<Balance>& whole = comparison.planned().periods;
    Balance allDay(evidence.needs.size());
    for (const Balance& balance : whole)
        allDay += balance;
    if (allDay.orders() == 0)
        refuse(Tr::tr("No test order passes the filter."));
    // Production needs a quota at every hour, so a period with no scenes takes the whole day's.
    for (int period = 0; period < periods.count(); ++period)
        add(period, {}, whole[period].orders() > 0 ? whole[period] : allDay, whole[period].orders());
    if (!byArea)
        return rows.finish();

    const auto inAreas =
        selection.balances(*comparison.planned().tally, periods.count() * evidence.areas.size(), [&](const Cell& cell) {
            return cell.inPlaces && cell.area != noCode ? cell.area * periods.count() + cell.period : noCode;
        });
    std::map<std::string_view, Code> byName;
    for (Code area = 0; area < std::ssize(evidence.areas); ++area)
        byName[evidence.areas[area]] = area;
    for (const auto& [name, area] : byName) {
        for (int period = 0; period < periods.count(); ++period) {
            const Balance& balance = inAreas[area * periods.count() + period];
            if (balance.orders() >= leastScenesForAreaQuota)
                add(period, name, balance, balance.orders());
        }
    }
    return rows.finish();
}

std::size_t exportSceneQuotas(const Comparison& comparison, bool isBoosted, const QString& path,
                              const Progress& progress)
{
    const Evidence& evidence = comparison.evidence();
    if (const QString obstacle = isBoosted ? guessObstacle(evidence) : QString(); !obstacle.isEmpty())
        refuse(obstacle);
    tables::Frame scenes;
    for (const char* name : {"user_id", "time", "area"})
        scenes.columns.push_back(*evidence.scenes.find(name));
    std::vector<tables::Field> fields = scenes.fields();
    for (const std::string& need : evidence.needs)
        fields.push_back({"q_" + need, tables::ValueType::Probability});
    const auto exporter = openExporter(path, fields);

    std::vector<std::uint32_t> rows = comparison.selection->chosenRows();
    std::ranges::stable_sort(rows, {}, [&](std::uint32_t row) { return evidence.test.rows[row].time; });
    const auto* delivery = evidence.scenes.values<tables::Probabilities>("way_delivery");
    constexpr std::size_t blockRows = 1U << 18U;
    std::vector<double> quota(evidence.needs.size());
    for (std::size_t first = 0; first < rows.size(); first += blockRows) {
        progress.report(first, rows.size());
        const auto block = std::span(rows).subspan(first, std::min(blockRows, rows.size() - first));
        std::vector<tables::Probabilities> columns(quota.size());
        for (const std::uint32_t row : block) {
            comparison.quotaOf(row, quota);
            if (isBoosted)
                boostQuota(comparison, (*delivery)[row], quota);
            for (std::size_t need = 0; need < quota.size(); ++need)
                columns[need].push_back(static_cast<float>(quota[need]));
        }
        tables::Frame frame = takeRows(scenes, block);
        for (tables::Probabilities& column : columns)
            frame.columns.push_back({fields[frame.columns.size()], std::move(column)});
        exporter->write(frame);
    }
    exporter->finish();
    return rows.size();
}

tables::Frame kldTable(const Comparison& comparison)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"quotas", Label},
                               {"period", Label},
                               {"orders", Number},
                               {"kld", Number},
                               {"low", Number},
                               {"high", Number},
                               {"noise_floor", Number}});
    for (const Policy& policy : comparison.policies) {
        const auto add = [&](const QString& period, const Kld& kld) {
            rows.addRow(policy.key, period, kld.orders, kld.value, kld.low, kld.high, kld.noiseFloor);
        };
        for (int period = 0; period < std::ssize(policy.periods); ++period)
            add(comparison.selection->periods().name(period), policy.kld.byPeriod[period]);
        add("mean", policy.kld.mean);
    }
    return rows.finish();
}

tables::Frame needTable(const Comparison& comparison)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"quotas", Label},
                               {"period", Label},
                               {"need", Label},
                               {"orders", Number},
                               {"real_share", Number},
                               {"quota_share", Number},
                               {"part_of_kld", Number}});
    for (const Policy& policy : comparison.policies) {
        for (int period = 0; period < std::ssize(policy.periods); ++period) {
            const Balance& balance = policy.periods[period];
            for (std::size_t need = 0; need < balance.real.size(); ++need)
                rows.addRow(policy.key, comparison.selection->periods().name(period), comparison.evidence().needs[need],
                            balance.real[need], balance.realShare(need), balance.quotaShare(need),
                            balance.partOfKld(need));
        }
    }
    return rows.finish();
}

tables::Frame areaTable(const Comparison& comparison)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows(
        {{"quotas", Label}, {"area", Label}, {"orders", Number}, {"kld", Number}, {"noise_floor", Number}});
    for (const Policy& policy : comparison.policies) {
        for (const auto& [area, balance, isChosen] : areaBalances(*comparison.selection, policy))
            rows.addRow(policy.key, comparison.evidence().areas[area], balance.orders(), balance.kld(),
                        balance.noiseFloor());
    }
    return rows.finish();
}

} // namespace

std::size_t writeExport(const Comparison& comparison, const Export& wanted, const Progress& progress)
{
    const auto write = [&](const tables::Frame& frame) {
        exportFrame(frame, wanted.path);
        return frame.rows();
    };
    switch (wanted.table) {
    case Export::Table::SceneQuotas:
    case Export::Table::GuessYouLike:
        return exportSceneQuotas(comparison, wanted.table == Export::Table::GuessYouLike, wanted.path, progress);
    case Export::Table::Kld:
        return write(kldTable(comparison));
    case Export::Table::Needs:
        return write(needTable(comparison));
    case Export::Table::Areas:
        return write(areaTable(comparison));
    case Export::Table::FinalList:
        return write(finalLists(comparison).rows);
    case Export::Table::Audience:
        return write(audience(*comparison.selection, wanted.popUp, wanted.leastProbability));
    default:
        return write(quotaTable(comparison, wanted.table == Export::Table::AreaQuotas));
    }
}

} // namespace lifelens::quotas
