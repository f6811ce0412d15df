#include "app/commands/commands.h"
#include "core/text.h"
#include "core/upkeep/backup.h"

namespace lifelens::app {
namespace {

void requireSound(const upkeep::Checked& checked, const QString& heading)
{
    constexpr qsizetype mostShown = 10;
    if (checked.problems.isEmpty())
        return;
    QStringList lines = QStringList(heading) + checked.problems.mid(0, mostShown);
    if (checked.problems.size() > mostShown)
        lines += Tr::tr("Further problems: %1.").arg(countText(checked.problems.size() - mostShown));
    fail(lines.join(u'\n'));
}

} // namespace

void addCheck(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "check", Tr::tr("Read everything in a workspace, and name what is missing or damaged."),
        [&](const TableArguments& given) {
            const upkeep::Checked checked =
                upkeep::checkWorkspace(workspace::Workspace(given.workspace), console.progress());
            requireSound(checked, Tr::tr("The workspace is damaged."));
            console.showResult(Tr::tr("The workspace is sound. Files read: %1.").arg(countText(checked.files)),
                               {{"files", static_cast<qint64>(checked.files)}});
        });
    command.workspace(command->workspace);
}

void addBackup(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "backup", Tr::tr("Copy a workspace, even while it is in use, and check the copy."),
        [&](const TableArguments& given) {
            const workspace::Workspace workspace(given.workspace);
            const QString folder = given.out.isEmpty() ? upkeep::usualBackupFolder(workspace) : given.out;
            requireSound(upkeep::backUp(workspace, folder, console.progress()),
                         Tr::tr("The backup in %1 has all that could be read, but it is damaged.").arg(folder));
            console.showResult(Tr::tr("Backed up to %1.").arg(folder), {{"folder", folder}});
        });
    command.workspace(command->workspace);
    command.out(command->out)
        ->description(help(Tr::tr("A new folder; by default one beside the workspace.")))
        ->type_name("FOLDER");
}

} // namespace lifelens::app
