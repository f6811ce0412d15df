#include "core/files.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "tests/support/order_log.h"
#include "tests/support/test.h"

#include <QXmlStreamReader>

#include <sys/resource.h>
#include <zip.h>

namespace lifelens::tests {

/// Any text that imports also exports, to files that are well formed.
class TextExportTest : public QObject {
    Q_OBJECT

    /// Throws unless `xml` is well formed. Returns its character data.
    static QString readXmlText(const QByteArray& xml)
    {
        QString text;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters)
                text += reader.text();
        }
        if (reader.hasError())
            fail(reader.errorString());
        return text;
    }

    /// Throws unless every XML part of the workbook is well formed. Returns their character data.
    static QString readWorkbookText(const QString& path)
    {
        const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(qPrintable(path), ZIP_RDONLY, nullptr),
                                                               zip_discard);
        QString text;
        for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
            zip_stat_t entry{};
            zip_stat_index(archive.get(), index, 0, &entry);
            QByteArray bytes(static_cast<qsizetype>(entry.size), '\0');
            zip_file_t* file = zip_fopen_index(archive.get(), index, 0);
            zip_fread(file, bytes.data(), entry.size);
            zip_fclose(file);
            text += QByteArray(entry.name).endsWith(".xml") ? readXmlText(bytes) : QString();
        }
        return text;
    }

    static void exportTitle(const QString& title, const QString& path)
    {
        tables::exportFrame({{{{"item_id", tables::ValueType::Id}, tables::textsOf({"1"})},
                              {{"title", tables::ValueType::Text}, tables::textsOf({title.toStdString()})}}},
                            path);
    }

private Q_SLOTS:
    void aNeedOfAnyNameIsChartedAndReported_data()
    {
        QTest::addColumn<QString>("need");
        QTest::newRow("noncharacters") << QString("spa\uffff\ufffe day");
        QTest::newRow("control characters") << QString("spa\x01\x0b\x1b\x7f day");
        QTest::newRow("right-to-left override") << QString("spa\u202e day");
        QTest::newRow("markup") << QString("spa_x000D_<b>&]]> day");
        QTest::newRow("longer than a cell") << "spa" + QString(40'000, u'x');
    }

    void aNeedOfAnyNameIsChartedAndReported()
    {
        QFETCH(QString, need);
        const Scratch scratch;
        scratch.importCsv("events", OrderLog{.ordersPerDay = 8, .extraNeed = need}.toCsv());
        runCommand(scratch, "train", {"needs", "--data=d", "--model=habit", "--name=r"});
        requireSuccess(runWindow({"report", scratch.workspace(), "--study=needs", "--out", scratch.path("r.html"),
                                  "--out", scratch.path("r.xlsx"), "--out", scratch.path("r.pdf")}));
        requireSuccess(runWindow({"export", scratch.workspace(), "--chart=needs-hours", "--measure=predicted", "--out",
                                  scratch.path("c.svg")}));
        runCommand(scratch, "predict", {"r", "--out", scratch.path("p.xlsx")});

        VERIFY_CONTAINS(readWorkbookText(scratch.path("r.xlsx")), "spa");
        VERIFY_CONTAINS(readWorkbookText(scratch.path("p.xlsx")), "p_spa");
        const QRegularExpression forbidden(R"([\x{1}-\x{8}\x{b}-\x{1f}\x{7f}\x{202e}\x{fffe}\x{ffff}])");
        for (const QString& text :
             {readXmlText(readFile(scratch.path("c.svg"))), QString::fromUtf8(readFile(scratch.path("r.html")))}) {
            QVERIFY(text.contains("spa"));
            QVERIFY(!text.contains(forbidden));
        }
        QVERIFY(readFile(scratch.path("r.pdf")).trimmed().endsWith("%%EOF"));
    }

    void aCellSurvivesAWorkbookExactly()
    {
        for (const QString& title :
             QStringList{"a\x01\x1f b", "a\nb", "a\uffff\ufffe b", "a\u202e b", "a_x000D_b", "a_x005F_x0041_b",
                         "a_x0041\x01 b", "<r>a</r>", toQString({"a\0b", 3}), QString(32'767, u'中')}) {
            const Scratch scratch;
            exportTitle(title, scratch.path("t.xlsx"));
            readWorkbookText(scratch.path("t.xlsx"));
            importFiles(scratch.request("items", {scratch.path("t.xlsx")}));
            QCOMPARE(scratch.dataset().requireTable("items").readAll().find("title")->text(0), title);
        }
    }

    void anOverlongCellIsCutBetweenCharactersAndMarked()
    {
        const Scratch scratch;
        const QString start(32'765, u'a');
        for (const QString end : {"😀😀", "\x01 b"}) {
            exportTitle(start + end, scratch.path("t.xlsx"));
            QVERIFY(readWorkbookText(scratch.path("t.xlsx")).contains(start + u'…'));
        }
    }

    void aWorkbookWhoseSheetCannotBeWrittenIsNotSaved()
    {
        const Scratch scratch;
        scratch.importCsv("events", OrderLog().toCsv());
        // The sheet's XML is larger than this limit, and the compressed workbook is smaller.
        const auto limitFileSize = [] {
            const rlimit limit{300'000, 300'000};
            setrlimit(RLIMIT_FSIZE, &limit);
        };
        const CliResult result =
            runCli({"table", scratch.workspace(), "--data=d", "--as=events", "--out", scratch.path("t.xlsx")},
                   {.inChild = limitFileSize});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "File too large");
        QVERIFY(!QFile::exists(scratch.path("t.xlsx")));
    }
};

LIFELENS_TEST(TextExportTest)

} // namespace lifelens::tests

#include "text_export_test.moc"
