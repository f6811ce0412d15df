#include "core/files.h"
#include "core/runs/run.h"
#include "tests/support/order_log.h"
#include "tests/support/test.h"
#include "tests/support/town.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace lifelens::tests {

/// No command destroys the workspace's files or the analyst's work, or reports success after a failed write.
class DataSafetyTest : public QObject {
    Q_OBJECT

    Scratch m_original;
    std::unique_ptr<Scratch> m_scratch;

    CliResult runOnWorkspace(const QString& command, const QStringList& options,
                             const Conditions& conditions = {}) const
    {
        return runCli(QStringList{command, m_scratch->workspace()} + options, conditions);
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_original.importCsv("events", OrderLog{.ordersPerDay = 20}.toCsv());
        Town().importInto(m_original);
        runCommand(m_original, "train", {"needs", "--data=d", "--model=habit", "--name=habit"});
        runCommand(m_original, "train", {"places", "--data=d", "--model=recency", "--name=flags"});
    }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        runCommand(m_original, "backup", {"--out", m_scratch->workspace()});
    }

    void outputIntoAWorkspacesOwnFilesIsRefused()
    {
        const QString workspace = m_scratch->workspace();
        const QString partPath = m_scratch->dataset().requireTable("events").parts.front().path;
        QVERIFY(QFile::link(workspace + "/workspace.sqlite", m_scratch->path("link.csv")));
        QVERIFY(QFile::link(workspace + "/runs", m_scratch->path("linked")));
        const QStringList before = m_scratch->fingerprint();
        for (const QString& path :
             QStringList{workspace + "/workspace.sqlite", workspace + "/workspace.sqlite-journal", partPath,
                         workspace + "/../ws/cache/new.csv", m_scratch->path("link.csv"),
                         m_scratch->path("linked/new.csv"), m_original.workspace() + "/workspace.sqlite"}) {
            for (const CliResult& result :
                 {runCli({"model", "export", workspace, "habit", "--out", path}),
                  runOnWorkspace("predict", {"habit", "--out", path}), runOnWorkspace("backup", {"--out", path}),
                  runWindow({"export", workspace, "--chart=needs-day", "--out", path})}) {
                QCOMPARE(result.exitCode, 2);
                VERIFY_CONTAINS(result.err, "inside the files of the workspace");
            }
        }
        VERIFY_CONTAINS(runWindow({"report", workspace, "--study=needs", "--out", workspace + "/runs/r.html"}).err,
                        "inside the files of the workspace");
        QCOMPARE(m_scratch->fingerprint(), before);
        QCOMPARE(runOnWorkspace("predict", {"habit", "--out", workspace + "/runs.csv"}).exitCode, 0);
    }

    void decisionsOutliveTheRunsAndNeedTheirOwnConfirmation()
    {
        const QString note = "moved \uffff away";
        runCommand(*m_scratch, "review", {"--place=p5", "--decide=closed", "--note", note});
        for (const char* run : {"flags", "habit"})
            runCommand(*m_scratch, "delete", {"--run", run});
        const CliResult refused = runOnWorkspace("delete", {"--data=d", "--with-runs"});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.err, "--with-decisions");
        VERIFY_CONTAINS(runCommand(*m_scratch, "review", {"--log", "--out=-"}).out, "p5,expired,closed," + note);
        runCommand(*m_scratch, "delete", {"--data=d", "--with-decisions"});
        QCOMPARE(datasetNames(workspace::Workspace(m_scratch->workspace())), QStringList());
    }

    void aCommitIsSyncedWithItsDirectory()
    {
        constexpr int synchronousExtra = 3;
        QCOMPARE(workspace::Workspace(m_scratch->workspace()).database().scalar("PRAGMA synchronous").toInt(),
                 synchronousExtra);
    }

    void aFullDiskIsReportedAndStillAllowsDeletion()
    {
        // A small file system that exists only in the script's own mount namespace.
        const QString script = R"(
            mount -t tmpfs -o size=4m none "$2" || exit
            "$1" backup "$3" --out "$2/ws"
            fill() { cat /dev/zero >>"$2/filler" 2>/dev/null; }
            fill "$@"; "$1" annotate "$2/ws" habit note; echo "annotate=$?"
            fill "$@"; "$1" train "$2/ws" needs --data=d --model=habit; echo "train=$?"
            fill "$@"; "$1" delete "$2/ws" --run habit; echo "run=$?"
            fill "$@"; "$1" delete "$2/ws" --data d --as events; echo "table=$?"
            fill "$@"; "$1" delete "$2/ws" --data d --with-runs; echo "dataset=$?"
            "$1" check "$2/ws"; echo "check=$?")";
        QVERIFY(QDir().mkdir(m_scratch->path("disk")));
        const CliResult result = runProgram(
            "unshare", {"-rm", "sh", "-c", script, "sh", cliPath(), m_scratch->path("disk"), m_original.workspace()});
        if (result.out.isEmpty() && !result.err.contains("lifelens"))
            QSKIP("This system allows no private mount namespace.");
        QCOMPARE(result.out.split(u'\n').filter("="),
                 QStringList({"annotate=1", "train=1", "run=0", "table=0", "dataset=0", "check=0"}));
        QVERIFY2(result.err.count(QRegularExpression("disk is full|No space left on device")) == 2,
                 qPrintable(result.err));
    }

    void aFailedWriteToStandardOutputExitsWithOne()
    {
        const Conditions fullOutput{.inChild = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); }};
        for (const CliResult& result :
             {runOnWorkspace("runs", {}, fullOutput), runOnWorkspace("runs", {"--json"}, fullOutput),
              runOnWorkspace("predict", {"habit", "--out=-"}, fullOutput), runCli({"--version"}, fullOutput),
              runWindow({"export", "--list"}, fullOutput), runWindow({"--version"}, fullOutput)}) {
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.err, "Cannot write to standard output");
        }
    }

    void aReadOnlyWorkspaceExplainsAndScores()
    {
        const std::vector<QStringList> commands{{"explain", "habit"},
                                                {"explain", "flags", "--place=p5"},
                                                {"features", "habit", "--out=-"},
                                                {"features", "flags", "--out=-"},
                                                {"predict", "habit", "--data=d", "--out=-"},
                                                {"predict", "flags", "--data=d", "--out=-"}};
        QStringList expected;
        for (const QStringList& command : commands)
            expected += runCommand(*m_scratch, command.front(), command.mid(1)).out;
        QProcess::execute("chmod", {"-R", "a-w", m_scratch->workspace()});
        const auto restore = qScopeGuard([this] { QProcess::execute("chmod", {"-R", "u+w", m_scratch->workspace()}); });
        // Root would write anyway.
        const Conditions asOwner{.inChild = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }};
        for (const QStringList& command : commands)
            QVERIFY(requireSuccess(runOnWorkspace(command.front(), command.mid(1), asOwner)).out ==
                    expected.takeFirst());
    }

    void runsThatNameARenamedRunFollowIt()
    {
        const Scratch scratch;
        runCommand(scratch, "sample", {"--events=24000"});
        runCommand(scratch, "train", {"stages", "--data=sample", "--name=old"});
        runCommand(scratch, "train", {"needs", "--data=sample", "--model=habit", "--name=n", "--set=stages_run=old"});
        runCommand(scratch, "apply", {"old", "--data=sample", "--name=child"});
        runCommand(scratch, "rename", {"--run=old", "--to=it's \"new\""});
        const QJsonObject retrained =
            runCommand(scratch, "train", {"needs", "--data=sample", "--like=n", "--json"}).json();
        QCOMPARE(retrained["settings"]["stages_run"].toString(), "it's \"new\"");
        QCOMPARE(
            runs::finishedRun(workspace::Workspace(scratch.workspace()), "child").details.value("parent").toString(),
            "it's \"new\"");
    }

    void nanIsNotAThreshold()
    {
        const QStringList before = m_scratch->fingerprint();
        for (const QString option : {"--review-from", "--expired-from", "--target"}) {
            for (const char* value : {"=nan", "=-NaN"}) {
                const CliResult result = runOnWorkspace("review", {option + value});
                QCOMPARE(result.exitCode, 2);
                VERIFY_CONTAINS(result.err, "not a finite number");
            }
        }
        QCOMPARE(m_scratch->fingerprint(), before);
    }

    void tooManyAreasDisableOnlyChartsByArea()
    {
        const Scratch scratch;
        QString csv = "user_id,time,need,area\n";
        for (int order = 0; order < 61'000; ++order)
            csv += QString("u%1,%2,%3,a%4\n")
                       .arg(order % 500)
                       .arg(formatOrderTime(0, 60 * order), orderLogNeeds.at(order % 3))
                       .arg(order);
        scratch.importCsv("events", csv.toUtf8());
        const auto exportChart = [&](const QStringList& options) {
            return runWindow(QStringList{"export", scratch.workspace()} + options);
        };
        QCOMPARE(requireSuccess(exportChart({"--chart=needs-day", "--out=-"})).out.count(u'\n'), 25);
        // These two read the cached cube.
        VERIFY_CONTAINS(exportChart({"--chart=needs-day", "--where=area=a1", "--out=-"}).err, "over 60,000 values");
        requireSuccess(exportChart({"--chart=needs-areas", "--out", scratch.path("areas.svg")}));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(scratch.path("areas.svg"))), "60,000");
        requireSuccess(runWindow({"report", scratch.workspace(), "--study=needs", "--out", scratch.path("r.html")}));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(scratch.path("r.html"))), "61,000 orders");
    }
};

LIFELENS_TEST(DataSafetyTest)

} // namespace lifelens::tests

#include "data_safety_test.moc"
