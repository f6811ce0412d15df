#include "tests/support/table_files.h"
#include "tests/support/test.h"

#include <arrow/array/builder_binary.h>
#include <arrow/util/key_value_metadata.h>

namespace lifelens::tests {

/// Parquet, workbooks, databases and directories as exporters write them.
class TypedFilesTest : public QObject {
    Q_OBJECT

    using Metadata = std::unordered_map<std::string, std::string>;

    static std::shared_ptr<arrow::Array> parseArray(const std::shared_ptr<arrow::DataType>& type, const char* json)
    {
        return valueOf(arrow::json::ArrayFromJSONString(type, json));
    }

    QString writeParquet(const arrow::FieldVector& fields, const arrow::ArrayVector& arrays,
                         const Metadata& metadata = {}, bool usesInt96 = false) const
    {
        parquet::ArrowWriterProperties::Builder properties;
        if (usesInt96)
            properties.enable_deprecated_int96_timestamps();
        const QString path = m_scratch->path("t.parquet");
        check(parquet::arrow::WriteTable(
            *arrow::Table::Make(arrow::schema(fields, arrow::key_value_metadata(metadata)), arrays),
            arrow::default_memory_pool(), valueOf(arrow::io::FileOutputStream::Open(path.toStdString())), 10,
            parquet::default_writer_properties(), properties.store_schema()->build()));
        return path;
    }

    /// A sheet with a header, and then rows that are given as the XML of their cells.
    static QString makeSheet(const QStringList& header, const QStringList& rows)
    {
        return xlsxRows({header}).replace("</sheetData>", "<row>" + rows.join("</row><row>") + "</row></sheetData>");
    }

    static QString makeTextCell(const QString& text) { return "<c t='str'><v>" + text + "</v></c>"; }

    QString importWorkbook(const std::string& kind, const QString& sheet, bool from1904 = false) const
    {
        return m_scratch->describeImport(kind, {saveXlsx(m_scratch->path("t.xlsx"), {sheet}, {}, from1904)});
    }

    std::optional<Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void hivesInt96IsUtcAndPandasInt96IsLocal()
    {
        const auto type = arrow::timestamp(arrow::TimeUnit::NANO);
        const auto importTime = [&](const Metadata& metadata) {
            const QString path = writeParquet({arrow::field("time", type)},
                                              {parseArray(type, "[\"2025-06-01 01:00:00\"]")}, metadata, true);
            return m_scratch->describeImport("weather", {path}, {.timeZone = "Asia/Tokyo"});
        };
        VERIFY_CONTAINS(importTime({{"writer.time.zone", "Asia/Tokyo"}}), "2025-06-01 10:00:00");
        VERIFY_CONTAINS(
            importTime({{"pandas", R"({"columns": [{"field_name": "time", "pandas_type": "datetimetz"}]})"}}),
            "2025-06-01 10:00:00");
        VERIFY_CONTAINS(importTime({}), "2025-06-01 01:00:00\nNothing says");
    }

    void aZoneNamedInParquetBecomesTheDatasets()
    {
        const auto type = arrow::timestamp(arrow::TimeUnit::MICRO, "Asia/Tokyo");
        const QString path =
            writeParquet({arrow::field("time", type)}, {parseArray(type, "[\"2025-06-01 01:00:00Z\"]")});
        VERIFY_CONTAINS(m_scratch->describeImport("weather", {path}), "2025-06-01 10:00:00");
        QCOMPARE(m_scratch->dataset().timeZone, "Asia/Tokyo");
    }

    void pandasPeriodsAreTheirFirstDays()
    {
        for (const auto& [frequency, ordinal, expected] : {std::tuple("D", "[20240]", "2025-06-01"),
                                                           {"M", "[665]", "2025-06-01"},
                                                           {"W-SUN", "[2893]", "2025-06-02"}}) {
            const auto metadata = arrow::key_value_metadata(
                {{"ARROW:extension:name", "pandas.period"},
                 {"ARROW:extension:metadata", std::string(R"({"freq": ")") + frequency + "\"}"}});
            const QString path = writeParquet({arrow::field("date", arrow::int64(), true, metadata)},
                                              {parseArray(arrow::int64(), ordinal)});
            VERIFY_CONTAINS(m_scratch->describeImport("holidays", {path}), expected);
        }
    }

    void structsAndPointsAreReadAndMapsAreNamed()
    {
        const auto names = arrow::struct_(
            {arrow::field("common", arrow::map(arrow::utf8(), arrow::utf8())), arrow::field("primary", arrow::utf8())});
        arrow::BinaryBuilder points;
        check(points.Append(QByteArray::fromHex("0101000000"
                                                "0000000000002540"
                                                "0000000000c04d40")
                                .toStdString()));
        check(points.AppendNull());
        const QString path =
            writeParquet({arrow::field("id", arrow::decimal128(38, 10)), arrow::field("shape", arrow::binary()),
                          arrow::field("names", names)},
                         {parseArray(arrow::decimal128(38, 10), R"(["0.0000000000", "50.0000000000"])"),
                          valueOf(points.Finish()), parseArray(names, "[[[], \"Inn\"], null]")},
                         {{"geo", R"({"primary_column": "shape"})"}});
        QCOMPARE(m_scratch->describeImport("places", {path}),
                 "place_id,name,latitude,longitude\n0,Inn,59.5,10.5\n50,,,\nColumns left out: names.common.");
    }

