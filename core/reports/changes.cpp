#include "core/reports/changes.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::reports {
namespace {

using charts::Unit;
using charts::valueText;

/// Those of now in their order, and then those that are gone.
std::vector<std::tuple<QString, double, double>> paired(const std::vector<NamedCount>& before,
                                                        const std::vector<NamedCount>& now)
{
    std::vector<std::tuple<QString, double, double>> rows;
    for (const NamedCount& each : now) {
        const auto earlier = std::ranges::find(before, each.name, &NamedCount::name);
        rows.emplace_back(each.name, earlier == before.end() ? 0 : earlier->count, each.count);
    }
    for (const NamedCount& each : before) {
        if (std::ranges::count(now, each.name, &NamedCount::name) == 0)
            rows.emplace_back(each.name, each.count, 0);
    }
    return rows;
}

bool hasEnoughOrders(const Standing::Week& week)
{
    constexpr double minOrderCount = 30;
    constexpr double minUserCount = 10;
    return totalOf(week.orders) >= minOrderCount && (week.variances.empty() || week.userCount >= minUserCount);
}

/// The variance of a need's share: between users, and no less than that of independent orders with `pooledShare`.
double computeShareVariance(const Standing::Week& week, const QString& need, double pooledShare)
{
    const auto index = std::ranges::find(week.orders, need, &NamedCount::name) - week.orders.begin();
    return std::max(index < std::ssize(week.variances) ? week.variances[index] : 0,
                    pooledShare * (1 - pooledShare) / totalOf(week.orders));
}

void addShareChanges(Changes& changes, const Standing::Week& before, const Standing::Week& now)
{
    for (const Standing::Week* week : {&before, &now}) {
        if (hasEnoughOrders(*week))
            continue;
        changes.sentences += Tr::tr("The week to %1 has too few orders (%2) or users to compare the needs' shares.")
                                 .arg(dateText(week->last), valueText(totalOf(week->orders), Unit::Count));
        return;
    }
    // Three standard errors, since some ten needs are looked at together.
    constexpr double clearErrors = 3;
    const double then = totalOf(before.orders);
    const double since = totalOf(now.orders);
    const auto weekText = [](const Standing::Week& week) { return Tr::tr("Week to %1").arg(dateText(week.last)); };
    charts::Sheet sheet{Tr::tr("Need shares, then and now"),
                        Tr::tr("The last seven days of orders: %1 then, and %2 now")
                            .arg(valueText(then, Unit::Count), valueText(since, Unit::Count)),
                        {{Tr::tr("Need"), weekText(before), weekText(now), Tr::tr("Change"), Tr::tr("Reading")}}};
    std::multimap<double, QString, std::greater<>> clear;
    for (const auto& [need, earlier, later] : paired(before.orders, now.orders)) {
        const double change = later / since - earlier / then;
        const double pooled = (earlier + later) / (then + since);
        const double variance = computeShareVariance(before, need, pooled) + computeShareVariance(now, need, pooled);
        const bool isClear = std::abs(change) > clearErrors * std::sqrt(variance);
        const QString reading = !isClear ? Tr::tr("not clear") : change > 0 ? Tr::tr("higher") : Tr::tr("lower");
        sheet.rows.push_back(
            {need, {earlier / then, Unit::Share}, {later / since, Unit::Share}, {change, Unit::Points}, reading});
        if (isClear)
            clear.emplace(std::abs(change), Tr::tr("%1 (%2)").arg(inQuotes(need), valueText(change, Unit::Points)));
        if (isClear && earlier == 0)
            changes.sentences += Tr::tr("%1 is new, with %2 of the orders in the week to %3.")
                                     .arg(inQuotes(need), percentText(later / since, 0), dateText(now.last));
    }
    QStringList moved;
    for (const auto& [size, text] : clear)
        moved += text;
    changes.sentences +=
        moved.isEmpty() ? Tr::tr("From the week to %1 to the week to %2, no need's share moved by more than chance.")
                              .arg(dateText(before.last), dateText(now.last))
                        : Tr::tr("From the week to %1 to the week to %2, these shares moved by more than chance: %3.")
                              .arg(dateText(before.last), dateText(now.last), listText(moved));
    changes.sheets.push_back(std::move(sheet));
}

QString kldChange(const quotas::Kld& before, const quotas::Kld& now)
{
    if (std::isinf(now.value))
        return Tr::tr(
            "A need that has orders now gets no quota, so mean KLD is infinite. Retrain, or give it a floor.");
    if (std::isinf(before.value))
        return Tr::tr("Every need that has orders now gets a quota; mean KLD is %1.")
            .arg(valueText(now.value, Unit::Number));
    // Fewer orders give a higher KLD by chance alone, so it is what lies above the noise floor that is compared.
    const bool isHigher = now.low - now.noiseFloor > before.high - before.noiseFloor;
    const bool isLower = now.high - now.noiseFloor < before.low - before.noiseFloor;
    const QString sentence =
        isHigher
            ? Tr::tr("Mean KLD went from %1 to %2, where chance alone gives %3 and %4: the quotas fit clearly worse.")
        : isLower
            ? Tr::tr("Mean KLD went from %1 to %2, where chance alone gives %3 and %4: the quotas fit clearly better.")
            : Tr::tr("Mean KLD went from %1 to %2, where chance alone gives %3 and %4: no clear difference.");
    return sentence.arg(valueText(before.value, Unit::Number), valueText(now.value, Unit::Number),
                        valueText(before.noiseFloor, Unit::Number), valueText(now.noiseFloor, Unit::Number));
}

void addStageChanges(Changes& changes, const Standing::Population& before, const Standing::Population& now)
{
    const auto named = [](Month month) { return monthName(dayOf(startOf(month))); };
    changes.sentences +=
        Tr::tr("Households known to have a child went from %1 to %2.")
            .arg(valueText(totalOf(before.households), Unit::Count), valueText(totalOf(now.households), Unit::Count));
    if (now.month > before.month)
        changes.sentences += Tr::tr("Since %1, %2 became known, %3 changed stage and %4 are no longer known.")
                                 .arg(named(before.month), valueText(now.arrived, Unit::Count),
                                      valueText(now.moved, Unit::Count), valueText(now.left, Unit::Count));
    if (now.most > 0)
        changes.sentences += Tr::tr("The commonest move was from %1 to %2, made by %3.")
                                 .arg(inQuotes(now.mostFrom), inQuotes(now.mostTo), valueText(now.most, Unit::Count));
    charts::Sheet sheet{Tr::tr("Households by stage, then and now"),
                        {},
                        {{Tr::tr("Stage"), Tr::tr("Then (%1)").arg(named(before.month)),
                          Tr::tr("Now (%1)").arg(named(now.month)), Tr::tr("Change")}}};
    for (const auto& [stage, earlier, later] : paired(before.households, now.households))
        sheet.rows.push_back(
            {stage,
             {earlier, Unit::Count},
             {later, Unit::Count},
             {later - earlier, Unit::Count, (later > earlier ? "+" : "") + valueText(later - earlier, Unit::Count)}});
    changes.sheets.push_back(std::move(sheet));
}

void addFlagChanges(Changes& changes, const Standing::Flagging& before, const Standing::Flagging& now)
{
    changes.sentences += Tr::tr("Flagged places went from %1 to %2.")
                             .arg(valueText(before.flagged, Unit::Count), valueText(now.flagged, Unit::Count));
    if (!now.turnover)
        return;
    const auto add = [&](double count, const QStringList& names, const QString& none, const QString& some) {
        QStringList quoted;
        std::ranges::transform(names, std::back_inserter(quoted), inQuotes);
        changes.sentences += count == 0 ? none : some.arg(valueText(count, Unit::Count), listText(quoted));
    };
    add(now.turnover->flagged, now.turnover->flaggedNames, Tr::tr("No place is newly flagged."),
        Tr::tr("Newly flagged: %1, led by %2."));
    add(now.turnover->cleared, now.turnover->clearedNames, Tr::tr("No place was cleared."),
        Tr::tr("No longer flagged: %1, led by %2."));
}

} // namespace

Changes changesBetween(const Standing& before, const Standing& now)
{
    Changes changes;
    if (before.week && now.week)
        addShareChanges(changes, *before.week, *now.week);
    if (before.kld && now.kld)
        changes.sentences += kldChange(*before.kld, *now.kld);
    if (before.population && now.population)
        addStageChanges(changes, *before.population, *now.population);
    if (before.flagging && now.flagging)
        addFlagChanges(changes, *before.flagging, *now.flagging);
    return changes;
}

} // namespace lifelens::reports
