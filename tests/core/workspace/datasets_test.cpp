#include "core/coverage/joins.h"
#include "core/coverage/readiness.h"
#include "core/workspace/format.h"
#include "core/workspace/job_folder.h"
#include "core/workspace/vanished_places.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::workspace {

class DatasetsTest : public QObject {
    Q_OBJECT

    ImportReport append(const std::string& kind, const QByteArray& csv) const
    {
        ImportRequest request = m_scratch->request(kind, {m_scratch->write("next.csv", csv)});
        request.append = true;

        return importFiles(request);
    }

    Workspace open() const { return Workspace(m_scratch->workspace()); }
    QStringList parquetFiles() const { return m_scratch->fingerprint().filter(".parquet"); }

    std::optional<tests::Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void aCategoryWithTwoNeedsIsRefused()
    {
        VERIFY_CONTAINS(unlessRefused([&] { m_scratch->importCsv("taxonomy", "category,need\nBar,food\nbar,fun"); }),
                        "two needs");
    }

    void datesAreNotJoinedToTimes()
    {
        m_scratch->importCsv("weather", "time\n2024-01-02 08:00");
        VERIFY_CONTAINS(unlessRefused([&] { append("weather", "time" + QByteArray("\n2024-01-03").repeated(24)); }),
                        "only dates in next.csv");
        const QStringList both{m_scratch->path("next.csv"), m_scratch->path("weather.csv")};
        VERIFY_CONTAINS(unlessRefused([&] { importFiles(m_scratch->request("weather", both)); }),
                        "only dates in next.csv");
    }

    void everyVersionCanBeUndoneUntilItIsPruned()
    {
        for (const char* csv : {"user_id\n1", "user_id\n2", "user_id\n3", "user_id\n4"})
            m_scratch->importCsv("users", csv);
        undoImport(open(), "d", "users");
        undoImport(open(), "d", "users");
        QCOMPARE(m_scratch->csvOf("users"), "user_id\n2\n");
        QCOMPARE(parquetFiles().size(), 2);
        pruneVersions(open(), "d", "users");
        QCOMPARE(parquetFiles().size(), 1);
        VERIFY_CONTAINS(unlessRefused([&] { undoImport(open(), "d", "users"); }), "no earlier version");
    }

    void anImportThatChangesNothingTakesNoVersion()
    {
        m_scratch->importCsv("users", "user_id\n1");
        QVERIFY(!m_scratch->importCsv("users", "user_id\n2").isUnchanged);
        QVERIFY(m_scratch->importCsv("users", "user_id\n2").isUnchanged);
        QVERIFY(append("users", "user_id\n2").isUnchanged);
        QCOMPARE(parquetFiles().size(), 2);
        undoImport(open(), "d", "users");
        QCOMPARE(m_scratch->csvOf("users"), "user_id\n1\n");
    }

    void tooManySourcesOrStagesAreRefusedAtImport()
    {
        QByteArray activity = "place_id,month,source,value\n";
        QByteArray stages = "stage,from_month,to_month\n";
        for (int index = 0; index < tables::maxSources; ++index) {
            activity += QString("p,2024-01,source %1,1\n").arg(index).toUtf8();
            stages += QString("stage %1,%1,%2\n").arg(index).arg(index + 1).toUtf8();
        }
        m_scratch->importCsv("activity", activity);
        VERIFY_CONTAINS(unlessRefused([&] { append("activity", "place_id,month,calls\np,2024-01,1"); }),
                        "33 sources, and the limit is 32");
        VERIFY_CONTAINS(unlessRefused([&] { m_scratch->importCsv("stages", stages); }), "the limit is 24");
    }

    void choicesAreRememberedForTheNextFile()
    {
        m_scratch->importCsv("checks", "shop,seen,flag\n1,3/4/2012,I",
                             {.columns = {{"place_id", "1"}, {"checked_on", "seen"}, {"status", "flag"}},
                              .values = {{"status", {{"I", "closed"}}}},
                              .conventions = {tables::DateOrder::DayFirst}});
        append("checks", "Flag,Shop,Seen\nI,2,5/4/2012");
        append("checks", "shop,seen,flag\n3,4/13/2012,I");
        QCOMPARE(m_scratch->csvOf("checks"),
                 "place_id,checked_on,status\n1,2012-04-03,closed\n2,2012-04-05,closed\n3,2012-04-13,closed\n");

        ImportRequest afresh = m_scratch->request("checks", {m_scratch->path("checks.csv")});
        afresh.recalls = false;
        VERIFY_CONTAINS(unlessRefused([&] { importFiles(afresh); }), "no column for the role");
    }

