#include "core/files.h"
#include "core/random.h"
#include "core/runs/run.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace lifelens::tests {

/// Whatever goes wrong, the message is clear, nothing acknowledged is lost, and the workspace opens.
/// LIFELENS_KILLS sets how many times a job is killed.
class FaultsTest : public QObject {
    Q_OBJECT

    static constexpr int rowsPerAppend = 3000;

    /// A command, and whether what it does has been done. The latter fails the test if it is half done.
    struct Task {
        QStringList arguments;
        std::function<bool()> isDone;
    };

    Scratch m_original;
    std::unique_ptr<Scratch> m_scratch;
    QByteArray m_predictions;
    QStringList m_places;
    int m_tasks = 0;

    QString folder() const { return m_scratch->workspace(); }
    std::int64_t events() const { return m_scratch->dataset("sample").requireTable("events").rows(); }

    QStringList files() const
    {
        QStringList paths;
        for (QDirIterator entry(folder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
            paths += QDir(folder()).relativeFilePath(entry.next());
        paths.removeIf([](const QString& path) { return path.startsWith("cache/"); });
        paths.sort();
        return paths;
    }

    Task importing()
    {
        const QString user = QString("new%1").arg(++m_tasks);
        QString csv = "user_id,time,category\n";
        for (int row = 0; row < rowsPerAppend; ++row)
            csv += QString("%1-%2,2024-03-01 12:00,Hostel\n").arg(user).arg(row);
        return {{"import", folder(), m_scratch->write("more.csv", csv.toUtf8()), "--data=sample", "--as=events",
                 "--append"},
                [this, user] {
                    const tables::WordCounts users =
                        countWords(m_scratch->dataset("sample").requireTable("events"), "user_id");
                    const auto added = std::ranges::count_if(users.words.words(), [&](const std::string& id) {
                        return id.starts_with(user.toStdString() + '-');
                    });
                    if (added != 0 && added != rowsPerAppend)
                        fail("Only a part of a file was imported.");
                    return added > 0;
                }};
    }

    Task training()
    {
        const QString name = QString("run %1").arg(++m_tasks);
        return {{"train", folder(), "places", "--data=sample", "--model=lightgbm", "--set=trees=20", "--name", name},
                [this, name] {
                    const std::vector<runs::Run> all = runs::listRuns(workspace::Workspace(folder()));
                    const auto run = std::ranges::find(all, name, &runs::Run::name);
                    if (run != all.end() && run->status == runs::Status::Running)
                        fail("A dead run is still said to be running.");
                    return run != all.end() && run->status == runs::Status::Finished;
                }};
    }

    Task reviewing()
    {
        const QString note = QString("note %1").arg(++m_tasks);
        return {{"review", folder(), "--run=flags", "--decide=closed", "--place", m_places[m_tasks % m_places.size()],
                 "--note", note},
                [this, note] {
                    return workspace::Workspace(folder())
                        .database()
                        .scalar("SELECT 1 FROM decisions WHERE note = ?", {note})
                        .isValid();
                }};
    }

    Task exporting()
    {
        const QString path = m_scratch->write(QString("out/%1.csv").arg(++m_tasks), "last week's");
        return {{"predict", folder(), "habit", "--out", path}, [this, path] {
                    if (readFile(path) != m_predictions && readFile(path) != "last week's")
                        fail("An export left half a file.");
                    return readFile(path) == m_predictions;
                }};
    }

    static auto makers()
    {
        return std::array{&FaultsTest::importing, &FaultsTest::training, &FaultsTest::reviewing,
                          &FaultsTest::exporting};
    }

    /// It passes its check, and holds no file that it does not name.
    void requireSound() const
    {
        const CliResult checked = runCli({"check", folder()});
        if (checked.exitCode != 0)
            fail(checked.err);
        QStringList named = workspace::Workspace(folder()).namedFiles() << "workspace.sqlite";
        named.sort();
        // SQLite leaves a journal that was killed before its header was whole, and ignores it.
        if (QStringList found = files(); found.removeOne("workspace.sqlite-journal"), found != named)
            fail("Files were left behind: " + found.join(u' '));
    }

    static std::function<void()> limit(int resource, rlim_t most)
    {
        return [=] {
            const rlimit both{most, most};
            setrlimit(resource, &both);
        };
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QString original = m_original.workspace();
        QCOMPARE(runCli({"sample", original, "--events=8000", "--places=1200"}).exitCode, 0);
        QCOMPARE(runCli({"train", original, "needs", "--data=sample", "--model=habit", "--name=habit"}).exitCode, 0);
        QCOMPARE(runCli({"train", original, "places", "--data=sample", "--model=recency", "--name=flags"}).exitCode, 0);
        runCli({"predict", original, "habit", "--out", m_original.path("habit.csv")});
        m_predictions = readFile(m_original.path("habit.csv"));
        for (const QString& line : runCli({"predict", original, "flags", "--out=-"}).out.split(u'\n').mid(1, 300))
            m_places += line.section(u',', 0, 0);
    }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        QCOMPARE(runCli({"backup", m_original.workspace(), "--out", folder()}).exitCode, 0);
    }

    void aJobKilledAtAnyMomentIsDoneOrNotDone()
    {
        const int wanted = qEnvironmentVariable("LIFELENS_KILLS", "16").toInt();
        Random random(1);
        std::vector<Task> done;
        std::array<double, 4> usualMicroseconds{};
        std::array<int, 4> killedWhenDone{};
        for (int kills = -4; kills < wanted;) {
            const std::size_t kind = (kills + 4) % 4;
            const Task task = std::invoke(makers().at(kind), this);
            QElapsedTimer clock;
            clock.start();
            // The first of each kind runs to its end, to learn how long it takes.
            const std::chrono::microseconds delay(std::lround(usualMicroseconds.at(kind) * random.uniform()));
            const CliResult result =
                runCli(task.arguments, {.killAfter = kills < 0 ? std::nullopt : std::optional(delay)});
            if (kills < 0)
                usualMicroseconds.at(kind) = static_cast<double>(clock.nsecsElapsed()) / 1000;
            QVERIFY2(result.exitCode <= 0, qPrintable(result.err));
            requireSound();
            QVERIFY(task.isDone() || result.out.isEmpty());
            if (task.isDone())
                done.push_back(task);
            killedWhenDone.at(kind) += result.exitCode < 0 && task.isDone() ? 1 : 0;
            kills += kills < 0 || result.exitCode < 0 ? 1 : 0;
        }
        QVERIFY(std::ranges::all_of(done, [](const Task& task) { return task.isDone(); }));
        qInfo("Killed %d jobs. Done all the same: %d imports, %d runs, %d decisions, %d exports.", wanted,
              killedWhenDone[0], killedWhenDone[1], killedWhenDone[2], killedWhenDone[3]);
    }

    void aFullDiskStopsAJobWithTheCause()
    {
        for (const auto make : makers()) {
            int refusals = 0;
            for (const rlim_t room : {0, 3'000, 30'000, 100'000}) {
                const Task task = std::invoke(make, this);
                const CliResult result = runCli(task.arguments, {.inChild = limit(RLIMIT_FSIZE, room)});
                QVERIFY2(result.exitCode == 0 || result.err.contains(QRegularExpression("Cannot (write|use) /")),
                         qPrintable(result.err));
                requireSound();
                QCOMPARE(task.isDone(), result.exitCode == 0);
                refusals += result.exitCode == 0 ? 0 : 1;
            }
            QVERIFY(refusals > 0);
        }
    }

    void aWorkerOutOfMemorySaysSo()
    {
        if (isSanitized)
            QSKIP("AddressSanitizer reserves more memory than any limit allows.");
        const CliResult result = runCli(
            {"train", folder(), "needs", "--data=sample", "--model=wide-deep", "--set=embedding=256", "--set=epochs=1"},
            {.inChild = limit(RLIMIT_DATA, 150 << 20)});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "not enough memory");
        requireSound();
    }

    void aReadOnlyWorkspaceIsReadAndNotWritten()
    {
        // Root would write anyway.
        const Conditions asOwner{.inChild = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }};
        const QStringList before = m_scratch->fingerprint();
        QProcess::execute("chmod", {"-R", "a-w", folder()});
        const auto restore = qScopeGuard([this] { QProcess::execute("chmod", {"-R", "u+w", folder()}); });
        for (const QStringList& reading :
             {exporting().arguments, QStringList{"check", folder()}, QStringList{"quotas", folder(), "--data=sample"},
              QStringList{"backup", folder()}}) {
            const CliResult result = runCli(reading, asOwner);
            QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        }
        for (const Task& writing : {importing(), training(), reviewing()})
            VERIFY_CONTAINS(runCli(writing.arguments, asOwner).err, QRegularExpression("Permission denied|readonly"));
        QCOMPARE(m_scratch->fingerprint(), before);
    }

