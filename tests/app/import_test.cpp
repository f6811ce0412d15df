#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QProcess>

#include <sys/resource.h>

namespace lifelens::app {

using tests::CliResult;
using tests::runCli;

class ImportTest : public QObject {
    Q_OBJECT

    QStringList command(const QString& name, const QString& kind, const QStringList& more = {}) const
    {
        return QStringList{name, m_scratch->workspace(), "--data", "d", "--as", kind} + more;
    }

    /// Each file becomes a part of its own, so that an import has many moments to die in.
    QStringList manyFiles(int count, int rowsEach) const
    {
        QStringList paths;
        for (int file = 0; file < count; ++file) {
            QByteArray csv = "user_id,time,need\n";
            for (int row = 0; row < rowsEach; ++row)
                csv += QByteArray::number(file * rowsEach + row) + ",2024-01-02 08:00,food\n";
            paths += m_scratch->write(QString("%1.csv").arg(file), csv);
        }
        return paths;
    }

    QStringList startWithOneEvent() const
    {
        m_scratch->importCsv("events", "user_id,time,need\nfirst,2024-01-02 08:00,food");
        return m_scratch->fingerprint();
    }

    std::optional<tests::Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void aTableGoesInAndComesOutWhateverTheMachinesZone()
    {
        // The clocks of New York skipped this hour.
        const QString file = m_scratch->write("a.csv", "who;when;need\n007;10/3/2024 2:30;food\n8;30/2/2024;food");
        qputenv("TZ", "America/New_York");
        const CliResult imported = runCli(
            command("import", "events",
                    {file, "--map=user_id=who", "--map=time=when", "--date-order=dmy", "--skip-bad-rows", "--json"}));
        qunsetenv("TZ");
        QCOMPARE(imported.exitCode, 0);
        QCOMPARE(imported.json()["rows_read"], 2);
        QCOMPARE(imported.json()["rows_rejected"], 1);
        QCOMPARE(runCli(command("table", "events", {"--out", "-"})).out,
                 "user_id,time,need\n007,2024-03-10 02:30:00,food\n");
        VERIFY_CONTAINS(runCli(command("table", "events", {"--out", "-", "--rejected"})).out, "a.csv,3,when,30/2/2024");
    }

    void aRequestsArgumentsDoTheSameAsTheRequest()
    {
        workspace::ImportRequest request =
            m_scratch->request("checks", {m_scratch->write("a.csv", "-shop,a=b,x\n1,I,y\n2,?,y")},
                               {.columns = {{"place_id", "-shop"}, {"status", "a=b"}},
                                .constants = {{"checked_on", "3/4/2012"}},
                                .values = {{"status", {{"I", "closed"}}}},
                                .ignored = {"x"},
                                .conventions = {tables::DateOrder::MonthFirst},
                                .skipBadRows = true});
        request.append = true;
        QCOMPARE(runCli(request.toArguments()).exitCode, 0);
        QCOMPARE(m_scratch->csvOf("checks"), "place_id,checked_on,status\n1,2012-03-04,closed\n");
    }

    void aPreviewShowsRowsAndImportsNothing()
    {
        const CliResult result = runCli(command("import", "events", manyFiles(1, 3) << "--preview"));
        VERIFY_CONTAINS(result.out, "2024-01-02 08:00:00");
        VERIFY_CONTAINS(result.out, "08h 3");
        QVERIFY(!QFile::exists(m_scratch->workspace()));
    }

    void anAppendSaysWhatWasSharedAndCanBeUndone()
    {
        const QStringList files = manyFiles(2, 3);
        runCli(command("import", "events", {files[0]}));
        VERIFY_CONTAINS(runCli(command("import", "events", files + QStringList("--append"))).out, "skipped: 3.");
        QCOMPARE(runCli(command("undo", "events", {"--json"})).json()["rows"], 3);
    }

    void vanishedPlacesAreClosedOnRequest()
    {
        m_scratch->importCsv("places", "place_id\n1\n2");
        VERIFY_CONTAINS(runCli(command("import", "places", {m_scratch->write("a.csv", "place_id\n1")})).out,
                        "close-vanished");
        QCOMPARE(runCli({"close-vanished", m_scratch->workspace(), "--data=d", "--on=2024-02-30"}).exitCode, 2);
        QCOMPARE(runCli({"close-vanished", m_scratch->workspace(), "--data=d", "--on=2024-02-03"}).exitCode, 0);
        QCOMPARE(m_scratch->csvOf("places"), "place_id,closed_on\n1,\n2,2024-02-03\n");
    }