    void theZoneAndIgnoredColumnsAreRemembered()
    {
        m_scratch->importCsv("users", "user_id,phone\n1,5", {.ignored = {"phone"}, .timeZone = "Asia/Tokyo"});
        append("users", "user_id,age,Phone\n2,30,6");
        QCOMPARE(m_scratch->csvOf("users"), "user_id,age\n1,\n2,30\n");
        m_scratch->importCsv("weather", "time\n2024-01-02T00:00Z");
        QCOMPARE(m_scratch->csvOf("weather"), "time\n2024-01-02 09:00:00\n");
    }

    void placesThatVanishAreOfferedAsClosed()
    {
        QCOMPARE(m_scratch->importCsv("places", "place_id,name,closed_on\n1,a,\n2,b,\n3,c,2020-01-02").vanished, 0);
        QCOMPARE(m_scratch->importCsv("places", "place_id,name\n1,a\n4,d").vanished, 2);
        QCOMPARE(closeVanishedPlaces(open(), "d", toDay(QDate(2024, 5, 1))), 2);
        QCOMPARE(m_scratch->csvOf("places"), "place_id,name,closed_on\n1,a,\n4,d,\n2,b,2024-05-01\n3,c,2020-01-02\n");
        QCOMPARE(countVanishedPlaces(open(), "d"), 0);
        undoImport(open(), "d", "places");
        QCOMPARE(countVanishedPlaces(open(), "d"), 2);
        QCOMPARE(append("places", "place_id\n5").vanished, 0);
    }

    void aCancelledImportLeavesTheWorkspaceAsItWas()
    {
        m_scratch->importCsv("users", "user_id\n1");
        const QStringList before = m_scratch->fingerprint();
        const ImportRequest request = m_scratch->request("users", {m_scratch->write("next.csv", "user_id\n2\n2")});
        for (int allowed = 0;; ++allowed) {
            std::atomic<int> reports = 0;
            try {
                importFiles(request, Progress([&](const QString&, double) { return reports++ < allowed; }));
                QVERIFY(allowed > 2);
                return;
            } catch (const Error& error) {
                QCOMPARE(error.cause(), Error::Cause::Cancelled);
                QCOMPARE(m_scratch->fingerprint(), before);
            }
        }
    }

    void anAppendIsNotLostToAnotherJob()
    {
        m_scratch->importCsv("users", "user_id\n1");
        ImportRequest request = m_scratch->request("users", {m_scratch->write("slow.csv", "user_id\n2")});
        request.append = true;
        const Progress overtaken([&](const QString& stage, double) {
            return stage != u"Saving" || append("users", "user_id\n3").kept == 1;
        });
        QVERIFY_THROWS_EXCEPTION(Error, importFiles(request, overtaken));
        QCOMPARE(m_scratch->csvOf("users"), "user_id\n1\n3\n");
    }

    void openingLeavesALiveJobAlone()
    {
        m_scratch->importCsv("users", "user_id\n1");
        const Workspace first = open();
        const JobFolder job(first, JobFolder::Area::Tables);
        const QString draft = m_scratch->write("ws/" + first.relative(job.path()) + "/draft", "x");
        open();
        QVERIFY(QFile::exists(draft));
    }

    void aWorkspaceCanBeMovedAndNeedsNoSourceFile()
    {
        m_scratch->importCsv("users", "user_id\n1");
        QVERIFY(QFile::remove(m_scratch->path("users.csv")));
        QVERIFY(QDir().rename(m_scratch->workspace(), m_scratch->path("moved")));
        QCOMPARE(loadDataset(Workspace(m_scratch->path("moved")), "d").requireTable("users").readAll().rows(), 1U);
    }

