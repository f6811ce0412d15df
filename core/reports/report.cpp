#include "core/reports/report.h"

#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/runs/chosen_run.h"
#include "core/runs/study.h"
#include "core/text.h"
#include "core/workspace/snapshots.h"

namespace lifelens::reports {
namespace {

const workspace::Dataset* datasetNow(const Library& library, const Recipe& recipe, const workspace::Dataset* onto)
{
    const auto own = std::ranges::find(library.datasets(), recipe.dataset, &workspace::Dataset::id);
    return onto ? onto : own == library.datasets().end() ? nullptr : &*own;
}

/// The run that the pages show, or, if its data has changed since, the child that applied it to the present data.
std::optional<runs::Run> findRefreshedRun(const Library& library, const workspace::Dataset& dataset,
                                          const QString& study)
{
    std::optional<runs::Run> chosen = runs::chosenRun(library.workspace(), library.runs(), dataset.name, study);
    if (!chosen || !chosen->isOutdated)
        return chosen;
    const auto child = std::ranges::find_if(library.runs(), [&](const runs::Run& run) {
        return run.details[runs::parentIdKey].toInteger() == chosen->id && run.dataset == dataset.name &&
               canBeShown(run) && !run.isOutdated;
    });
    return child == library.runs().end() ? chosen : *child;
}

bool hasOutdatedSnapshot(const Library& library, const Report& report)
{
    return std::ranges::any_of(
        report.items, [&](const Item& item) { return isSnapshotOutdated(library.workspace(), item.recipe.snapshot); });
}

Report aimedAnew(const Library& library, Report report, const workspace::Dataset* onto)
{
    for (Item& item : report.items) {
        if (const workspace::Dataset* dataset = datasetNow(library, item.recipe, onto); dataset && !item.kept)
            aim(item.recipe, *dataset, findRefreshedRun(library, *dataset, exhibitType(item.recipe.exhibit).study));
    }
    return report;
}

bool hasNews(const Library& library, const Report& report, const Report& anew)
{
    return !std::ranges::equal(report.items, anew.items, {}, &Item::recipe, &Item::recipe) ||
           std::ranges::any_of(report.standings, [&](const Standing& standing) {
               const workspace::Dataset* dataset = datasetNow(library, standing.origin, nullptr);
               return dataset && standing.origin.runs.empty() && versionsOf(*dataset) != standing.versions;
           });
}

std::vector<Recipe> readyRecipes(const QString& study, bool hasRun)
{
    const std::map<QString, QString> flagged{{"list", "flagged"}};
    if (study == u"stages")
        return {{"stages-population"}, {"stages-entrants"}, {"stages-flows"}, {"stages-accuracy"}};
    if (study == u"places")
        return {{"places-bands"},
                {.exhibit = "places-map", .choices = flagged},
                {.exhibit = "places-categories", .choices = flagged},
                {"places-list"},
                {"places-precision-recall"}};
    std::vector<Recipe> recipes{{"needs-hours"},
                                {"needs-timeline"},
                                {.exhibit = "needs-map", .view = {.lens = {.showsCounts = true}}},
                                {"needs-areas"}};
    if (hasRun)
        recipes.insert(recipes.end(), {{"quotas-kld"}, {"quotas-kld-table"}, {"quotas-gaps"}, {"quotas-needs"}});
    return recipes;
}

} // namespace

std::vector<Subject> subjectsOf(const Report& report)
{
    std::vector<Subject> subjects;
    for (const Item& item : report.items) {
        const ExhibitType* type = findExhibitType(item.recipe.exhibit);
        if (!type || type->study.isEmpty())
            continue;
        const auto known = std::ranges::find_if(subjects, [&](const Subject& subject) {
            return subject.study == type->study && subject.origin.dataset == item.recipe.dataset;
        });
        if (known == subjects.end())
            subjects.push_back(
                {type->study,
                 {.dataset = item.recipe.dataset, .runs = item.recipe.runs, .snapshot = item.recipe.snapshot}});
        else if (known->origin.runs.empty())
            known->origin.runs = item.recipe.runs;
    }
    return subjects;
}

Report readyReport(Library& library, const QString& study, const workspace::Dataset* dataset)
{
    if (!study.isEmpty())
        runs::studyNamed(study);
    Report report{.day = toDay(QDate::currentDate())};
    for (const runs::Study& each : runs::allStudies()) {
        for (const workspace::Dataset& own : library.datasets()) {
            if ((!study.isEmpty() && each.name != study) || (dataset && own.id != dataset->id))
                continue;
            const bool hasRun = runs::chosenRun(library.workspace(), library.runs(), own.name, each.name).has_value();
            // Real orders need no run, but events that another study was trained on may be no orders at all.
            const bool isUntrained = std::ranges::count(library.runs(), own.name, &runs::Run::dataset) == 0;
            const bool hasOrders = !hasRun && each.name == u"needs" && (isUntrained || !study.isEmpty()) &&
                                   unlessRefused([&] { library.orders({.dataset = own.id}); }).isEmpty();
            for (Recipe recipe : hasRun || hasOrders ? readyRecipes(each.name, hasRun) : std::vector<Recipe>()) {
                aim(recipe, own, library);
                report.items.push_back({recipe});
            }
        }
    }
    if (report.items.empty())
        refuse(Tr::tr("There is nothing to report yet; train a model first."));
    return report;
}

void completeStandings(Library& library, Report& report)
{
    std::vector<Standing> standings;
    for (const Subject& subject : subjectsOf(report)) {
        const auto known =
            std::ranges::find_if(report.standings, [&](const Standing& each) { return subject.is(each); });
        standings.push_back(known == report.standings.end() ? takeStanding(library, subject.study, subject.origin)
                                                            : *known);
    }
    report.standings = std::move(standings);
}

bool isOutOfDate(const Library& library, const Report& report)
{
    return hasOutdatedSnapshot(library, report) || hasNews(library, report, aimedAnew(library, report, nullptr)) ||
           !applicationsBeforeRefresh(library, report, nullptr).empty();
}

std::vector<Application> applicationsBeforeRefresh(const Library& library, const Report& report,
                                                   const workspace::Dataset* onto)
{
    const std::vector<Subject> subjects = subjectsOf(report);
    std::vector<Application> applications;
    for (const auto& [study, origin] : subjects) {
        if (onto && origin.dataset != subjects.front().origin.dataset)
            refuse(Tr::tr("This report shows several datasets, so each part can be refreshed only on its own."));
        const workspace::Dataset* dataset = datasetNow(library, origin, onto);
        if (!dataset || origin.runs.empty())
            continue;
        const std::optional<runs::Run> chosen = findRefreshedRun(library, *dataset, study);
        const runs::Run* scorer = chosen ? &*chosen : library.findRun(origin.runs.front());
        if (scorer && (!chosen || chosen->isOutdated) && scorer->model != runs::foreignModel)
            applications.push_back({scorer->name, dataset->name});
    }
    return applications;
}

bool refresh(Library& library, Report& report, const workspace::Dataset* onto)
{
    Report anew = aimedAnew(library, report, onto);
    const bool hasNewData = hasNews(library, report, anew);
    if (!hasNewData && !hasOutdatedSnapshot(library, report))
        return false;
    for (Item& item : anew.items)
        item.recipe.snapshot = 0;
    // New choices or decisions on the same data do not use up the comparison with the earlier data.
    if (hasNewData) {
        anew.earlierDay = anew.day;
        anew.earlier = anew.standings;
    }
    anew.day = toDay(QDate::currentDate());
    anew.standings.clear();
    for (Standing& before : anew.earlier)
        before.origin.dataset = onto ? onto->id : before.origin.dataset;
    for (const Subject& subject : subjectsOf(anew)) {
        const auto before = std::ranges::find_if(anew.earlier, [&](const Standing& each) { return subject.is(each); });
        anew.standings.push_back(
            takeStanding(library, subject.study, subject.origin, before == anew.earlier.end() ? nullptr : &*before));
    }
    report = std::move(anew);
    return true;
}

} // namespace lifelens::reports
