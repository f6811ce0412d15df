#include "core/files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/town.h"

#include <QtEndian>

#include <sys/resource.h>

namespace lifelens::tests {

/// Reads back what `lifelens report` and `lifelens export` write.
class ReportsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString folder() const { return m_scratch.workspace(); }

    /// Returns the file's path.
    QString written(const QString& command, const QString& name, const QStringList& options = {}) const
    {
        const CliResult result = runWindow(QStringList{command, folder(), "--out", m_scratch.path(name)} + options);
        if (result.exitCode != 0)
            fail(result.err);
        return m_scratch.path(name);
    }

    static QString textOf(const QString& path)
    {
        const QString text = path.endsWith(".pdf")    ? runProgram("pdftotext", {path, "-"}).out
                             : path.endsWith(".xlsx") ? runProgram("unzip", {"-p", path, "xl/*.xml"}).out
                                                      : QString::fromUtf8(readFile(path));
        return text.simplified();
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({"sample", folder(), "--events=20000", "--places=1200"}).exitCode, 0);
        for (const auto& [study, model] :
             {std::pair("needs", "habit"), std::pair("stages", "birth-month"), std::pair("places", "lightgbm")})
            QCOMPARE(runCli({"train", folder(), study, "--data=sample", "--model", model, "--name", study}).exitCode,
                     0);
    }

    void theReadyReportOpensWithFindingsAndEndsWithWhatIsBehindIt_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"pdf", "html", "xlsx"})
            QTest::newRow(format) << format;
    }

    void theReadyReportOpensWithFindingsAndEndsWithWhatIsBehindIt()
    {
        QFETCH(QString, format);
        const QString text = textOf(written("report", "ready." + format));
        for (const char* words :
             {"Findings", "Life stages", "Places by band", "KLD", "simulated", "split=time", "Digest"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(text.indexOf("Findings") < text.indexOf("Digest"));
        // No household is named unless the analyst adds one.
        QVERIFY(!text.contains(QRegularExpression("[ >]u\\d+[ <]")));
        QVERIFY(!text.contains(QRegularExpression("(src|href)=\"(http|file|/)")));
    }

    void aChineseReportHasChineseTextThatCanBeFound()
    {
        const QString text = textOf(written("report", "chinese.pdf", {"--language=zh_CN"}));
        for (const char* words : {"人生阶段", "需求", "模拟", "2024年"})
            VERIFY_CONTAINS(text, QString::fromUtf8(words));
        QVERIFY(!text.contains(QRegularExpression("[\\x{2e80}-\\x{2fdf}]|Findings|orders")));
    }

    void aWorkbookHasNumbersAndNotTheirText()
    {
        const QString path = written("export", "totals.xlsx", {"--chart=places-bands"});
        const QString sheet = runProgram("unzip", {"-p", path, "xl/worksheets/sheet1.xml"}).out;
        VERIFY_CONTAINS(sheet, QRegularExpression("<c r=\"[B-D]2\"( s=\"\\d+\")?><v>[\\d.]+</v>"));
        VERIFY_CONTAINS(textOf(written("report", "typed.xlsx", {"--study=needs"})),
                        QRegularExpression("<c r=\"B\\d+\" s=\"\\d+\"><v>0\\.\\d{5,}"));
    }

    void everyChartIsSavedAsAPictureOfTheChosenSizeOrAsVectors()
    {
        const QByteArray png = readFile(written("export", "map.png", {"--chart=needs-map", "--size=900x500"}));
        QCOMPARE(qFromBigEndian<qint32>(png.constData() + 16), 900);
        QCOMPARE(qFromBigEndian<qint32>(png.constData() + 20), 500);
        const QStringList filtered{"--chart=needs-hours", "--measure=predicted", "--where=weekday=6-7"};
        QVERIFY(!textOf(written("export", "hours.svg", filtered)).contains("<image"));
        const QString pdf = written("export", "hours.pdf", filtered);
        QCOMPARE(runProgram("pdfimages", {"-list", pdf}).out.count(u'\n'), 2);
        for (const char* words : {"Weekday: Sat", "hotel", "simulated"})
            VERIFY_CONTAINS(textOf(pdf), words);
    }

    void aPlacesNameStaysText()
    {
        const Scratch own;
        Town{.hasChecks = false}.importInto(own);
        QString places = "place_id,name\n";
        for (const QString& line : own.csvOf("places").trimmed().split(u'\n').mid(1))
            places += line.section(u',', 0, 0) + (qHash(line) % 2 == 0 ? ",=1+1\n" : ",<script>\n");
        own.importCsv("places", places.toUtf8());
        QCOMPARE(runCli({"train", own.workspace(), "places", "--data=d"}).exitCode, 0);
        QCOMPARE(runWindow({"export", own.workspace(), "--chart=places-list", "--add-to=<b>Mine", "--caption=<i>=2+2"})
                     .exitCode,
                 0);
        for (const QString format : {"html", "pdf", "xlsx"}) {
            QCOMPARE(runWindow({"report", own.workspace(), "--out", own.path("r." + format)}).exitCode, 0);
            const QString text = textOf(own.path("r." + format));
            for (const QString words : {"=1+1", "<script>", "<b>Mine", "<i>=2+2"})
                VERIFY_CONTAINS(text, format == u"pdf" ? words : words.toHtmlEscaped());
            QVERIFY(format == u"pdf" || !text.contains(QRegularExpression("<script|<f>|<b>Mine")));
        }
    }

    void aFailedExportLeavesTheOldFile()
    {
        const Conditions fullDisk{.inChild = [] {
            const rlimit little{4000, 4000};
            setrlimit(RLIMIT_FSIZE, &little);
        }};
        for (const QString name : {"r.pdf", "r.html", "r.xlsx", "c.png", "c.svg", "c.pdf"}) {
            const QString path = m_scratch.write(name, "last week's");
            const QStringList what = name.startsWith(u'r') ? QStringList{"report", "--study=stages"}
                                                           : QStringList{"export", "--chart=stages-population"};
            const CliResult result = runWindow(what + QStringList{folder(), "--out", path}, fullDisk);
            VERIFY_CONTAINS(result.err, "Cannot write");
            QCOMPARE(readFile(path), "last week's");
        }
    }

    void aRefreshedReportOpensWithWhatChanged()
    {
        QVERIFY(!textOf(written("report", "weekly.html", {"--study=all", "--save=Weekly"})).contains("What changed"));
        VERIFY_CONTAINS(runWindow({"report", folder(), "--refresh"}).out, "Nothing is new");

        // A week in which everyone books hostels.
        QString week = "user_id,time,category\n";
        for (int order = 0; order < 700; ++order)
            week += QString("u%1,2024-07-0%2 20:00,Hostel\n").arg(order % 100).arg(1 + order / 100);
        QCOMPARE(runCli({"import", folder(), m_scratch.write("week.csv", week.toUtf8()), "--data=sample", "--as=events",
                         "--append"})
                     .exitCode,
                 0);
        const QString text = textOf(written("report", "weekly.pdf", {"--refresh"}));
        QVERIFY(text.indexOf("What changed") < text.indexOf("Findings"));
        for (const char* words : {"by more than chance: “hotel” (+", "Mean KLD went from", "known to have a child went",
                                  "Flagged places went from"})
            VERIFY_CONTAINS(text, QString::fromUtf8(words));
    }
};

LIFELENS_TEST(ReportsTest)

} // namespace lifelens::tests

#include "reports_test.moc"