    void datasetsAreListedRenamedAndDeleted()
    {
        startWithOneEvent();
        const QString workspace = m_scratch->workspace();
        QCOMPARE(runCli({"rename", workspace, "--data=d", "--to=城市"}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"datasets", workspace}).out, "城市");
        QCOMPARE(runCli({"delete", workspace, "--data=城市", "--as", ""}).exitCode, 2);
        QCOMPARE(runCli({"delete", workspace, "--data=城市"}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"datasets", workspace}).out, "no datasets");
        QCOMPARE(runCli({"template", "--as=checks", "--out=-"}).out, "place_id,checked_on,status\n");
    }

    void badInputGivesOneSentenceAndChangesNothing()
    {
        const auto file = [&](const char* name, const char* csv) { return m_scratch->write(name, csv); };
        const QString good = manyFiles(1, 1).front();
        const std::map<QString, QStringList> cases{
            {"There is no file", {good, m_scratch->path("absent.csv")}},
            {"no column for the role user_id", {file("a.csv", "time,need\n2024-01-02,food")}},
            {"has no column “who”", {good, "--map=user_id=who"}},
            {"is not a role of events", {good, "--map=buyer=user_id"}},
            {"--encoding", {file("b.csv", "user_id,time,need\n1,2024-01-02,caf\xe9")}},
            {"--date-order", {file("c.csv", "user_id,time,need\n1,3/4/2012,food")}},
            {"--time-zone", {good, file("d.csv", "user_id,time,need\n1,1704153600,food")}}};
        for (const bool hasWorkspace : {false, true}) {
            const QStringList before = hasWorkspace ? startWithOneEvent() : QStringList();
            for (const auto& [cause, arguments] : cases) {
                const CliResult result = runCli(command("import", "events", arguments));
                VERIFY_CONTAINS(result.err, cause);
                QCOMPARE(result.err.count(u'\n'), 1);
                QCOMPARE(result.exitCode, 2);
                QCOMPARE(m_scratch->fingerprint(), before);
                QCOMPARE(QFile::exists(m_scratch->workspace()), hasWorkspace);
            }
        }
    }

    void aKilledImportLeavesTheWorkspaceAsItWas()
    {
        const QStringList before = startWithOneEvent();
        const QStringList arguments = command("import", "events", manyFiles(200, 500) << "--append" << "--threads=1");
        const auto entries = [&] {
            const QDir tables(m_scratch->path("ws/tables"));
            qsizetype count = 0;
            for (const QString& job : tables.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                count += QDir(tables.filePath(job)).count();
            return count;
        };
        const qsizetype atRest = entries();
        for (const int written : {1, 10, 40}) {
            QProcess process;
            process.start(tests::cliPath(), arguments);
            while (entries() < atRest + written)
                QVERIFY(!process.waitForFinished(1));
            process.kill();
            process.waitForFinished();
            QVERIFY(m_scratch->fingerprint() != before);
            QCOMPARE(m_scratch->dataset().requireTable("events").rows(), 1);
            QCOMPARE(m_scratch->fingerprint(), before);
        }
    }

    void aFullDiskLeavesTheWorkspaceAsItWas_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("room");
        QTest::newRow("no room at all") << 1 << 0;
        QTest::newRow("within a table") << 50'000 << 200'000;
        QTest::newRow("within the journal") << 1 << 8192;
        QTest::newRow("within the catalogue") << 1 << 150'000;
    }

    void aFullDiskLeavesTheWorkspaceAsItWas()
    {
        QFETCH(int, rows);
        QFETCH(int, room);
        const QStringList before = startWithOneEvent();
        QProcess process;
        process.setChildProcessModifier([room] {
            const rlimit limit{static_cast<rlim_t>(room), static_cast<rlim_t>(room)};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        // The catalogue must grow to remember this.
        const QString longChoice = "--value=need:" + QString(100'000, u'x') + "=y";
        process.start(tests::cliPath(), command("import", "events", manyFiles(1, rows) << longChoice));
        process.waitForFinished();
        VERIFY_CONTAINS(process.readAllStandardError(), "Cannot");
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(m_scratch->dataset().requireTable("events").rows(), 1);
        QCOMPARE(m_scratch->fingerprint(), before);
    }

    void realDataImportsWithNoMapping()
    {
        const QString data = tests::sharedData({});
        if (data.isEmpty())
            QSKIP("The real data is not beside this checkout.");
        for (const QFileInfo& folder : QDir(data).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.csv", "*.csv.gz"})) {
                const std::string kind = file.baseName().toStdString();
                if (std::ranges::count(tables::allKinds(), kind, &tables::Kind::name) == 0)
                    continue;
                const auto report = importFiles(m_scratch->request(kind, {file.filePath()}, {.timeZone = "UTC"}));
                QCOMPARE(report.tableRows, report.kept);
                QVERIFY2(std::ranges::all_of(report.plan.wanted(), std::identity()), qPrintable(file.filePath()));
            }
        }
    }
};

LIFELENS_TEST(ImportTest)

} // namespace lifelens::app

#include "import_test.moc"
