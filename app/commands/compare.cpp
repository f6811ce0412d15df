#include "app/commands/compare.h"

#include "core/experiments/findings.h"
#include "core/tables/export.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

QString frameText(const tables::Frame& frame)
{
    std::vector<QStringList> rows(frame.rows() + 1);
    for (const tables::Column& column : frame.columns) {
        rows.front() += toQString(column.field.name);
        for (std::size_t row = 0; row < frame.rows(); ++row)
            rows[row + 1] += column.text(row);
    }
    return textTable(rows);
}

QJsonObject estimateJson(const experiments::Estimate& estimate)
{
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

QJsonObject comparisonJson(const experiments::Comparison& comparison)
{
    QJsonArray entrants;
    QJsonArray all;
    for (std::size_t index = 0; index < comparison.entrants.size(); ++index) {
        QJsonArray names;
        for (const runs::Run& run : comparison.entrants[index].runs) {
            names += run.name;
            all += run.name;
        }
        QJsonObject values;
        QJsonObject differences;
        for (std::size_t criterion = 0; criterion < comparison.criteria.size(); ++criterion) {
            values[comparison.criteria[criterion].key] = estimateJson(comparison.contests[criterion].values[index]);
            differences[comparison.criteria[criterion].key] =
                estimateJson(comparison.contests[criterion].differences[index]);
        }
        entrants += QJsonObject{{"runs", names},
                                {"metrics", values},
                                {"differences", differences},
                                {"verdict", verdictOf(comparison, index)}};
    }
    return {{"runs", all},
            {"entrants", entrants},
            {"rows", static_cast<qint64>(comparison.contests.front().rows)},
            {"on_common_rows", comparison.isOnCommonRows}};
}

} // namespace

void showComparison(Console& console, const workspace::Workspace& workspace, const std::vector<runs::Run>& runs,
                    const ComparisonOutput& output, const Progress& progress)
{
    experiments::Comparison comparison;
    try {
        comparison = experiments::compare(workspace, runs, output.onCommonRows, progress);
    } catch (const experiments::DifferentRows& error) {
        refuse(Tr::tr("%1 (use --common-rows).").arg(error.message().chopped(1)));
    }
    if (!output.out.isEmpty())
        exportFrame(figuresTable(comparison), output.out);
    QStringList paragraphs{frameText(resultsTable(comparison)), basisOf(comparison)};
    if (comparison.entrants.size() > 1)
        paragraphs.back() += u' ' + Tr::tr("A star marks a clear difference from the reference.");
    if (const tables::Frame differences = differencesTable(comparison);
        output.listsDifferences && differences.rows() > 0)
        paragraphs += frameText(differences);
    console.showResult(paragraphs.join("\n\n"), comparisonJson(comparison));
}

void addCompare(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        QStringList runs;
        ComparisonOutput output{.listsDifferences = true};
    };
    const Command<Arguments> command(program, "compare",
                                     Tr::tr("Compare runs with the first, with intervals and a verdict."),
                                     [&](Arguments& given) {
                                         console.writesTo(given.output.out);
                                         const workspace::Workspace workspace(given.workspace);
                                         std::vector<runs::Run> runs;
                                         for (const QString& name : given.runs)
                                             runs.push_back(runs::finishedRun(workspace, name));
                                         showComparison(console, workspace, runs, given.output, console.progress());
                                     });
    command.workspace(command->workspace);
    command
        .option("runs", command->runs, Tr::tr("The runs; those that differ only in their seeds count as their mean."))
        ->required();
    command.flag("--common-rows", command->output.onCommonRows,
                 Tr::tr("Score them on the test rows that they all have."));
    command.out(command->output.out)->description(help(Tr::tr("Also write every figure, by slice too, as a table.")));
}

} // namespace lifelens::app
