#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/stages/history_charts.h"
#include "core/stages/population_charts.h"

namespace lifelens::reports {
namespace {

using stages::Results;

Month monthChosen(const Results& results, const Recipe& recipe)
{
    const QString text = recipe.choice("month");
    const Month month = text.isEmpty() ? results.months.last : parseMonth(text);
    if (!results.months.contains(month))
        refuse(Tr::tr("This run's months go from %1 to %2.")
                   .arg(monthText(results.months.first), monthText(results.months.last)));
    return month;
}

stages::Measure measureChosen(const Recipe& recipe)
{
    return static_cast<stages::Measure>(recipe.choiceAmong("measure", listOf(stages::measureNames)));
}

template <typename Make>
ExhibitType stageType(const char* name, const QString& help, const QStringList& choices, Make make)
{
    return {
        name,
        "stages",
        ExhibitType::Scope::Run,
        help,
        choices,
        [make](Library& library, const Recipe& recipe) -> Exhibit { return make(library.households(recipe), recipe); }};
}

/// `usual` is the method that it replays by, unless the recipe names another.
ExhibitType householdType(const char* name, const QString& help, stages::Method usual,
                          charts::Chart (*chartOf)(const stages::Replay&))
{
    return stageType(name, help, {"household", "month", "model"}, [=](const Results& results, const Recipe& recipe) {
        if (recipe.choice("household").isEmpty())
            refuse(Tr::tr("This chart is of one household; name it with --household."));
        QStringList names;
        std::ranges::transform(stages::allMethods, std::back_inserter(names), stages::methodName);
        const stages::Method method =
            recipe.choice("model").isEmpty() ? usual : stages::allMethods.at(recipe.choiceAmong("model", names));
        const stages::Record record = recordOf(results, recipe.choice("household"));
        return chartOf(stages::Replay(results, record, method, monthChosen(results, recipe)));
    });
}

} // namespace

std::vector<ExhibitType> stageExhibits()
{
    using stages::Method;
    const QString accuracyHelp =
        Tr::tr("How often the stage was right, in households whose births the model never saw.");
    return {
        stageType("stages-population", Tr::tr("The households known to have a child, by the stage that they are in."),
                  {"month"},
                  [](const Results& results, const Recipe& recipe) {
                      return stagesByMonth(results, results.store.readFlows(results.stages()),
                                           monthChosen(results, recipe));
                  }),
        stageType(
            "stages-flows", Tr::tr("A row is the stage in the month before, and a column the stage after."), {"month"},
            [](const Results& results, const Recipe& recipe) {
                return flowsChart(results, results.store.readFlows(results.stages()), monthChosen(results, recipe));
            }),
        stageType("stages-entrants", Tr::tr("The households whose child is likely to reach a new stage next month."),
                  {},
                  [](const Results& results, const Recipe&) {
                      const stages::Segment next{.month = results.months.last + 1};
                      return entrantsChart(results, next, membersOf(results, next));
                  }),
        stageType("stages-accuracy", accuracyHelp, {"measure"},
                  [](const Results& results, const Recipe& recipe) {
                      return qualityByMonth(results, results.store.readCases(results.stages()), measureChosen(recipe));
                  }),
        stageType("stages-busyness", accuracyHelp, {"measure"},
                  [](const Results& results, const Recipe& recipe) {
                      return qualityByBusyness(results, results.store.readCases(results.stages()),
                                               measureChosen(recipe));
                  }),
        stageType("stages-confusion", Tr::tr("The true stage against the answer; the diagonal is right."), {},
                  [](const Results& results, const Recipe&) {
                      return confusionChart(results, results.store.readCases(results.stages()));
                  }),
        householdType("stages-history", Tr::tr("What was thought of one household's stage, month by month."),
                      Method::DynamicFusion, stages::historyChart),
        householdType("stages-step", Tr::tr("How one month's purchases were fused with what was known before."),
                      Method::DynamicFusion, stages::stepChart),
        householdType("stages-birth", Tr::tr("How likely each month is to be that of the child's birth."),
                      Method::BirthMonth, stages::birthChart)};
}

} // namespace lifelens::reports
