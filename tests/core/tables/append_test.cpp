#include "core/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tables {

class AppendTest : public QObject {
    Q_OBJECT

    workspace::ImportReport appendCsv(const std::string& kind, const QString& csv, const ImportOptions& options = {},
                                      Overlap overlap = Overlap::Skip) const
    {
        workspace::ImportRequest request =
            m_scratch->request(kind, {m_scratch->write("next.csv", csv.toUtf8())}, options);
        request.append = true;
        request.overlap = overlap;
        return importFiles(request);
    }

    /// Without the header.
    QStringList readSortedRows(const std::string& kind) const
    {
        QStringList rows = m_scratch->csvOf(kind).split(u'\n', Qt::SkipEmptyParts).mid(1);
        rows.sort();
        return rows;
    }

    /// A header, and then distinct source rows of which many are equal in the columns that the table keeps.
    static QStringList makeLog(const std::string& kind, Random& random)
    {
        const std::map<std::string, QString> headers{{"events", "order_id,user_id,date,category,amount"},
                                                     {"activity", "receipt,place_id,date,note,sales"},
                                                     {"ab-test", "date,user_id,bucket,impressions,clicks,orders"}};
        QStringList lines{headers.at(kind)};
        for (int index = 0; index < 40; ++index) {
            const QString day = QDate(2024, 2, 27).addDays(random.below(5)).toString(Qt::ISODate);
            if (kind == "ab-test")
                lines += QString("2024-03-%1,u%2,a,%3,0,0").arg(10 + index / 4).arg(index % 4).arg(random.below(2));
            else
                lines += QString("r%1,u%2,%3,c%4,%5")
                             .arg(index)
                             .arg(random.below(2))
                             .arg(day)
                             .arg(random.below(2))
                             .arg(random.below(2));
        }
        return lines;
    }

    std::optional<tests::Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void aLogCutIntoOverlappingFilesInAnyOrderGivesTheSameTable()
    {
        for (int seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const std::string kind = std::array{"events", "activity", "ab-test"}.at(seed % 3);
            const QStringList log = makeLog(kind, random);
            init();
            m_scratch->importCsv(kind, log.join(u'\n').toUtf8());
            const QStringList expected = readSortedRows(kind);
            QCOMPARE(expected.size(), log.size() - 1);

            init();
            QStringList paths;
            for (qsizetype begin = 1, end = 1; end < log.size();
                 begin = end - random.below(static_cast<int>(end - begin))) {
                end = std::min(log.size(), end + 1 + random.below(15));
                const QStringList lines = log.first(1) + log.sliced(begin, end - begin);
                paths.insert(random.below(static_cast<int>(paths.size()) + 1),
                             m_scratch->write(QString("%1.csv").arg(end), lines.join(u'\n').toUtf8()));
            }
            // Some are named together, and the others are appended.
            while (!paths.isEmpty()) {
                const qsizetype fileCount = 1 + random.below(static_cast<int>(paths.size()));
                workspace::ImportRequest request = m_scratch->request(kind, paths.first(fileCount));
                request.append = true;
                importFiles(request);
                paths.remove(0, fileCount);
            }
            QCOMPARE(readSortedRows(kind), expected);
        }
    }