    void aMovedWorkspaceIsWhole()
    {
        const QString moved = m_scratch->path("在 another place");
        QVERIFY(QDir().rename(folder(), moved));
        QCOMPARE(runCli({"check", moved}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"runs", folder()}).err, "There is no workspace");
        QCOMPARE(runCli({"apply", moved, "habit", "--data=sample"}).exitCode, 0);
    }

    void aHalfCopiedWorkspaceSaysWhatItLacks()
    {
        const QString catalogue = folder() + "/workspace.sqlite";
        const QByteArray whole = readFile(catalogue);
        for (const auto& [size, cause] : {std::pair(whole.size() / 2, "malformed"), std::pair(0LL, "is empty")}) {
            writeFile(catalogue, bytesOf(whole.left(size)));
            const QStringList before = m_scratch->fingerprint();
            VERIFY_CONTAINS(runCli({"check", folder()}).err, cause);
            VERIFY_CONTAINS(runCli(importing().arguments).err, cause);
            QCOMPARE(m_scratch->fingerprint(), before);
        }
        QFile::remove(catalogue);
        VERIFY_CONTAINS(runCli(importing().arguments).err, "no workspace.sqlite");

        writeFile(catalogue, bytesOf(whole));
        QDir(folder() + "/runs").removeRecursively();
        VERIFY_CONTAINS(runCli({"check", folder()}).err, "It is of the run “habit”");
        VERIFY_CONTAINS(runCli(exporting().arguments).err, "missing or damaged");
        VERIFY_CONTAINS(runCli({"backup", folder()}).err, "has all that could be read");
        for (const char* run : {"habit", "flags"})
            QCOMPARE(runCli({"delete", folder(), "--run", run}).exitCode, 0);
        requireSound();
    }

    void aDamagedTableIsNeverReadAsOtherRows()
    {
        const tables::Table table = m_scratch->dataset("sample").requireTable("users");
        const QString path = table.parts.front().path;
        const QByteArray whole = readFile(path);
        const QString expected = m_scratch->csvOf("users", "sample");
        Random random(2);
        int noticed = 0;
        for (int trial = 0; trial < 300; ++trial) {
            QByteArray damaged = whole;
            damaged[random.below(static_cast<int>(whole.size()))] ^= static_cast<char>(1 << random.below(8));
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(damaged) == whole.size());
            try {
                QVERIFY(m_scratch->csvOf("users", "sample") == expected);
            } catch (const Error& error) {
                VERIFY_CONTAINS(error.message(), path + " is missing or damaged");
                ++noticed;
            }
        }
        QVERIFY(noticed > 100);

        QFile::remove(path);
        VERIFY_CONTAINS(runCli({"check", folder()}).err, "It is of the table users in “sample”: import that again");
        const QString again = m_scratch->write("users.csv", expected.toUtf8());
        QCOMPARE(runCli({"import", folder(), again, "--data=sample", "--as=users"}).exitCode, 0);
        QCOMPARE(runCli({"train", folder(), "needs", "--data=sample", "--model=habit"}).exitCode, 0);
    }

    void aNewerWorkspaceIsRefusedUntouched()
    {
        workspace::Workspace(folder()).database().run("PRAGMA user_version = 999");
        const QStringList before = m_scratch->fingerprint();
        for (const auto make : makers())
            VERIFY_CONTAINS(runCli(std::invoke(make, this).arguments).err, "A newer Lifelens saved");
        QCOMPARE(m_scratch->fingerprint(), before);
    }

    void aBackupReplacesNothing()
    {
        VERIFY_CONTAINS(runCli({"backup", m_original.workspace(), "--out", folder()}).err, "already there");
        VERIFY_CONTAINS(runCli({"backup", folder(), "--out", folder() + "/cache/copy"}).err, "inside");
        const QString cut = m_scratch->path("cut short");
        QVERIFY(runCli({"backup", folder(), "--out", cut}, {.inChild = limit(RLIMIT_FSIZE, 50'000)}).exitCode == 1);
        QCOMPARE(QDir(m_scratch->path({})).entryList({"cut*"}), QStringList());
        QCOMPARE(events(), m_original.dataset("sample").requireTable("events").rows());
    }
};

LIFELENS_TEST(FaultsTest)

} // namespace lifelens::tests

#include "faults_test.moc"
