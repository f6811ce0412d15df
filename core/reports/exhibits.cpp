#include "core/reports/exhibits.h"

#include "core/reports/library.h"
#include "core/runs/chosen_run.h"
#include "core/text.h"

namespace lifelens::reports {

const std::vector<ExhibitType>& exhibitTypes()
{
    static const std::vector<ExhibitType> types = [] {
        std::vector<ExhibitType> all;
        for (const auto some : {needsExhibits, quotaExhibits, stageExhibits, placeExhibits, runExhibits, dataExhibits})
            std::ranges::move(some(), std::back_inserter(all));
        return all;
    }();
    return types;
}

const ExhibitType* findExhibitType(const QString& name)
{
    const auto found = std::ranges::find(exhibitTypes(), name, &ExhibitType::name);
    return found == exhibitTypes().end() ? nullptr : &*found;
}

const ExhibitType& exhibitType(const QString& name)
{
    const ExhibitType* type = findExhibitType(name);
    if (!type)
        refuse(Tr::tr("%1 is not a chart or a table; lifelens export --list names them all.").arg(inQuotes(name)));
    return *type;
}

void aim(Recipe& recipe, const workspace::Dataset& dataset, const std::optional<runs::Run>& chosen)
{
    using enum ExhibitType::Scope;
    const ExhibitType::Scope scope = exhibitType(recipe.exhibit).scope;
    if (scope == Entrants) {
        recipe.dataset = recipe.dataset == 0 ? dataset.id : recipe.dataset;
        return;
    }
    const std::optional<runs::Run> run = scope == Orders ? cube::Source(dataset, chosen, recipe.view.lens).run : chosen;
    recipe.dataset = dataset.id;
    recipe.runs = run && scope != Dataset ? std::vector{run->id} : std::vector<qint64>();
}

void aim(Recipe& recipe, const workspace::Dataset& dataset, const Library& library)
{
    aim(recipe, dataset,
        runs::chosenRun(library.workspace(), library.runs(), dataset.name, exhibitType(recipe.exhibit).study));
}

Exhibit makeExhibit(Library& current, const Recipe& recipe)
{
    Library& library = current.openSnapshot(recipe);
    Exhibit exhibit = exhibitType(recipe.exhibit).make(library, recipe);
    std::visit(
        [&](auto& made) {
            if (made.source.isEmpty())
                made.source = library.sourceText(recipe);
        },
        exhibit);
    return exhibit;
}

bool isEmpty(const Exhibit& exhibit)
{
    return std::visit([](const auto& made) { return !made.noData.isEmpty(); }, exhibit);
}

const QString& titleOf(const Exhibit& exhibit)
{
    return std::visit([](const auto& made) -> const QString& { return made.title; }, exhibit);
}

} // namespace lifelens::reports