    void twoFilesMergeAlikeAppendedOrNamedTogether_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expectedRows");
        const auto addCase = [](const char* name, const char* kind, const char* first, const char* second,
                                const char* rows) { QTest::newRow(name) << kind << first << second << rows; };
        addCase("second week of visits", "activity", "place_id,date\ns,2025-06-02\ns,2025-06-03",
                "place_id,date\ns,2025-06-03\ns,2025/6/9", "s,2025-06|s,2025-06|s,2025-06");
        addCase("restated month", "activity", "place_id,month,calls\ns,2025-05,8\ns,2025-06,20",
                "calls,place_id,month\n8.0,s,2025/5\n23,s,2025/6\n5,s,2025/7", "s,2025-05,8|s,2025-06,23|s,2025-07,5");
        addCase("restated month beside an export time", "activity",
                "place_id,month,calls,Exported At\ns,2025-06,20,Monday",
                "place_id,month,calls,Exported At\ns,2025-06,23,Friday", "s,2025-06,23");
        addCase("one measure restated", "activity", "place_id,month,calls,visits\ns,2025-06,20,3",
                "place_id,month,calls\ns,2025-06,23", "s,2025-06,23,3");
        addCase("another measure", "activity", "place_id,month,calls\ns,2025-06,5",
                "place_id,month,visits\ns,2025-06,5", "s,2025-06,,5|s,2025-06,5,");
        addCase("transactions are not restatements", "activity",
                "place_id,date,sales\ns,2025-06-01,1\ns,2025-06-01,2\ns,2025-06-02,3",
                "place_id,date,sales\ns,2025-06-02,4", "s,2025-06,1|s,2025-06,2|s,2025-06,3|s,2025-06,4");
        addCase("second day of a test, with a new column", "ab-test",
                "user_id,date,bucket,impressions,clicks,orders\nu,2025-06-01,a,2,0,0",
                "user_id,date,os,bucket,impressions,clicks,orders\nu,2025-06-02,x,a,2,0,0", "u,a,2,0,0|u,a,2,0,0");
        addCase("distinct order ids", "events", "order_id,user_id,date,category\n7,u,2025-06-01,tea",
                "order_id,user_id,date,category\n8,u,2025-06-01,tea",
                "u,2025-06-01 00:00:00,tea|u,2025-06-01 00:00:00,tea");
        addCase("an order refunded later", "events",
                "order_id,user_id,date,category,status,note\n7,u,2025-06-01,tea,done,",
                "order_id,user_id,date,category,status,note\n7,u,2025-06-01,tea,refunded,cold",
                "u,2025-06-01 00:00:00,tea,refunded");
        addCase("an order whose year was corrected, beside views", "events",
                "order_id,user_id,time,category\n7,u,2052-06-01 08:00,tea\n,u,2025-06-01 07:00,tea",
                "order_id,user_id,time,category\n7,u,2025-06-01 08:00,tea\n,u,2025-06-02 07:00,tea",
                "u,2025-06-01 07:00:00,tea|u,2025-06-01 08:00:00,tea|u,2025-06-02 07:00:00,tea");
        addCase(
            "receipt numbers that restart each day", "events",
            "receipt_no,user_id,time,category\n1,u,2025-06-01 08:00,tea\n2,v,2025-06-01 09:00,tea",
            "receipt_no,user_id,time,category\n1,u,2025-06-02 08:00,tea\n2,w,2025-06-02 09:00,tea",
            "u,2025-06-01 08:00:00,tea|u,2025-06-02 08:00:00,tea|v,2025-06-01 09:00:00,tea|w,2025-06-02 09:00:00,tea");
        addCase("an older export comes last", "events",
                "user_id,time,category,status,exported_at\nu,2025-06-01 08:00,tea,refunded,2025-06-09",
                "user_id,time,category,status,exported_at\nu,2025-06-01 08:00,tea,done,2025-06-02",
                "u,2025-06-01 08:00:00,tea,refunded");
        addCase("month columns beside a total", "activity", "place_id,2025-05,Year to date\ns,8,8",
                "place_id,2025-05,2025-06,Year to date\ns,8,5,13", "s,2025-05,8|s,2025-06,5");
        addCase("two orders of a day with no id", "events", "user_id,date,category,amount\nu,2025-06-01,tea,3",
                "user_id,date,category,amount\nu,2025-06-01,tea,4",
                "u,2025-06-01 00:00:00,tea,3|u,2025-06-01 00:00:00,tea,4");
        addCase("each old row accounts for one new row", "events", "user_id,time,category\n1,2025-06-01 08:00,Bar",
                "user_id,time,category,city\n1,2025-06-01 08:00,BAR,Oslo\n1,2025-06-01 08:00,bar,Oslo",
                "1,2025-06-01 08:00:00,Bar,Oslo|1,2025-06-01 08:00:00,Bar,Oslo");
        addCase("a view is not the purchase", "events", "user_id,time,category\n1,2025-06-01 08:00,Bar",
                "user_id,time,category,action\n1,2025-06-01 08:00,Bar,view",
                "1,2025-06-01 08:00:00,Bar,|1,2025-06-01 08:00:00,Bar,view");
        addCase("a second child", "births", "user_id,birthday\nu,2020-01-02", "user_id,birthday\nu,2023-04-05",
                "u,2020-01-02|u,2023-04-05");
        addCase("fewer columns", "places", "place_id,name,latitude\ns,Inn,59.9\nt,Bar,60",
                "place_id,closed_on\ns,2025-06-01", "s,Inn,59.9,2025-06-01|t,Bar,60,");
        addCase("a gap keeps the value, and a place reopens", "places", "place_id,name,closed_on\ns,Inn,2025-06-01",
                "place_id,name,closed_on\ns,,", "s,Inn,");
        addCase("the latest value wins", "users", "user_id,age\n1,30\n2,40\n1,31", "user_id,age\n2,41\n3,50",
                "1,31|2,41|3,50");
    }

    void twoFilesMergeAlikeAppendedOrNamedTogether()
    {
        QFETCH(QString, kind);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, expectedRows);
        appendCsv(kind.toStdString(), first);
        appendCsv(kind.toStdString(), second);
        QCOMPARE(readSortedRows(kind.toStdString()).join(u'|'), expectedRows);
        appendCsv(kind.toStdString(), second);
        QCOMPARE(readSortedRows(kind.toStdString()).join(u'|'), expectedRows);
        init();
        importFiles(m_scratch->request(kind.toStdString(), {m_scratch->write("a.csv", first.toUtf8()),
                                                            m_scratch->write("b.csv", second.toUtf8())}));
        QCOMPARE(readSortedRows(kind.toStdString()).join(u'|'), expectedRows);
    }

    void sharedRowsCanBeAddedOrReplacedByKey()
    {
        appendCsv("activity", "place_id,date\n1,2024-01-05\n1,2024-02-05\n1,2024-02-06");
        const QString next = "place_id,date\n1,2024-02-06\n1,2024-03-01";
        QCOMPARE(appendCsv("activity", next, {}, Overlap::Add).merged.shared, 1);
        QCOMPARE(readSortedRows("activity").count("1,2024-02"), 3);
        QCOMPARE(appendCsv("activity", next, {}, Overlap::Replace).merged.superseded, 4);
        QCOMPARE(readSortedRows("activity").join(u'|'), "1,2024-01|1,2024-02|1,2024-03");
    }

    void aCorrectedMappingReplacesTheRowsOfItsFile()
    {
        const QString csv = "user_id,time,category,aisle\nu,2025-06-01 04:00,7,tea\nv,2025-06-01 05:00,8,bread";
        appendCsv("events", "user_id,time,category\nw,2025-05-01 09:00,milk");
        appendCsv("events", csv);
        QCOMPARE(appendCsv("events", csv, {.timeZone = "Asia/Shanghai", .sourceZone = "UTC"}).merged.remapped, 2);
        appendCsv("events", csv + "\nu,2025-06-02 04:00,7,tea", {.columns = {{"category", "aisle"}}});
        QCOMPARE(readSortedRows("events").join(u'|'),
                 "u,2025-06-01 12:00:00,tea|u,2025-06-02 12:00:00,tea|v,2025-06-01 13:00:00,bread|w,2025-05-01 "
                 "09:00:00,milk");
    }

    void undoTakesBackTheMappingToo()
    {
        const QString header = "order_id,buyer,time,category\n";
        appendCsv("events", header + "7,u,2025-06-01,tea", {.columns = {{"user_id", "buyer"}}});
        appendCsv("events", header + "8,u,2025-06-02,tea", {.columns = {{"user_id", "order_id"}}});
        undoImport(workspace::Workspace(m_scratch->workspace()), "d", "events");
        appendCsv("events", header + "8,u,2025-06-02,tea");
        QCOMPARE(readSortedRows("events").join(u'|'), "u,2025-06-01 00:00:00,tea|u,2025-06-02 00:00:00,tea");
    }

    void oneFileCanBeReadOnceForEachConstantOfItsKey()
    {
        for (const char* day : {"2025-05-01", "2025-06-01"})
            appendCsv("checks", "place_id,status\ns,open", {.constants = {{"checked_on", day}}});
        QCOMPARE(readSortedRows("checks").size(), 2);
    }

    void eventsThatDifferOnlyInUnmappedColumnsAreReported()
    {
        appendCsv("events", "user_id,time,category,batch\nu,2025-06-01 04:00,tea,1");
        const QString next = "user_id,time,category,batch\nu,2025-06-01 04:00,tea,2";
        QCOMPARE(appendCsv("events", next, {.ignored = {"batch"}}).merged.shared, 1);
        workspace::ImportRequest request = m_scratch->request("events", {m_scratch->path("next.csv")});
        request.append = true;
        request.recalls = false;
        QCOMPARE(importFiles(request).merged.lookalikes, 1);
    }

    void thePartFilesOfOneExportMayHoldEqualRows()
    {
        for (const char* name : {"spark/part-00000.csv", "spark/part-00001.csv", "weeks/1.csv", "weeks/2.csv"})
            m_scratch->write(name, "place_id,date\ns,2025-06-01");
        QCOMPARE(importFiles(m_scratch->request("activity", {m_scratch->path("spark")})).tableRows, 2);
        QCOMPARE(importFiles(m_scratch->request("activity", {m_scratch->path("weeks")})).tableRows, 1);
    }
};

LIFELENS_TEST(AppendTest)

} // namespace lifelens::tables

#include "append_test.moc"
