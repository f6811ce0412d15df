#include "core/experiments/findings.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"

#include <ranges>

namespace lifelens::reports {
namespace {

template <typename Make>
ExhibitType runType(const char* name, const QString& help, const QStringList& choices, Make make)
{
    return {
        name,
        {},
        ExhibitType::Scope::Entrants,
        help,
        QStringList("rows") + choices,
        [make](Library& library, const Recipe& recipe) -> Exhibit { return make(library.comparison(recipe), recipe); }};
}

template <typename Things>
std::size_t namedAmong(const Recipe& recipe, const QString& key, const Things& things)
{
    QStringList names;
    for (const auto& thing : things)
        names += thing.name;
    return recipe.choiceAmong(key, names);
}

} // namespace

std::vector<ExhibitType> runExhibits()
{
    using experiments::Comparison;
    return {
        runType("runs-results", Tr::tr("Each run on the same test rows, held against the first."), {},
                [](const Comparison& comparison, const Recipe&) {
                    return charts::Sheet{Tr::tr("Results"), basisOf(comparison), resultCells(comparison)};
                }),
        runType("runs-differences", Tr::tr("The settings and inputs in which the runs differ."), {},
                [](const Comparison& comparison, const Recipe&) {
                    return charts::Sheet{
                        Tr::tr("Settings and inputs"), {}, charts::cellsOf(differencesTable(comparison))};
                }),
        runType("runs-curves", Tr::tr("How training went, step by step."), {"curve"},
                [](const Comparison& comparison, const Recipe& recipe) {
                    const QStringList curves = curveNames(comparison);
                    return curveChart(comparison, curves.value(recipe.choiceAmong("curve", curves)));
                }),
        runType("runs-breakdown", Tr::tr("The main figure within each slice of the test rows."), {"by"},
                [](const Comparison& comparison, const Recipe& recipe) {
                    // By its place, since a slice's name is in the reader's language.
                    return breakdownChart(comparison, std::max(recipe.choice("by").toInt() - 1, 0));
                }),
        runType("runs-confusion", Tr::tr("The truth against the answer; the diagonal is right."), {"entrant"},
                [](const Comparison& comparison, const Recipe& recipe) {
                    return confusionChart(comparison, namedAmong(recipe, "entrant", comparison.entrants));
                }),
        runType("runs-calibration", Tr::tr("A model is calibrated if what it gives 70% comes true 70% of the time."),
                {}, [](const Comparison& comparison, const Recipe&) { return calibrationChart(comparison); }),
        runType("runs-importance", Tr::tr("How much worse the model does when a group of features is hidden from it."),
                {}, [](const Comparison& comparison, const Recipe&) { return importanceChart(comparison); })};
}

} // namespace lifelens::reports
