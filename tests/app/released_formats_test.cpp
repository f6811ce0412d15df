#include "core/files.h"
#include "core/runs/run.h"
#include "tests/support/order_log.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <linux/capability.h>
#include <sys/prctl.h>

namespace lifelens::tests {

/// Each folder of tests/formats is a simulated workspace as a release saved it, and is never made again.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static void requireAlike(const QString& csv, const QString& expectedCsv)
    {
        static const QRegularExpression separator("[,\n]");
        const QStringList cells = csv.split(separator);
        const QStringList expected = expectedCsv.split(separator);
        QVERIFY(expected.size() > 300);
        QCOMPARE(cells.size(), expected.size());
        for (qsizetype cell = 0; cell < cells.size(); ++cell) {
            // Another processor rounds otherwise.
            const bool isNear =
                expected[cell].toDouble() != 0 && std::abs(cells[cell].toDouble() - expected[cell].toDouble()) < 1e-4;
            QVERIFY2(isNear || cells[cell] == expected[cell], qPrintable(cells[cell] + " for " + expected[cell]));
        }
    }

private Q_SLOTS:
    void aSavedWorkspaceOpensWholeAndItsModelsScoreAsTheyDid_data()
    {
        QTest::addColumn<QString>("saved");
        for (const QFileInfo& folder :
             QDir(sourcePath("tests/formats")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

    void aSavedWorkspaceOpensWholeAndItsModelsScoreAsTheyDid()
    {
        QFETCH(QString, saved);
        const Scratch scratch;
        const QString folder = scratch.workspace();
        QCOMPARE(QProcess::execute("cp", {"-r", saved, folder}), 0);
        QCOMPARE(runCli({"check", folder}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"review", folder, "--log", "--out=-"}).out, "expired,moved,Now across the road");
        VERIFY_CONTAINS(runCli({"runs", folder}).out, "The one for Mondays");
        VERIFY_CONTAINS(runCli({"quotas", folder, "neon"}).out, "80%");
        const QString page = scratch.path("report.html");
        QCOMPARE(runWindow({"report", folder, "--name=Weekly", "--out", page}).err, "");
        VERIFY_CONTAINS(QString::fromUtf8(readFile(page)), "Evenings, for the record");
        QCOMPARE(runWindow({"export", folder, "--chart=needs-hours", "--view=Evenings", "--out=-"}).exitCode, 0);

        const std::vector<runs::Run> runs = runs::listRuns(workspace::Workspace(folder));
        QVERIFY(runs.size() >= 3);
        for (const runs::Run& run : runs) {
            // A run's model file is also what `model export` wrote.
            const QString brought = run.name + " again";
            QCOMPARE(runCli({"model", "import", folder, run.modelPath, "--name", brought}).exitCode, 0);
            requireAlike(runCli({"predict", folder, brought, "--data=sample", "--out=-"}).out,
                         runCli({"predict", folder, run.name, "--out=-"}).out);
        }
    }

    void aFormatOneRunKeepsItsMeaningAndItsRetrainingDoesNot()
    {
        const Scratch scratch;
        QCOMPARE(QProcess::execute("cp", {"-r", sourcePath("tests/formats/1"), scratch.workspace()}), 0);
        const runs::Run old = runs::finishedRun(workspace::Workspace(scratch.workspace()), "neon");
        QCOMPARE(old.settings["location"], "order");
        QCOMPARE(old.settings["session_gap"], 0);
        const QString exported = scratch.path("model.safetensors");
        requireSuccess(runCli({"model", "export", scratch.workspace(), "neon", "--out", exported}));
        QCOMPARE(runs::ModelFile::readId(exported), runs::ModelFile::readId(old.modelPath));

        const QJsonObject retrained =
            runCommand(scratch, "train", {"needs", "--data=sample", "--like=neon", "--name=new", "--json"}).json();
        QCOMPARE(retrained["settings"]["location"], "previous");
        QCOMPARE(retrained["settings"]["session_gap"], 30);
        VERIFY_CONTAINS(runCommand(scratch, "quotas", {"new"}).out, "Weights, as set: Model 80%");
    }

    void aReadOnlyFormatOneWorkspaceOpensUntouched()
    {
        const Scratch scratch;
        QCOMPARE(QProcess::execute("cp", {"-r", sourcePath("tests/formats/1"), scratch.workspace()}), 0);
        const QStringList before = scratch.fingerprint();
        QProcess::execute("chmod", {"-R", "a-w", scratch.workspace()});
        const auto restore = qScopeGuard([&] { QProcess::execute("chmod", {"-R", "u+w", scratch.workspace()}); });
        // Root would write anyway.
        const Conditions asOwner{.inChild = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }};
        VERIFY_CONTAINS(runCli({"quotas", scratch.workspace(), "neon"}, asOwner).out, "80%");
        requireSuccess(
            runWindow({"report", scratch.workspace(), "--name=Weekly", "--out", scratch.path("r.html")}, asOwner));
        VERIFY_CONTAINS(runCli({"annotate", scratch.workspace(), "neon", "lost"}, asOwner).err, "readonly");
        QCOMPARE(scratch.fingerprint(), before);
    }
};

LIFELENS_TEST(ReleasedFormatsTest)

} // namespace lifelens::tests

#include "released_formats_test.moc"
