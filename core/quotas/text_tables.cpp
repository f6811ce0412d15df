#include "core/quotas/text_tables.h"

#include "core/charts/chart.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

using charts::Unit;
using charts::valueText;

/// Period by period, and then the mean.
std::vector<Kld> columnsOf(const Policy& policy)
{
    std::vector<Kld> klds = policy.kld.byPeriod;
    klds.push_back(policy.kld.mean);
    return klds;
}

QString changeText(double change)
{
    constexpr double leastShown = 0.0005;
    return (change >= leastShown ? "+" : "") + valueText(std::abs(change) < leastShown ? 0 : change, Unit::Share);
}

charts::Cell changeCell(double change)
{
    return {change, Unit::Share, changeText(change)};
}

QString rangeText(double low, const QString& lowText, const QString& highText)
{
    return std::isnan(low) ? QString("–") : Tr::tr("%1 to %2").arg(lowText, highText);
}

charts::Cell rateCell(const AbMetric& metric, const Rate& rate)
{
    if (rate.base == 0)
        return {rate.value(), Unit::Number};
    if (metric.isShare)
        return {rate.value(), Unit::Share, percentText(rate.value(), 2)};
    return {rate.value(), Unit::Number, QLocale().toString(rate.value(), 'f', rate.value() < 10 ? 4 : 2)};
}

QString kldText(double kld)
{
    return valueText(kld, Unit::Number);
}

QString intervalText(const Kld& kld)
{
    return rangeText(kld.low, kldText(kld.low), kldText(kld.high));
}

/// A row for each result that is given a name.
TextTable abRowsWhere(const AbReport& report, const QString& heading,
                      const std::function<QString(const AbResult&)>& nameOf)
{
    TextTable rows{{heading, Tr::tr("Bucket"), Tr::tr("Control"), Tr::tr("In bucket"), Tr::tr("Lift"),
                    Tr::tr("95% interval"), Tr::tr("Reading")}};
    for (const AbResult& result : report.results) {
        const auto& [metric, need, bucket, control, treated, lift] = result;
        const QString direction = lift.value > 0 ? Tr::tr("higher") : Tr::tr("lower");
        if (const QString name = nameOf(result); !name.isEmpty())
            rows.push_back({name, bucket, rateCell(metric, control), rateCell(metric, treated), changeCell(lift.value),
                            rangeText(lift.low, changeText(lift.low), changeText(lift.high)),
                            lift.excludesZero() ? direction : Tr::tr("not clear")});
    }
    return rows;
}

} // namespace

TextTable kldRows(const Comparison& comparison)
{
    const needs::Periods& periods = comparison.selection->periods();
    TextTable rows(1, {Tr::tr("KLD in hours")});
    for (int period = 0; period < periods.count(); ++period)
        rows.front().emplace_back(periods.name(period));
    rows.front().insert(rows.front().end(), {Tr::tr("Mean"), Tr::tr("95% interval")});
    const auto addRow = [&](const QString& name, const Policy& policy, const auto& textOf) {
        std::ranges::transform(columnsOf(policy), std::back_inserter(rows.emplace_back(1, name)), textOf);
    };
    for (const Policy& policy : comparison.policies) {
        addRow(policy.name, policy, [](const Kld& kld) { return charts::Cell(kld.value, Unit::Number); });
        rows.back().emplace_back(intervalText(policy.kld.mean));
    }
    const Policy& planned = comparison.planned();
    if (comparison.evidence().hasModel()) {
        std::ranges::transform(columnsOf(planned), columnsOf(comparison.findStrongestBaseline()),
                               std::back_inserter(rows.emplace_back(1, Tr::tr("Change by the model"))),
                               [](const Kld& with, const Kld& without) {
                                   const bool isDefined =
                                       std::isfinite(with.value + without.value) && without.value >= minPrintedKld;
                                   return isDefined ? changeCell(with.value / without.value - 1) : charts::Cell("–");
                               });
    }
    addRow(Tr::tr("Noise floor"), planned, [](const Kld& kld) { return charts::Cell(kld.noiseFloor, Unit::Number); });
    addRow(Tr::tr("Test orders"), planned, [](const Kld& kld) { return charts::Cell(kld.orders, Unit::Count); });
    return rows;
}

TextTable kldDetails(const Comparison& comparison)
{
    TextTable rows(1);
    for (const Policy& policy : comparison.policies) {
        std::ranges::transform(
            columnsOf(policy), std::back_inserter(rows.emplace_back(1, policy.name)), [](const Kld& kld) {
                return std::isinf(kld.value)
                           ? Tr::tr("A need that has orders gets no quota.")
                           : Tr::tr("95% interval: %1\nNoise floor: %2\nOrders: %3")
                                 .arg(intervalText(kld), kldText(kld.noiseFloor), valueText(kld.orders, Unit::Count));
            });
    }
    if (comparison.evidence().hasModel())
        rows.emplace_back(1,
                          Tr::tr("KLD with the model against the strongest baseline, %1; below zero, the model helps.")
                              .arg(inQuotes(comparison.findStrongestBaseline().name)));
    rows.emplace_back(1, Tr::tr("The KLD that perfect quotas would still get from chance, with this many orders."));
    return rows;
}

TextTable guessRows(const GuessReplay& replay)
{
    return {{Tr::tr("Estimated by replay"), Tr::tr("Plain"), Tr::tr("Boosted")},
            {Tr::tr("Share of the page on the need ordered"),
             {replay.plain.orderedShare, Unit::Share},
             {replay.boosted.orderedShare, Unit::Share}},
            {Tr::tr("Mean KLD"), {replay.plain.meanKld, Unit::Number}, {replay.boosted.meanKld, Unit::Number}},
            {Tr::tr("Orders met in the likelier way"), {}, {replay.wayHitRate, Unit::Share}}};
}

TextTable popUpRows(std::span<const PopUpReplay> replays)
{
    TextTable rows{{Tr::tr("Estimated by replay"), Tr::tr("Shown"), Tr::tr("Hits"), Tr::tr("Hit rate"),
                    Tr::tr("First-time buyers")}};
    for (const PopUpReplay& replay : replays)
        rows.push_back({popUpTitle(replay.popUp),
                        {replay.shown, Unit::Count},
                        {replay.hits, Unit::Count},
                        {replay.hitRate(), Unit::Share},
                        {replay.firstTimeBuyers, Unit::Count}});
    return rows;
}

TextTable abRows(const AbReport& report, const QString& need)
{
    return abRowsWhere(report, Tr::tr("Metric"),
                       [&](const AbResult& result) { return result.need == need ? result.metric.title : QString(); });
}

TextTable abRowsByNeed(const AbReport& report, const QString& metricKey)
{
    return abRowsWhere(report, Tr::tr("Need"), [&](const AbResult& result) {
        return result.metric.key == metricKey ? result.need : QString();
    });
}

} // namespace lifelens::quotas
