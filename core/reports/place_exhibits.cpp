#include "core/places/review_charts.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"

namespace lifelens::reports {
namespace {

places::Selection placesChosen(const Recipe& recipe)
{
    return {static_cast<places::View>(recipe.choiceAmong("list", listOf(places::viewNames))), recipe.choice("search"),
            recipe.choice("category"), recipe.view.filter.hexagons};
}

template <typename Make>
ExhibitType placeType(const char* name, const QString& help, const QStringList& choices, Make make)
{
    return {name,
            "places",
            ExhibitType::Scope::Run,
            help,
            choices,
            [make](Library& library, const Recipe& recipe) -> Exhibit {
                return make(library.flags(recipe), placesChosen(recipe));
            }};
}

} // namespace

std::vector<ExhibitType> placeExhibits()
{
    using places::Selection;
    const QStringList picking{"list", "search", "category"};
    return {
        placeType(
            "places-bands",
            Tr::tr("Places in the expired band can be closed unseen; those in the review band need a person."), {},
            [](const Flags& flags, const Selection&) {
                return bandsSheet(unsettledProbabilities(flags.ranking, flags.log), flags.curve, flags.thresholds);
            }),
        placeType("places-map", Tr::tr("Each hexagon counts the listed places in it."), picking,
                  [](const Flags& flags, Selection selection) {
                      const std::set<Hexagon> cells = std::exchange(selection.cells, {});
                      charts::Chart map = pickMap(flags.ranking, flags.picks(selection), cells);
                      map.subtitle = selection.describe();
                      return map;
                  }),
        placeType("places-categories", Tr::tr("The kinds of place that are listed most."), picking,
                  [](const Flags& flags, const Selection& selection) {
                      return categoriesChart(flags.ranking, flags.picks(selection), selection);
                  }),
        placeType("places-list", Tr::tr("The first places of the list: those likeliest to be closed and most visited."),
                  picking,
                  [](const Flags& flags, const Selection& selection) {
                      return picksSheet(flags.ranking, flags.log, flags.picks(selection), selection);
                  }),
        placeType(
            "places-precision-recall",
            Tr::tr(
                "Precision is the share of flagged places that had closed; recall is the share of closures flagged."),
            {},
            [](const Flags& flags, const Selection&) { return precisionRecallChart(flags.curve, flags.thresholds); }),
        placeType("places-workload", Tr::tr("How many places each threshold would flag."), {},
                  [](const Flags& flags, const Selection&) {
                      return workloadChart(unsettledProbabilities(flags.ranking, flags.log), flags.thresholds);
                  })};
}

} // namespace lifelens::reports
