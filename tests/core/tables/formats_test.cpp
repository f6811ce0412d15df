#include "core/files.h"
#include "core/json.h"
#include "core/random.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "tests/support/scratch.h"
#include "tests/support/table_files.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <ranges>

namespace lifelens::tables {
namespace {

using namespace tests;

/// Makes up a table of events, and one of the many ways to save it.
class Writer {
public:
    explicit Writer(int seed) : m_random(seed) {}

    ImportOptions options{.timeZone = "Asia/Shanghai"};

    Grid table()
    {
        Grid grid{{"user_id", "time", "category", "amount", "title"}};
        for (int row = m_random.below(30); row >= 0; --row) {
            // The last row settles the order of dates and the decimal mark.
            const QDate day(2000 + m_random.below(26), 1 + m_random.below(12), row == 0 ? 28 : 1 + m_random.below(28));
            const double amount = row == 0 ? 0.5 : (m_random.below(2'000'000) - 1000) / 1000.0;
            QString title;
            for (int piece = m_random.below(4); piece > 0; --piece)
                title += any({"a b", "\"", ",", ";", "|", "x\ty", "x\ny", "奶瓶", "é", "😀", "<b>", "=1+1", "\\", "{"});
            grid += QStringList{any({"007", "7", "1234e5", "12345678901234567890", "-kPU9_x", "用户1", "a,b", "NA"}),
                                day.toString(Qt::ISODate) +
                                    QTime(0, 0).addSecs(m_random.below(86400)).toString(" hh:mm:ss"),
                                any({"Hotel", "火锅", "Arts & Crafts", "Café, bar", "28"}),
                                row > 0 && m_random.chance(0.2) ? QString() : QString::number(amount, 'g', 12), title};
        }
        return grid;
    }

    QString save(const Scratch& scratch, const Grid& clean)
    {
        const Grid grid = respelled(clean);
        switch (m_random.below(8)) {
        case 0:
            return saveParquet(scratch.path("t.parquet"), grid);
        case 1:
            return saveSqlite(scratch.path("t.sqlite"), "orders", grid);
        case 2:
            return saveXlsx(scratch.path("t.xlsx"), {xlsxRows(framed(grid))});
        case 3:
            return saveText(scratch, "t.jsonl", jsonLines(grid));
        default:
            return saveText(scratch, "t.csv", csv(framed(grid)));
        }
    }

private:
    QString any(const QStringList& choices) { return choices[m_random.below(static_cast<int>(choices.size()))]; }

    Grid respelled(Grid grid)
    {
        grid.front() = {any({"user_id", "User ID", "用户编号"}), any({"time", "ORDER_TIME", "下单时间"}),
                        any({"category", "Category Name", "品类"}), any({"amount", "Amount (EUR)", "金额"}),
                        any({"title", "productName", "商品名称"})};
        const QString timeFormat =
            any({"yyyy-MM-dd hh:mm:ss", "yyyy/M/d h:mm:ss", "yyyyMMddhhmmss", "yyyy年M月d日 h时m分s秒", "epoch", "utc",
                 "d MMM yyyy h:mm:ss AP", "dd.MM.yyyy hh:mm:ss", "M/d/yyyy h:mm:ss AP", "yyyy-MM-dd'T'hh:mm:ss+08:00"});
        const QLocale numbers(any({"C", "en_US", "de_DE", "fr_FR"}));
        for (QStringList& row : grid | std::views::drop(1)) {
            const QDateTime time = QDateTime::fromString(row[1] + "+08:00", Qt::ISODate);
            if (timeFormat == u"epoch")
                row[1] = QString::number(time.toMSecsSinceEpoch());
            else
                row[1] = timeFormat == u"utc" ? time.toUTC().toString(Qt::ISODate) : time.toString(timeFormat);
            row[3] = row[3].isEmpty() ? any({"", "NA", "NULL"}) : numbers.toString(row[3].toDouble(), 'g', 12);
        }
        const int shift = m_random.below(5);
        for (QStringList& row : grid)
            std::ranges::rotate(row, row.begin() + shift);
        return grid;
    }

    Grid framed(Grid grid)
    {
        if (m_random.chance(0.3))
            grid.insert(1 + m_random.below(static_cast<int>(grid.size())), QStringList(m_random.below(6), {}));
        return m_random.chance(0.3) ? Grid{{"Orders, all regions"}, {}} + grid : grid;
    }

