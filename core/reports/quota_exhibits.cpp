#include "core/quotas/quota_charts.h"
#include "core/quotas/text_tables.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"

namespace lifelens::reports {
namespace {

const quotas::Policy& policyOf(const quotas::Comparison& comparison, const Recipe& recipe)
{
    QStringList keys{comparison.planned().key};
    std::ranges::transform(comparison.policies, std::back_inserter(keys), &quotas::Policy::key);
    keys.removeDuplicates();
    return *comparison.find(keys[recipe.choiceAmong("policy", keys)]);
}

/// Says which orders it is of, as the charts do.
charts::Sheet quotaSheet(const QString& title, const quotas::Comparison& comparison, charts::Cells rows)
{
    QStringList parts{ordersText(comparison.evidence(), comparison.planned().kld.mean.orders),
                      comparison.selection->scope().conditions};
    parts.removeAll(QString());
    return {title, parts.join(" · "), std::move(rows)};
}

std::vector<ExhibitType> replayExhibits()
{
    const auto type = [](const char* name, const QString& help, const QStringList& choices, auto make) {
        return ExhibitType{
            name,
            "needs",
            ExhibitType::Scope::Quotas,
            help,
            QStringList("plan") + choices,
            [make](Library& library, const Recipe& recipe) -> Exhibit { return make(library.quotas(recipe), recipe); }};
    };
    using quotas::Comparison;
    const QString guessHelp = Tr::tr("An estimate of boosting the needs of the likelier way, by delivery or in store.");
    const QString popUpHelp = Tr::tr("A hit is a test order of the need that the pop-up would have offered.");
    return {
        type("quotas-kld-table", Tr::tr("The noise floor is the KLD that perfect quotas would have, by chance alone."),
             {},
             [](const Comparison& comparison, const Recipe&) {
                 return quotaSheet(Tr::tr("KLD in figures"), comparison, kldRows(comparison));
             }),
        type("quotas-slots", Tr::tr("Each need's share of the final lists, with quotas and by score alone."), {"user"},
             [](const Comparison& comparison, const Recipe& recipe) {
                 return slotsChart(comparison.evidence(), finalLists(comparison, recipe.choice("user"), 0));
             }),
        type("quotas-guess", guessHelp, {},
             [](const Comparison& comparison, const Recipe&) {
                 return guessChart(*comparison.selection, replayGuessYouLike(comparison)).chart;
             }),
        type("quotas-guess-table", guessHelp, {},
             [](const Comparison& comparison, const Recipe&) {
                 return quotaSheet(Tr::tr("Guess-you-like"), comparison, guessRows(replayGuessYouLike(comparison)));
             }),
        type("quotas-pop-ups", popUpHelp, {},
             [](const Comparison& comparison, const Recipe&) {
                 return popUpChart(*comparison.selection, replayPopUps(*comparison.selection)).chart;
             }),
        type("quotas-pop-ups-table", popUpHelp, {}, [](const Comparison& comparison, const Recipe&) {
            return quotaSheet(Tr::tr("Pop-ups"), comparison, quotas::popUpRows(replayPopUps(*comparison.selection)));
        })};
}

std::vector<ExhibitType> abExhibits()
{
    const auto type = [](const char* name, const char* choice, auto make) {
        return ExhibitType{
            name,
            {},
            ExhibitType::Scope::Dataset,
            Tr::tr("Lift is the change against the control; an interval that crosses zero is no clear difference."),
            {choice},
            [make](Library& library, const Recipe& recipe) -> Exhibit {
                const workspace::Dataset& dataset = library.dataset(recipe);
                const quotas::AbTotals totals = quotas::sumAbTest(dataset.requireTable("ab-test"));
                QStringList metrics;
                std::ranges::transform(totals.metrics, std::back_inserter(metrics), &quotas::AbMetric::key);
                const QStringList needs = QStringList(QString()) + totals.needs;
                return make(analyse(totals, quotas::loadAbDesign(library.workspace(), dataset.name)),
                            totals.metrics.at(recipe.choiceAmong("metric", metrics)),
                            needs[recipe.choiceAmong("need", needs)]);
            }};
    };
    using quotas::AbMetric;
    using quotas::AbReport;
    return {type("ab-lift", "metric",
                 [](const AbReport& report, const AbMetric& metric, const QString&) {
                     return liftChart(report, metric.key);
                 }),
            type("ab-results", "need",
                 [](const AbReport& report, const AbMetric&, const QString& need) {
                     return charts::Sheet{
                         Tr::tr("A/B results"),
                         (QStringList(need.isEmpty() ? Tr::tr("All needs") : need) + report.warnings).join(" · "),
                         abRows(report, need)};
                 }),
            type("ab-by-need", "metric", [](const AbReport& report, const AbMetric& metric, const QString&) {
                return charts::Sheet{Tr::tr("%1 by need").arg(metric.title), report.warnings.join(u' '),
                                     abRowsByNeed(report, metric.key)};
            })};
}

} // namespace

std::vector<ExhibitType> quotaExhibits()
{
    const std::array<QString, quotas::viewNames.size()> helps{
        Tr::tr("KLD is how far the quotas are from the real orders; 0 is a perfect match."),
        Tr::tr("Above zero, a need has more of the page than of the orders; below zero, less."),
        Tr::tr("Each need's share of the real orders, beside its share of the page."),
        Tr::tr("Where the quotas are furthest from the real orders."),
        Tr::tr("The areas whose quotas are furthest from their real orders.")};
    std::vector<ExhibitType> types;
    for (std::size_t place = 0; place < helps.size(); ++place) {
        types.push_back(
            {quotas::viewNames.at(place),
             "needs",
             ExhibitType::Scope::Quotas,
             helps.at(place),
             {"plan", "policy"},
             [place](Library& library, const Recipe& recipe) -> Exhibit {
                 const quotas::Comparison& comparison = library.quotas(recipe);
                 return chartOf(static_cast<quotas::View>(place), comparison, policyOf(comparison, recipe)).chart;
             }});
    }
    std::ranges::move(replayExhibits(), std::back_inserter(types));
    std::ranges::move(abExhibits(), std::back_inserter(types));
    return types;
}

} // namespace lifelens::reports
