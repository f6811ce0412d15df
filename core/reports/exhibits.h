#pragma once

#include "core/reports/recipe.h"
#include "core/runs/run.h"

namespace lifelens::reports {

class Library;

/// A named function of the workspace and a recipe. `lifelens export`, "add to report" and reports all read this list.
struct ExhibitType {
    enum class Scope : std::uint8_t {
        Dataset,  ///< Of the tables as they are now.
        Orders,   ///< Of the filtered orders, which are the run's unless the data is newer.
        Quotas,   ///< Of the run, if there is one, and the filter.
        Run,      ///< Of the study's chosen run.
        Entrants, ///< Of runs that are named, and stay.
    };

    QString name;
    /// Empty if it belongs to none.
    QString study;
    Scope scope = Scope::Run;
    /// How to read it, in a line.
    QString help;
    QStringList choices;
    std::function<Exhibit(Library&, const Recipe&)> make;

    bool obeysFilter() const { return scope == Scope::Orders || scope == Scope::Quotas; }
};

const std::vector<ExhibitType>& exhibitTypes();
/// Null if there is none of that name.
const ExhibitType* findExhibitType(const QString& name);
/// Refuses a name that is none.
const ExhibitType& exhibitType(const QString& name);

/// Points a recipe at what a page shows of a dataset, where `chosen` is the run of its study.
void aim(Recipe& recipe, const workspace::Dataset& dataset, const std::optional<runs::Run>& chosen);
/// The same with the run that the window would show.
void aim(Recipe& recipe, const workspace::Dataset& dataset, const Library& library);

/// With its source filled in.
Exhibit makeExhibit(Library& current, const Recipe& recipe);
const QString& titleOf(const Exhibit& exhibit);
/// Whether it only says why it has nothing to show.
bool isEmpty(const Exhibit& exhibit);

/// The parts of exhibitTypes().
std::vector<ExhibitType> needsExhibits();
std::vector<ExhibitType> quotaExhibits();
std::vector<ExhibitType> stageExhibits();
std::vector<ExhibitType> placeExhibits();
std::vector<ExhibitType> runExhibits();
std::vector<ExhibitType> dataExhibits();

} // namespace lifelens::reports
