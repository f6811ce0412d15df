#include "core/reports/findings.h"

#include "core/places/review_charts.h"
#include "core/quotas/mismatches.h"
#include "core/reports/library.h"
#include "core/reports/user_statistics.h"
#include "core/runs/study.h"
#include "core/stages/segment.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::reports {
namespace {

QString wholeText(double count)
{
    return countText(std::llround(count));
}

/// Such as "“a” (40%), “b” (20%) and “c” (9%)".
QString leadersText(std::vector<NamedCount> counts, double total)
{
    constexpr std::size_t mostNamed = 3;
    std::ranges::stable_sort(counts, std::greater(), &NamedCount::count);
    QStringList leaders;
    for (const NamedCount& each : counts | std::views::take(mostNamed)) {
        if (each.count > 0)
            leaders += Tr::tr("%1 (%2)").arg(inQuotes(each.name), percentText(each.count / total, 0));
    }
    return listText(leaders);
}

QString modelSentence(const runs::Run& run)
{
    return Tr::tr("The run %1, of the model %2: %3.").arg(inQuotes(run.name), run.model, runs::headline(run));
}

QString formatHour(std::ptrdiff_t hour)
{
    return QString("%1:00–%1:59").arg(hour, 2, 10, QChar(u'0'));
}

/// The index of the group with the most orders, a dominant user's aside, and whether that user changes the answer.
std::pair<std::ptrdiff_t, bool> findLargestGroup(const std::vector<OrderSpread>& groups)
{
    const auto largest = std::ranges::max_element(groups, {}, &OrderSpread::countWithoutDominantUser);
    return {largest - groups.begin(),
            largest->orderCount < std::ranges::max(groups, {}, &OrderSpread::orderCount).orderCount};
}

void addHourFindings(QStringList& sentences, const HourlySpreads& spreads, const std::vector<NamedCount>& orders)
{
    const double total = totalOf(orders);
    const auto [busiest, isHourAffected] = findLargestGroup(spreads.byHour);
    const auto [leader, isLeaderAffected] = findLargestGroup(spreads.byHourAndNeed[busiest]);
    const double busiestCount = spreads.byHour[busiest].orderCount;
    sentences +=
        (isHourAffected || isLeaderAffected
             ? Tr::tr(
                   "Apart from one user's orders, the busiest hour is %1, with %2 of the orders; %3 leads then, at %4.")
             : Tr::tr("The busiest hour is %1, with %2 of the orders; %3 leads then, at %4."))
            .arg(formatHour(busiest), percentText(busiestCount / total, 0), inQuotes(orders[leader].name),
                 percentText(spreads.byHourAndNeed[busiest][leader].orderCount / busiestCount, 0));

    constexpr double minOrderCount = 50;
    constexpr double minUserCount = 10;
    double maxRatio = 1.5;
    QString sentence;
    for (std::size_t need = 0; need < orders.size(); ++need) {
        for (int hour = 0; hour < hoursPerDay; ++hour) {
            const OrderSpread& cell = spreads.byHourAndNeed[hour][need];
            if (cell.orderCount < minOrderCount || cell.effectiveUserCount < minUserCount)
                continue;
            const double hourCount = spreads.byHour[hour].orderCount;
            const double ratioWithoutTopUser = (cell.orderCount - cell.maxUserOrderCount) /
                                               (hourCount - cell.maxUserOrderCount) / (orders[need].count / total);
            if (ratioWithoutTopUser <= maxRatio)
                continue;
            maxRatio = ratioWithoutTopUser;
            sentence = Tr::tr("%1 depends most on the hour: it has %2 of the orders at %3, against %4 over the day.")
                           .arg(inQuotes(orders[need].name), percentText(cell.orderCount / hourCount), formatHour(hour),
                                percentText(orders[need].count / total));
        }
    }
    sentences += sentence;
}

void addNeedsFindings(QStringList& sentences, Library& library, const Recipe& origin)
{
    const std::vector<NamedCount> orders = ordersByNeed(library, origin);
    const cube::Cube& cube = library.orders(origin).cube();
    if (cube.days.empty())
        return;
    sentences += Tr::tr("Of %1 orders from %2 to %3, the largest needs are %4.")
                     .arg(wholeText(totalOf(orders)), dateText(cube.days.front()), dateText(cube.days.back()),
                          leadersText(orders, totalOf(orders)));
    const HourlySpreads spreads = computeHourlySpreads(cube);
    for (std::size_t need = 0; need < orders.size(); ++need) {
        constexpr double minNamedShare = 0.05;
        const OrderSpread& spread = spreads.byNeed[need];
        if (spread.hasDominantUser() && spread.orderCount >= minNamedShare * totalOf(orders))
            sentences +=
                Tr::tr("One user placed %1 of the orders of %2.")
                    .arg(percentText(spread.maxUserOrderCount / spread.orderCount, 0), inQuotes(orders[need].name));
    }
    sentences += cube.excluded.formatSentences();
    if (cube.hasHours)
        addHourFindings(sentences, spreads, orders);
    if (origin.runs.empty())
        return;
    const quotas::Comparison& comparison = library.quotas(origin);
    sentences += Tr::tr("KLD measures how far quotas are from real orders. %1").arg(verdict(comparison));
    const std::vector<quotas::Mismatch> worst = worstMismatches(*comparison.selection, comparison.planned());
    const auto real = std::ranges::find(worst, true, &quotas::Mismatch::isBeyondNoise);
    sentences += real == worst.end() ? Tr::tr("No need's quota is further off than chance would explain.")
                                     : Tr::tr("The worst mismatch that remains: %1").arg(real->words);
    sentences += modelSentence(library.run(origin));
}

void addStageFindings(QStringList& sentences, Library& library, const Recipe& origin)
{
    const stages::Results& results = library.households(origin);
    const Standing::Population population = populationOf(library, origin, results.months.last - 1);
    const double known = totalOf(population.households);
    const QString month = monthName(dayOf(startOf(population.month)));
    if (known == 0) {
        sentences += Tr::tr("In %1, no household is known to have a child.").arg(month);
    } else {
        sentences += Tr::tr("In %1, %2 of %3 households are known to have a child; the largest stages are %4.")
                         .arg(month, wholeText(known), countText(results.store.households.rows()),
                              leadersText(population.households, known));
        sentences += Tr::tr("In that month, %1 became known and %2 changed stage.")
                         .arg(wholeText(population.arrived), wholeText(population.moved));
    }
    std::vector<NamedCount> entering = population.households;
    for (NamedCount& stage : entering)
        stage.count = 0;
    for (const stages::Member& member : membersOf(results, {.month = population.month + 1}, library.progress()))
        ++entering[member.stage].count;
    if (const double all = totalOf(entering); all > 0)
        sentences += Tr::tr("Next month, %1 are likely to enter a new stage: %2.")
                         .arg(wholeText(all), leadersText(entering, all));
    sentences += modelSentence(results.run);
}

void addPlaceFindings(QStringList& sentences, Library& library, const Recipe& origin)
{
    const Flags& flags = library.flags(origin);
    const auto bands = countBands(unsettledProbabilities(flags.ranking, flags.log), flags.thresholds);
    const std::vector<places::Pick> flagged = flags.picks({places::View::Flagged});
    sentences += Tr::tr("With activity up to %1, %2 of %3 places are flagged.")
                     .arg(monthName(dayOf(startOf(flags.ranking.asOf() - 1))), countText(std::ssize(flagged)),
                          countText(std::ssize(flags.ranking.entries())));
    sentences +=
        Tr::tr("Of those that nobody has checked, %1 can be taken as expired and %2 wait for review; reviewers "
               "have decided %3.")
            .arg(countText(bands[0]), countText(bands[1]), countText(countDecided(flags.ranking, flags.log)));
    const charts::Chart categories = categoriesChart(flags.ranking, flagged, {});
    std::vector<NamedCount> counts;
    for (const QString& category : categories.categories)
        counts.push_back({category, categories.series.front().values[counts.size()]});
    if (counts.size() > 1)
        sentences += Tr::tr("The commonest categories among the flagged are %1.")
                         .arg(leadersText(counts, static_cast<double>(flagged.size())));
    sentences << describeExpiredBand(flags.ranking, flags.log, flags.curve, flags.thresholds)
              << modelSentence(flags.ranking.run());
}

} // namespace

QStringList findingsOf(Library& current, const QString& study, const Recipe& origin)
{
    Library& library = current.openSnapshot(origin);
    QStringList sentences;
    const Recipe whole{.dataset = origin.dataset, .runs = origin.runs};
    const QString obstacle = unlessRefused([&] {
        if (study == u"needs")
            addNeedsFindings(sentences, library, whole);
        else if (study == u"stages")
            addStageFindings(sentences, library, whole);
        else
            addPlaceFindings(sentences, library, whole);
    });
    sentences += obstacle;
    sentences.removeAll(QString());
    return sentences;
}

} // namespace lifelens::reports