    QString csv(const Grid& grid)
    {
        const QString separator = any({",", ";", "\t", "|"});
        const QString padding = any({"", "", " "});
        const bool quotesAll = m_random.chance(0.3);
        QString text = any({"", "\ufeff"});
        for (QStringList row : grid) {
            for (QString& cell : row) {
                if (quotesAll || cell.contains(separator) || cell.contains(u'"') || cell.contains(u'\n'))
                    cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
                cell = padding + cell + padding;
            }
            text += row.join(separator) + u'\n';
        }
        return text.chopped(m_random.below(2)).replace(u'\n', any({"\n", "\r\n", "\r"}));
    }

    static QString jsonLines(const Grid& grid)
    {
        QString text;
        for (const QStringList& row : grid.mid(1)) {
            QJsonObject object;
            for (qsizetype column = 0; column < row.size(); ++column)
                object[grid.front()[column]] = row[column].isEmpty() ? QJsonValue() : row[column];
            text += jsonText(object) + u'\n';
        }
        return text;
    }

    QString saveText(const Scratch& scratch, const QString& name, const QString& text)
    {
        options.encoding = any({"UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE"});
        const QByteArray bytes = QStringEncoder(qPrintable(options.encoding))(text);
        const QString packing = any({"", "", ".gz", ".zst"});
        return packing.isEmpty() ? scratch.write(name, bytes) : saveCompressed(scratch.path(name + packing), bytes);
    }

    Random m_random;
};

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    /// The table that the files import as, or the message with which they are refused.
    QString outcome(const std::string& kind, const QStringList& paths, const ImportOptions& options = {}) const
    {
        const QString refusal = unlessRefused([&] { importFiles(m_scratch->request(kind, paths, options)); });
        return refusal.isEmpty() ? m_scratch->csvOf(kind) : refusal;
    }

    Grid stored() const
    {
        const Frame frame = m_scratch->dataset().requireTable("events").readAll();
        Grid grid(static_cast<qsizetype>(frame.rows()) + 1);
        for (const Column& column : frame.columns) {
            grid.front() += toQString(column.field.name);
            for (qsizetype row = 1; row < grid.size(); ++row)
                grid[row] += column.text(row - 1);
        }
        return grid;
    }

    QString path(const QString& name) const { return m_scratch->path(name); }

    std::optional<Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void anyTableInAnySpellingReadsBackTheSame()
    {
        for (int seed = 0; seed < 150; ++seed) {
            init();
            Writer writer(seed);
            const Grid table = writer.table();
            const QString saved = writer.save(*m_scratch, table);
            const QString read = outcome("events", {saved}, writer.options);
            QVERIFY2(read.startsWith("user_id") && stored() == table, qPrintable(QString::number(seed) + ": " + read));
        }
    }

    void anyTableThatIsExportedReadsBackTheSame()
    {
        for (int seed = 0; seed < 10; ++seed) {
            const Grid table = Writer(seed).table();
            importFiles(m_scratch->request("events", {saveParquet(path("first.parquet"), table)}));
            for (const QString& exported : {path("t.csv"), path("t.xlsx"), path("t.parquet")}) {
                exportTable(m_scratch->dataset().requireTable("events"), exported);
                importFiles(m_scratch->request("events", {exported}));
                QCOMPARE(stored(), table);
            }
        }
    }

    void filesOfAnyFormatMakeOneTableWithColumnsMatchedByName()
    {
        const QString sheet = "<sheetData><row><c t='str'><v>uid</v></c></row><row><c><v>44</v></c></row></sheetData>";
        QCOMPARE(outcome("users", {m_scratch->write("a.tsv", "user_id\tHome Town\n41\tOslo"),
                                   saveParquet(path("b.parquet"), {{"age", "user_id"}, {"30", "42"}},
                                               {arrow::int8(), arrow::int64()}),
                                   saveParquet(path("c.parquet"), {{"user_id", "home_town"}, {"43", "Bergen"}},
                                               {arrow::float64()}),
                                   saveXlsx(path("d.xlsx"), {sheet})}),
                 "user_id,Home Town,age\n41,Oslo,\n42,,30\n43,Bergen,\n44,,\n");
    }

