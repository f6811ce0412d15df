#include "core/reports/provenance.h"

#include "core/reports/library.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::reports {
namespace {

void addTables(charts::Sheet& sheet, std::set<qint64>& listed, const QString& name, const workspace::Dataset& tables)
{
    constexpr qsizetype digestLength = 8;
    for (const auto& [kind, version] : tables.versions) {
        if (!listed.insert(version.id).second)
            continue;
        const tables::Profile profile = version.table.profile();
        const validation::DateRange days = validation::findDateRange(profile.rowsByDay);
        sheet.rows.push_back({name,
                              toQString(kind),
                              {static_cast<double>(profile.rows), charts::Unit::Count},
                              days.isEmpty() ? charts::Cell() : charts::Cell(days.first),
                              days.isEmpty() ? charts::Cell() : charts::Cell(days.last),
                              version.table.digest().left(digestLength)});
    }
}

QString settingsText(const QJsonObject& settings)
{
    QStringList parts;
    for (const QString& key : settings.keys()) {
        if (const QString value = settings[key].toVariant().toString(); !value.isEmpty())
            parts += key + u'=' + value;
    }
    return parts.join(", ");
}

} // namespace

std::vector<charts::Sheet> provenanceOf(Library& current, const Report& report)
{
    charts::Sheet tables{Tr::tr("Datasets"),
                         Tr::tr("Each table as it was read"),
                         {{Tr::tr("Dataset"), Tr::tr("Table"), Tr::tr("Rows"), Tr::tr("First day"), Tr::tr("Last day"),
                           Tr::tr("Digest")}}};
    charts::Sheet runs{
        Tr::tr("Runs"), {}, {{Tr::tr("Run"), Tr::tr("Model"), Tr::tr("Seed"), Tr::tr("Made on"), Tr::tr("Result")}}};
    charts::Sheet settings{Tr::tr("Settings"), {}, {{Tr::tr("Run"), Tr::tr("Settings")}}};
    charts::Sheet measures{Tr::tr("Measures"), {}, {{Tr::tr("Measure"), Tr::tr("What it means")}}};
    std::vector<charts::Sheet> validations;
    std::set<QString> listedStudies;
    std::set<qint64> listedTables;
    std::set<qint64> listedRuns;
    for (const Item& item : report.items) {
        // An item whose dataset or run is gone says so itself.
        unlessRefused([&] {
            const Library& library = current.openSnapshot(item.recipe);
            if (item.recipe.runs.empty() && !item.kept)
                addTables(tables, listedTables, cube::sourceText(library.dataset(item.recipe), nullptr),
                          library.dataset(item.recipe));
            for (std::size_t which = 0; which < item.recipe.runs.size(); ++which) {
                const runs::Run& run = library.run(item.recipe, which);
                if (!listedRuns.insert(run.id).second)
                    continue;
                workspace::Dataset inputs = inputsOf(library.workspace(), run);
                inputs.isSimulated = run.details["simulated"].toBool();
                addTables(tables, listedTables, cube::sourceText(inputs, nullptr), inputs);
                runs.rows.push_back({run.name,
                                     run.model,
                                     {static_cast<double>(run.seed), charts::Unit::Count, QString::number(run.seed)},
                                     charts::Cell(toDay(run.createdAt.toLocalTime().date())),
                                     runs::headline(run)});
                settings.rows.push_back({run.name, settingsText(run.settings)});
                validations.emplace_back(run.getValidationReport().toSheet()).subtitle =
                    Tr::tr("Run %1").arg(inQuotes(run.name));
                if (!listedStudies.insert(run.study).second)
                    continue;
                for (const auto& [key, label, help] : runs::studyNamed(run.study).headlineMetrics) {
                    if (run.metrics.contains(key))
                        measures.rows.push_back({label, help});
                }
            }
        });
    }
    std::vector<charts::Sheet> sheets{tables, runs, measures, settings};
    sheets.insert(sheets.begin() + 2, validations.begin(), validations.end());
    std::erase_if(sheets, [](const charts::Sheet& sheet) { return sheet.rows.size() == 1; });
    return sheets;
}

} // namespace lifelens::reports
