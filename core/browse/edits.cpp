#include "core/browse/edits.h"

#include "core/coverage/joins.h"
#include "core/needs/event_table.h"
#include "core/text.h"
#include "core/workspace/import.h"

namespace lifelens::browse {
namespace {

using tables::Frame;
using tables::Texts;
using tables::ValueType;

const Texts& textsAt(const Frame& frame, const char* column)
{
    return *frame.values<Texts>(column);
}

std::map<Day, Holiday> readHolidays(const workspace::Dataset& dataset)
{
    const tables::Table* table = dataset.table("holidays");
    const Frame frame =
        (table ? *table : tables::Table()).readAll(workspace::templateOf(tables::kindNamed("holidays")).fields());
    std::map<Day, Holiday> holidays;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const Day day = dayOf((*frame.values<tables::Times>("date"))[row]);
        holidays[day] = {day, toQString(textsAt(frame, "name")[row]), textsAt(frame, "working")[row] == "yes"};
    }
    return holidays;
}

Frame holidayFrame(const std::map<Day, Holiday>& holidays)
{
    tables::Times dates;
    tables::TextsBuilder names;
    tables::TextsBuilder working;
    for (const auto& [day, holiday] : holidays) {
        dates.emplace_back(day);
        names.add(holiday.name.trimmed().toStdString());
        working.add(holiday.isWorking ? "yes" : "no");
    }
    const auto fields = workspace::templateOf(tables::kindNamed("holidays")).fields();
    return {{{fields[0], dates}, {fields[1], names.finish()}, {fields[2], working.finish()}}};
}

} // namespace

Frame categoryNeeds(const workspace::Dataset& dataset)
{
    const needs::Taxonomy taxonomy = needs::taxonomyOf(dataset);
    std::vector<coverage::CategoryUse> uses = coverage::categoriesOf(dataset);
    Labels listed;
    for (const coverage::CategoryUse& use : uses)
        listed.add(use.category.toStdString());
    for (const std::string& category : textsAt(taxonomy.rows(), "category").words) {
        if (listed.add(category) == std::ssize(uses))
            uses.push_back({toQString(category)});
    }
    const auto meaningOf = [&](const coverage::CategoryUse& use) {
        return taxonomy.ofCategory(use.category.toStdString());
    };
    std::ranges::stable_partition(uses, [&](const auto& use) { return meaningOf(use).need == needs::noNeed; });

    QStringList inUse;
    std::ranges::transform(taxonomy.needs(), std::back_inserter(inUse), toQString);
    tables::TextsBuilder categories, needNames, ways, suggestions;
    tables::Numbers purchases;
    for (const coverage::CategoryUse& use : uses) {
        const auto [need, way] = meaningOf(use);
        categories.add(use.category.toStdString());
        purchases.push_back(static_cast<double>(use.purchases));
        needNames.add(need == needs::noNeed ? "" : taxonomy.needs()[need]);
        ways.add(needs::wayName(way));
        suggestions.add(need == needs::noNeed ? needs::suggestNeed(use.category, inUse).toStdString() : "");
    }
    return {{{{"category", ValueType::Label}, categories.finish()},
             {{"purchases", ValueType::Number}, purchases},
             {{"need", ValueType::Label}, needNames.finish()},
             {{"way", ValueType::Label}, ways.finish()},
             {{"suggests", ValueType::Label}, suggestions.finish()}}};
}

void assignNeeds(const workspace::Workspace& workspace, const QString& dataset,
                 const std::vector<Assignment>& assignments)
{
    const workspace::Dataset source = loadDataset(workspace, dataset);
    const Frame old = needs::taxonomyRows(source);
    std::array<tables::TextsBuilder, 3> columns;
    Labels needNames;
    const auto add = [&](std::string_view category, std::string_view need, std::string_view way) {
        columns[0].add(category);
        columns[1].add(need.empty() ? need : needNames[needNames.add(need)]);
        columns[2].add(way);
    };
    Labels changed;
    for (const Assignment& assignment : assignments)
        changed.add(assignment.category.toStdString());
    for (std::size_t row = 0; row < old.rows(); ++row) {
        if (changed.find(textsAt(old, "category")[row]) == noCode)
            add(textsAt(old, "category")[row], textsAt(old, "need")[row], textsAt(old, "way")[row]);
    }
    // A category with a need's name has that need without a row, but only while some other row, or the lack of any
    // taxonomy, keeps the need in use. Its row makes the mapping survive this edit.
    const Frame mapped = source.table("events") ? categoryNeeds(source) : old;
    Labels listed;
    for (const std::string& category : textsAt(old, "category").words)
        listed.add(category);
    for (std::size_t row = 0; row < mapped.rows(); ++row) {
        const std::string_view category = textsAt(mapped, "category")[row];
        if (changed.find(category) == noCode && listed.find(category) == noCode &&
            !textsAt(mapped, "need")[row].empty())
            add(category, textsAt(mapped, "need")[row], textsAt(mapped, "way")[row]);
    }
    // A row with no need outranks the category's name.
    for (const auto& [category, need, way] : assignments)
        add(category.toStdString(), need.simplified().toStdString(), need.trimmed().isEmpty() ? "" : way.toStdString());
    if (needNames.size() > tables::maxNeeds)
        refuse(Tr::tr("A taxonomy can have at most %1 needs.").arg(tables::maxNeeds));
    const auto fields = needs::taxonomyFields();
    saveEditedTable(
        workspace, dataset, "taxonomy",
        {{{fields[0], columns[0].finish()}, {fields[1], columns[1].finish()}, {fields[2], columns[2].finish()}}});
}

Frame holidaysOf(const workspace::Dataset& dataset)
{
    return holidayFrame(readHolidays(dataset));
}

void changeHolidays(const workspace::Workspace& workspace, const QString& dataset, const std::vector<Holiday>& added,
                    const std::vector<Day>& removed)
{
    std::map<Day, Holiday> holidays = readHolidays(loadDataset(workspace, dataset));
    for (const Day day : removed)
        holidays.erase(day);
    for (const Holiday& holiday : added)
        holidays[holiday.day] = holiday;
    saveEditedTable(workspace, dataset, "holidays", holidayFrame(holidays));
}

} // namespace lifelens::browse