    void parquetKeepsItsOwnTypes()
    {
        const Grid grid{{"user_id", "time", "category", "amount", "latitude"},
                        {"18446744073709551615", "2024-01-02 08:00:00", "a", "1.234", "40.1"},
                        {"2", "2024-01-03 00:00:00", "b", "", ""}};
        const arrow::DataTypeVector types{arrow::uint64(), arrow::timestamp(arrow::TimeUnit::NANO), arrow::large_utf8(),
                                          arrow::decimal128(9, 3), arrow::float32()};
        importFiles(m_scratch->request("events", {saveParquet(path("t.parquet"), grid, types)}));
        QCOMPARE(stored(), grid);
    }

    void parquetDecimalsAreIdsAndListsAreText()
    {
        const QString file = saveParquet(path("t.parquet"), {{"item_id", "attributes"}, {"42", "[1,2]"}, {"100", ""}},
                                         {arrow::decimal128(38, 10), arrow::list(arrow::int32())});
        QCOMPARE(outcome("items", {file}), "item_id,attributes\n42,\"1;2\"\n100,\n");
    }

    void parquetTimesMarkedUtcNeedTheZone()
    {
        const QString file = saveParquet(path("t.parquet"), {{"time"}, {"2024-01-02T00:00:00Z"}},
                                         {arrow::timestamp(arrow::TimeUnit::MICRO, "UTC")});
        VERIFY_CONTAINS(outcome("weather", {file}), "name the time zone");
        QCOMPARE(outcome("weather", {file}, {.timeZone = "Asia/Shanghai"}), "time\n2024-01-02 08:00:00\n");
    }

    void aHiveFolderGivesItsPartitionsAsColumns()
    {
        saveParquet(path("t/date=2024-01-02/city=S%C3%A3o Paulo/part-0.snappy.parquet"),
                    {{"time"}, {"2024-01-02 08:00"}});
        saveParquet(path("t/date=2024-01-03/city=__HIVE_DEFAULT_PARTITION__/part-0.snappy.parquet"),
                    {{"time"}, {"2024-01-03 09:00"}});
        saveParquet(path("t/date=2024-01-04/city=Oslo/part-0.snappy.parquet"), {{"time"}});
        for (const char* litter : {"t/_SUCCESS", "t/_temporary/0.parquet", "t/.part-0.parquet.crc"})
            m_scratch->write(litter, "x");
        QCOMPARE(outcome("weather", {path("t")}), "time,city\n2024-01-02 08:00:00,São Paulo\n2024-01-03 09:00:00,\n");
    }

    void jsonLinesKeepTheTextOfNumbersAndFindLateKeys()
    {
        const QString file = m_scratch->write("t.jsonl", R"({"user_id": 123456789012345678901, "vip": true}

{"user_id": 1234e5, "home": {"floor": 3}, "tags": ["a", "b"], "vip": null}
{"user_id": 3,
)");
        VERIFY_CONTAINS(outcome("users", {file}), "line 4: the line is not a JSON object");
        QCOMPARE(outcome("users", {file}, {.skipBadRows = true}),
                 "user_id,vip,home.floor,tags\n123456789012345678901,true,,\n1234e5,,3,\"a;b\"\n");
        VERIFY_CONTAINS(outcome("users", {m_scratch->write("t.json", "[1, 2]")}), "holds no JSON object");
    }

    void aDatabaseWithSeveralTablesAsksWhich()
    {
        saveSqlite(path("t.db"), "first", {{"user_id"}, {"1"}});
        const QString file = saveSqlite(path("t.db"), "se\"cond", {{"user_id"}, {"2"}});
        VERIFY_CONTAINS(outcome("users", {file}), "choose one of first, se\"cond");
        QCOMPARE(outcome("users", {file}, {.sheet = "se\"cond"}), "user_id\n2\n");
    }

    void aWorkbookGivesEveryKindOfCell()
    {
        const QString strings = "<si><t>place_id</t></si><si><r><t>Ri</t></r><r><rPr><b/></rPr><t>ch</t></r>"
                                "<rPh><t>guide</t></rPh></si>";
        const QString sheet =
            "<sheetData><row r='2'><c r='B2' t='s'><v>0</v></c><c t='inlineStr'><is><t>name</t></is></c>"
            "<c t='str'><v>created_on</v></c></row>"
            "<row><c r='B3'><v>42</v></c><c t='s'><v>1</v></c><c s='1'><v>45293.5</v></c></row>"
            "<row><c r='B4' s='3'><v>7</v></c><c t='str'><f>A1</f><v>a_x000A_b</v></c><c s='2'><f>D3</f><v>45294</v>"
            "</c></row><row><c r='B5'><f>1+1</f><v>2</v></c><c r='D5' t='e'><v>#N/A</v></c></row></sheetData>";
        const QString table = "place_id,name,created_on\n42,Rich,%1\n00007,\"a\nb\",%2\n2,,\n";
        QCOMPARE(outcome("places", {saveXlsx(path("t.xlsx"), {sheet}, strings)}),
                 table.arg("2024-01-02", "2024-01-03"));
        QCOMPARE(outcome("places", {saveXlsx(path("t.xlsx"), {sheet}, strings, true)}),
                 table.arg("2028-01-03", "2028-01-04"));
    }

    void aMergedCellHoldsForAllItsRows()
    {
        const QString sheet =
            xlsxRows({{"Our needs"}, {"need", "category"}, {"food", "Café"}, {"", "Diner"}, {"", "Bridge"}}) +
            R"(<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A3:A4"/></mergeCells>)";
        QCOMPARE(outcome("taxonomy", {saveXlsx(path("t.xlsx"), {sheet})}),
                 "category,need\nCafé,food\nDiner,food\nBridge,\n");
    }