    void aDirectoryGivesItsTablesAndNamesItsOtherFiles()
    {
        saveParquet(m_scratch->path("hive/city=Oslo/000000_0"), {{"time"}, {"2025-06-01 08:00"}});
        QCOMPARE(m_scratch->describeImport("weather", {m_scratch->path("hive")}),
                 "time,city\n2025-06-01 08:00:00,Oslo\n");
        m_scratch->write("text/city=Oslo/part-00000.csv", "time\n2025-06-01 09:00");
        m_scratch->write("text/city=Oslo/part-00001.csv", "");
        m_scratch->write("text/notes.md", "x");
        QCOMPARE(m_scratch->describeImport("weather", {m_scratch->path("text")}),
                 "time,city\n2025-06-01 09:00:00,Oslo\nFiles left out: notes.md.");
        m_scratch->write("hive/_delta_log/0.json", "{}");
        for (const char* directory : {"hive", "hive/city=Oslo"})
            VERIFY_CONTAINS(m_scratch->describeImport("weather", {m_scratch->path(directory)}), "Delta Lake");
    }

    void binaryIdsOfADatabaseStayDistinct()
    {
        const QString path = m_scratch->path("t.db");
        Database(path).run("CREATE TABLE t AS SELECT x'80ff' AS user_id UNION ALL SELECT x'81ff'");
        QCOMPARE(m_scratch->describeImport("users", {path}), "user_id\n80ff\n81ff\n");
    }

    void aTypedNumberIsNotReadUnderTheDecimalMarkOfText()
    {
        const QString sheet =
            makeSheet({"id", "popularity", "score"}, {makeTextCell("s") + "<c><v>3.125</v></c><c><v>1.375</v></c>",
                                                      makeTextCell("t") + makeTextCell("2,5") + makeTextCell("0,5")});
        QCOMPARE(importWorkbook("places", sheet), "place_id,popularity,score\ns,3.125,1.375\nt,2.5,0.5\n");
    }

    void anUnstyledSerialCountsFromTheWorkbooksEpoch()
    {
        QCOMPARE(
            importWorkbook("holidays", makeSheet({"date"}, {"<c s='1'><v>44347</v></c>", "<c><v>44348</v></c>"}), true),
            "date\n2025-06-01\n2025-06-02\n");
    }

    void datesThatASpreadsheetSwappedAreSwappedBack()
    {
        // 45997 is 6 December 2025.
        const QString swapped =
            importWorkbook("holidays", makeSheet({"date"}, {"<c s='2'><v>45997</v></c>", makeTextCell("13/06/2025")}));
        VERIFY_CONTAINS(swapped, "2025-06-12\n2025-06-13\nWarning");
        QCOMPARE(
            importWorkbook("holidays", makeSheet({"date"}, {"<c s='2'><v>45997</v></c>", makeTextCell("13/12/2025")})),
            "date\n2025-12-06\n2025-12-13\n");
    }

    void aMergedHeaderOfTwoRowsGivesASourceForEachSubheading()
    {
        const QString sheet =
            xlsxRows({{"place_id", "month", "calls"}, {"", "", "in", "out"}, {"s", "2025-06", "1", "2"}}) +
            "<mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='B1:B2'/><mergeCell ref='C1:D1'/></mergeCells>";
        QCOMPARE(importWorkbook("activity", sheet), "place_id,month,calls.in,calls.out\ns,2025-06,1,2\n");
    }

    void aWorkbookIsFoundByItsRelationshipsAndNamesWhatItHides()
    {
        const QString path = saveZip(
            m_scratch->path("t.xlsx"),
            {{"_rels/.rels",
              "<Relationships><Relationship Type='x/officeDocument' Target='book.xml'/></Relationships>"},
             {"_rels/book.xml.rels",
              "<Relationships><Relationship Id='a' Type='x/worksheet' Target='a.xml'/><Relationship Id='b' "
              "Type='x/worksheet' Target='b.xml'/></Relationships>"},
             {"book.xml", "<workbook><sheets><sheet name='Lists' state='veryHidden' id='b'/><sheet name='Users' "
                          "id='a'/></sheets></workbook>"},
             {"a.xml", "<worksheet>" + xlsxRows({{"user_id"}, {"1"}}).replace("</row><row>", "</row><row hidden='1'>") +
                           "</worksheet>"},
             {"b.xml", "<worksheet>" + xlsxRows({{"user_id"}, {"2"}}) + "</worksheet>"}});
        const QString result = m_scratch->describeImport("users", {path});
        VERIFY_CONTAINS(result,
                        "user_id\n1\nSheets of t.xlsx that are hidden or hold only notes, and were not read: Lists.");
        VERIFY_CONTAINS(result, "were read all the same: 1.");
    }
};

LIFELENS_TEST(TypedFilesTest)

} // namespace lifelens::tests

#include "typed_files_test.moc"