    void aTableThatARunUsedOutlivesItsDeletion()
    {
        m_scratch->importCsv("users", "user_id\n1");
        const Workspace workspace = open();
        workspace.database().run("INSERT INTO runs (name, dataset_id, study, model, seed, settings, status, folder) "
                                 "VALUES ('first', 1, 'needs', 'neon', 1, '{}', 'finished', 'runs/1')");
        workspace.database().run("INSERT INTO run_inputs VALUES (1, 1)");
        m_scratch->importCsv("items", "item_id\n1");
        renameDataset(workspace, "d", "e");
        QCOMPARE(dependentRuns(workspace, "e", "users"), QStringList("first"));
        QCOMPARE(dependentRuns(workspace, "e", "items"), QStringList());
        deleteTable(workspace, "e", "users");
        deleteTable(workspace, "e", "items");
        QCOMPARE(parquetFiles().size(), 1);
        deleteDataset(workspace, "e");
        QCOMPARE(parquetFiles().size(), 0);
    }

    void aNewerFormatIsRefusedUntouched()
    {
        m_scratch->importCsv("users", "user_id\n1");
        open().database().run("PRAGMA user_version = 999");
        m_scratch->write("ws/tables/20240102-080000-1.lock", "");
        const QStringList before = m_scratch->fingerprint();
        VERIFY_CONTAINS(unlessRefused([&] { m_scratch->importCsv("users", "user_id\n2"); }), "A newer Lifelens");
        QCOMPARE(m_scratch->fingerprint(), before);
    }

    void anOlderFormatIsBackedUpAndMigratedWholeOrNotAtAll()
    {
        m_scratch->importCsv("users", "user_id\n1");
        const QString path = m_scratch->path("ws/workspace.sqlite");
        const Database database(path);
        const int format = database.scalar("PRAGMA user_version").toInt();
        std::vector steps(formatSteps().begin(), formatSteps().end());
        steps.push_back({"UPDATE datasets SET name = name || '2'", "nonsense"});
        QVERIFY_THROWS_EXCEPTION(Error, upgrade(database, path, steps));
        steps.back().removeLast();
        upgrade(database, path, steps);
        QCOMPARE(database.scalar("PRAGMA user_version").toInt(), format + 1);
        QCOMPARE(database.texts("SELECT name FROM datasets"), QStringList("d2"));

        const Database backup(path + ".format-" + QString::number(format));
        QCOMPARE(backup.scalar("PRAGMA user_version").toInt(), format);
        QCOMPARE(backup.texts("SELECT name FROM datasets"), QStringList("d"));
    }

    void someoneElsesFolderIsNotTakenOver()
    {
        m_scratch->write("ws/cache/theirs", "x");
        VERIFY_CONTAINS(unlessRefused([&] { m_scratch->importCsv("users", "user_id\n1"); }), "folder named cache");
        Database(m_scratch->path("ws/workspace.sqlite")).run("CREATE TABLE theirs (a)");
        VERIFY_CONTAINS(unlessRefused([&] { open(); }), "not the catalogue of a Lifelens workspace");
    }

    void joinsGiveTheShareOfRowsThatMatch()
    {
        m_scratch->importCsv("events", "user_id,time,item_id\n1,2024-01-02,a\n1,2024-01-03,a\n2,2024-01-05,b\n"
                                       "007,2024-01-05,c");
        m_scratch->importCsv("items", "item_id,category\na,Hotel\nb,Bridge");
        m_scratch->importCsv("taxonomy", "category,need\nHOTEL,stay");
        m_scratch->importCsv("births", "user_id,birth_date\n7,2020-01-02");
        QMap<QString, double> shares;
        for (const coverage::Join& join : coverage::joinsOf(m_scratch->dataset()))
            shares[join.name] = join.share();
        QCOMPARE(shares, decltype(shares)({{"events-taxonomy", 0.5}, {"events-items", 0.75}, {"births-events", 0}}));
        QCOMPARE(coverage::categoriesOf(m_scratch->dataset()).front().category, "Hotel");
        QCOMPARE(m_scratch->dataset().requireTable("events").profile().daysWithoutRows(), 1);
    }

    void eachStudySaysWhatItLacks()
    {
        m_scratch->importCsv("events", "user_id,time,category,venue_id\n1,2024-01-02,Bar,v");
        const auto studies = coverage::readinessOf(m_scratch->dataset(), coverage::joinsOf(m_scratch->dataset()));
        QCOMPARE(studies[0].lacks, QStringList("a taxonomy"));
        QVERIFY(studies[0].wouldHelp.contains("times of day"));
        QCOMPARE(studies[1].lacks, QStringList("births, or events with titles"));
        QCOMPARE(studies[2].lacks, QStringList());
    }
};

LIFELENS_TEST(DatasetsTest)

} // namespace lifelens::workspace

#include "datasets_test.moc"