    void aWorkbookAsksForASheetOnlyAmongRealTables()
    {
        const QStringList sheets{xlsxRows({{"Read me first"}}), xlsxRows({{"user_id"}, {"1"}}), xlsxRows({})};
        QCOMPARE(outcome("users", {saveXlsx(path("t.xlsx"), sheets)}), "user_id\n1\n");
        const QString file = saveXlsx(path("t.xlsx"), sheets + QStringList(xlsxRows({{"user_id"}, {"2"}})));
        VERIFY_CONTAINS(outcome("users", {file}), "holds several tables");
        QCOMPARE(outcome("users", {file}, {.sheet = "sheet4"}), "user_id\n2\n");
    }

    void aWorkbookThatHasLostValuesIsRefused()
    {
        const auto withCell = [&](const QString& cell) {
            const QString rows = xlsxRows({{"user_id"}}).replace("</row>", "</row><row><c>" + cell + "</c></row>");
            return outcome("users", {saveXlsx(path("t.xlsx"), {rows})});
        };
        VERIFY_CONTAINS(withCell("<v>1.23456789012345E+17</v>"), "a spreadsheet has rounded this id");
        VERIFY_CONTAINS(withCell("<f>1+1</f>"), "never worked out");
    }

    void aWorkbookThatUnpacksPastTheLimitIsRefused()
    {
        QByteArray bytes = readFile(saveXlsx(path("t.xlsx"), {xlsxRows({{"user_id"}, {"1"}})}));
        constexpr int topByteOfUnpackedSize = 27;
        bytes[bytes.indexOf("PK\1\2") + topByteOfUnpackedSize] = '\x90';
        VERIFY_CONTAINS(outcome("users", {m_scratch->write("t.xlsx", bytes)}), "more than 2 GiB");
    }

    void aFileThatWasCutShortIsRefusedByName()
    {
        Grid grid{{"user_id"}};
        QByteArray csv = "user_id\n";
        for (int row = 0; row < 300; ++row)
            csv += grid.emplace_back(QString::number(mix(1, row))).front().toUtf8() + '\n';
        for (const QString& file : {saveCompressed(path("t.csv.gz"), csv), saveCompressed(path("t.csv.zst"), csv),
                                    saveParquet(path("t.parquet"), grid), saveXlsx(path("t.xlsx"), {xlsxRows(grid)}),
                                    saveSqlite(path("t.db"), "t", grid)}) {
            QVERIFY(QFile::resize(file, QFileInfo(file).size() * 3 / 4));
            VERIFY_CONTAINS(outcome("users", {file}), QFileInfo(file).fileName());
        }
    }
};

LIFELENS_TEST(FormatsTest)

} // namespace lifelens::tables

#include "formats_test.moc"
