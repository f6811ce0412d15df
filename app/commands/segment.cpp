#include "core/stages/segment.h"

#include "app/commands/commands.h"
#include "core/tables/export.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct SegmentArguments {
    QString workspace;
    QString run;
    QString enters;
    QString isIn;
    QString month;
    double percent = 100 * stages::Segment().threshold;
    QString out;
};

void runSegment(Console& console, const SegmentArguments& given)
{
    using Rule = stages::Segment::Rule;
    console.writesTo(given.out);
    const stages::Results results(workspace::Workspace(given.workspace), given.run);
    const QString stage = given.enters + given.isIn;
    const stages::Segment segment{
        given.enters.isEmpty() ? Rule::IsIn : Rule::Enters, results.stages().named(stage.toStdString()),
        given.month.isEmpty() ? results.months.last + 1 : parseMonth(given.month), given.percent / 100};
    if (segment.stage == stages::noStage)
        refuse(Tr::tr("Give --enters or --in one of the run's stages: %1.")
                   .arg(results.run.details["stages"].toVariant().toStringList().join(", ")));
    const auto members = membersOf(results, segment, console.progress().stage(0, 1, Tr::tr("Following households")));
    exportFrame(membersFrame(results, segment, members), given.out);
    console.showResult(Tr::tr("Households written: %1.").arg(countText(std::ssize(members))),
                       {{"rows", static_cast<qint64>(members.size())}, {"out", given.out}});
}

} // namespace

void addSegment(CLI::App& program, Console& console)
{
    const Command<SegmentArguments> command(program, "segment",
                                            Tr::tr("List the known households that enter a stage, or are in it."),
                                            [&](const SegmentArguments& given) { runSegment(console, given); });
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The stages run."))->required();
    CLI::Option* enters =
        command.option("--enters", command->enters, Tr::tr("Those whose chance of it first reaches --at-least."));
    enters->type_name("STAGE");
    command.option("--in", command->isIn, Tr::tr("Those whose chance of it is --at-least."))
        ->type_name("STAGE")
        ->excludes(enters);
    command.option("--month", command->month, Tr::tr("The month after the run's last by default."))
        ->type_name("YYYY-MM");
    command.option("--at-least", command->percent, Tr::tr("The chance, in per cent."))
        ->check(CLI::Range(1.0, 100.0))
        ->capture_default_str();
    command.out(command->out)->required();
}

} // namespace lifelens::app
