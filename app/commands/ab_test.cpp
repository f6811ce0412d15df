#include "core/quotas/ab_test.h"

#include "app/commands/commands.h"
#include "core/quotas/text_tables.h"
#include "core/tables/export.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct AbArguments : TableArguments {
    QString control;
    QStringList split;
    bool byNeed = false;
    bool saves = false;
};

quotas::AbDesign changedDesign(quotas::AbDesign design, const AbArguments& given, const quotas::AbTotals& totals)
{
    if (!given.control.isEmpty())
        design.control = totals.buckets[totals.bucketNamed(given.control)];
    if (given.split.isEmpty())
        return design;
    design.split.clear();
    for (const QString& assignment : given.split) {
        const auto [bucket, share] = quotas::parseAssignment(assignment);
        design.split[totals.buckets[totals.bucketNamed(bucket)]] = share;
    }
    for (const QString& bucket : totals.buckets) {
        if (design.split[bucket] == 0)
            refuse(Tr::tr("The split gives the bucket %1 no share; give --split once for each bucket.")
                       .arg(inQuotes(bucket)));
    }
    return design;
}

QJsonObject abJson(const quotas::AbTotals& totals, const quotas::AbReport& report)
{
    QJsonObject users;
    for (qsizetype bucket = 0; bucket < totals.buckets.size(); ++bucket)
        users[totals.buckets[bucket]] = totals.users[bucket];
    QJsonArray results;
    for (const auto& [metric, need, bucket, control, treated, lift] : report.results)
        results += QJsonObject{{"need", need.isEmpty() ? QJsonValue() : need},
                               {"metric", metric.key},
                               {"bucket", bucket},
                               {"control_total", control.amount},
                               {"bucket_total", treated.amount},
                               {"control_value", control.value()},
                               {"bucket_value", treated.value()},
                               {"lift", lift.value},
                               {"low", lift.low},
                               {"high", lift.high}};
    return {{"control", report.control},
            {"users", users},
            {"crossovers", static_cast<qint64>(totals.crossovers)},
            {"split_p_value", report.splitPValue},
            {"fits_split", report.fitsSplit},
            {"warnings", QJsonArray::fromStringList(report.warnings)},
            {"results", results}};
}

void runAbTest(const AbArguments& given, Console& console)
{
    console.writesTo(given.out);
    const workspace::Workspace workspace(given.workspace);
    const workspace::Dataset dataset = loadDataset(workspace, given.dataset);
    const quotas::AbTotals totals = quotas::sumAbTest(dataset.requireTable("ab-test"));
    const quotas::AbDesign design = changedDesign(quotas::loadAbDesign(workspace, dataset.name), given, totals);
    const quotas::AbReport report = analyse(totals, design);
    if (!given.out.isEmpty())
        exportFrame(report.table(), given.out);
    if (given.saves)
        saveAbDesign(workspace, dataset.name, design);

    QStringList paragraphs = report.warnings;
    if (dataset.isSimulated)
        paragraphs += Tr::tr("This experiment is simulated.");
    paragraphs += {bucketsText(totals, report), textTable(textsOf(abRows(report, {})))};
    for (const QString& need : given.byNeed ? totals.needs : QStringList())
        paragraphs += need + u'\n' + textTable(textsOf(abRows(report, need)));
    console.showResult(paragraphs.join("\n\n"), abJson(totals, report));
}

} // namespace

void addAbTest(CLI::App& program, Console& console)
{
    const Command<AbArguments> command(program, "ab-test", Tr::tr("Show an experiment's lifts, with their intervals."),
                                       [&](AbArguments& given) { runAbTest(given, console); });
    command.workspace(command->workspace);
    command.dataset(command->dataset)->required();
    command.option("--control", command->control, Tr::tr("The bucket that the others are compared with."))
        ->type_name("BUCKET");
    command
        .option("--split", command->split,
                Tr::tr("A bucket's intended share, such as control=90. By default they are equal."))
        ->type_name("BUCKET=SHARE");
    command.flag("--by-need", command->byNeed, Tr::tr("Show each need too. --out and --json always have them."));
    command.flag("--save", command->saves, Tr::tr("Keep the control and the split, for the window and for next time."));
    command.out(command->out);
}

} // namespace lifelens::app
