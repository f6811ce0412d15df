#include "core/tables/export.h"
#include "core/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace lifelens::tables {

using tests::Scratch;

class CsvTest : public QObject {
    Q_OBJECT

    /// The table that the text imports as, or the message with which it is refused.
    static QString outcome(const std::string& kind, const QByteArray& csv, const ImportOptions& options = {})
    {
        const Scratch scratch;
        const QString refusal = unlessRefused([&] { scratch.importCsv(kind, csv, options); });
        return refusal.isEmpty() ? scratch.csvOf(kind) : refusal;
    }

    /// The same for one column of events, whose cells and results are separated by bars.
    static QString column(const QByteArray& role, const QByteArray& cells, const ImportOptions& options = {})
    {
        std::map<QByteArray, QByteArray> row{{"user_id", "u"}, {"time", "2024-01-02"}, {"category", "c"}, {role, {}}};
        QByteArray csv;
        for (const auto& [name, value] : row)
            csv += name + ',';
        for (const QByteArray& cell : cells.split('|')) {
            row[role] = cell;
            csv += '\n';
            for (const auto& [name, value] : row)
                csv += '"' + QByteArray(value).replace('"', "\"\"") + "\",";
        }
        const Scratch scratch;
        if (QString refusal = unlessRefused([&] { scratch.importCsv("events", csv, options); }); !refusal.isEmpty())
            return refusal;
        const Frame frame = scratch.dataset().requireTable("events").readAll();
        QStringList read;
        for (std::size_t index = 0; index < frame.rows(); ++index)
            read += frame.find(role.toStdString())->text(index);
        return read.join(u'|');
    }

private Q_SLOTS:
    void everyKindIsRecognisedByItsUsualNames_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("table");
        const auto add = [](const char* kind, const char* csv, const char* table) {
            QTest::newRow(kind) << QByteArray(csv) << QString(table);
        };
        add("events", "用户ID,下单时间,品类,履约方式,金额（元）,行为,备注\n1,2024/1/2 8:00,火锅,外卖,35.5,购买,x",
            "user_id,time,category,way,amount,behaviour\n1,2024-01-02 08:00:00,火锅,delivery,35.5,purchase\n");
        add("items", "SKU,Product Name,Category\n07,Milk,Food", "item_id,category,title\n07,Food,Milk\n");
        add("taxonomy", "Need,Category,Way\nfood,Café,In Store", "category,need,way\nCafé,food,in-store\n");
        add("users", "Customer ID,City,Age\n1,Oslo,31", "user_id,home_city,Age\n1,Oslo,31\n");
        add("weather", "Date,Temp (°C),Humidity\n2024-01-02,-3.5,45%",
            "time,temperature,humidity\n2024-01-02 00:00:00,-3.5,45\n");
        add("holidays", "日期,节日,调休\n2024年2月4日,春节,是", "date,name,working\n2024-02-04,春节,yes\n");
        add("supply", "NEED,AREA,COUNT\nfood,a,\"1,200\"", "need,area,count\nfood,a,1200\n");
        add("quotas", "need,quota,hour\nfood,25%,8", "need,share,hour\nfood,0.25,8\n");
        add("candidates", "userId,itemId,need,score\n1,2,food,1e-3", "user_id,item_id,need,score\n1,2,food,0.001\n");
        add("ab-test", "uid,variant,impressions,clicks,orders,first order\n1,B,9,2,1,TRUE",
            "user_id,bucket,impressions,clicks,orders,first_order\n1,B,9,2,1,yes\n");
        add("births", "user_id,birthday\n1,20130311\n1,20150101", "user_id,birth_date\n1,2013-03-11\n1,2015-01-01\n");
        add("stages", "Stage,From month,To month\npregnancy,-9,0", "stage,from_month,to_month\npregnancy,-9,0\n");
        add("keywords", "关键词,起始月龄\n奶瓶,0", "keyword,from_month\n奶瓶,0\n");
        add("places", "store_id,Name,lat,lng,Stars\n1,Bar,43.3,-1.9,4",
            "place_id,name,latitude,longitude,Stars\n1,Bar,43.3,-1.9,4\n");
        add("activity", "poi_id,month,reviews,remark\n1,2014/12,3,fine", "place_id,month,reviews\n1,2014-12,3\n");
        add("checks", "place_id,check date,Status\n1,2 Jan 2024,CLOSED",
            "place_id,checked_on,status\n1,2024-01-02,closed\n");
    }

    void everyKindIsRecognisedByItsUsualNames()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, table);
        const Scratch scratch;
        const Source source = findSources({scratch.write("export.csv", csv)}).front();
        QCOMPARE(outcome(QTest::currentDataTag(), csv), table);
        QCOMPARE(guessKind(readHead(source, {})).name, QTest::currentDataTag());
    }

    void aTemplateMapsEveryRoleOfItsKind()
    {
        const Scratch scratch;
        for (const Kind& kind : allKinds()) {
            for (const QString& path : {scratch.path("template.csv"), scratch.path("template.xlsx")}) {
                exportFrame(workspace::templateOf(kind), path);
                const Preview preview = previewImport(scratch.request(kind.name, {path}), true);
                QVERIFY(!preview.question);
                QVERIFY(preview.plan.mapping.fields() == workspace::templateOf(kind).fields());
            }
        }
    }

    void anUntidyFileGivesTheCleanTable_data()
    {
        QTest::addColumn<QByteArray>("csv");
        const auto add = [](const char* name, const char* csv) { QTest::newRow(name) << QByteArray(csv); };
        add("byte-order mark", "\ufeffplace_id,name,latitude\n1,\"a\nb\",40.5\n2,12\" pizza,-3\n");
        add("CRLF", "place_id,name,latitude\r\n1,\"a\r\nb\",40.5\r\n2,\"12\"\" pizza\",-3");
        add("CR", "place_id,name,latitude\r1,\"a\rb\",40.5\r2,12\" pizza,-3\r");
        add("semicolons", "sep=;\nplace_id;name;latitude\n1;\"a\nb\";40,5\n2;12\" pizza;-3\n");
        add("tabs", "place_id\tname\tlatitude\n1\t\"a\nb\"\t40,500\n2\t12\" pizza\t-3\n");
        add("bars", "place_id|name|latitude\n1|\"a\nb\"|40.5\n2|12\" pizza|-3\n");
        add("title", "Our places, 2024\nBy:,me,\n\nplace_id,name,latitude\n1,\"a\nb\",40.5\n2,12\" pizza,-3\n");
        add("empty rows", "\nplace_id,name,latitude\n,,\n1,\"a\nb\",40.5\n\n  \n2,12\" pizza,-3\n,,\n");
        add("padding", " place_id , name , latitude \n 1 , \"a\nb\" , 40.5 \n2\u00a0,12\" pizza,\t-3\n");
        add("pandas", ",place_id,name,latitude\n0,1.0,\"a\nb\",40.5\n1,2.0,12\" pizza,-3.0\n");
    }

    void anUntidyFileGivesTheCleanTable()
    {
        QFETCH(QByteArray, csv);
        QCOMPARE(outcome("places", csv), "place_id,name,latitude\n1,\"a\nb\",40.5\n2,\"12\"\" pizza\",-3\n");
    }

    void idsStayExact()
    {
        const QByteArray ids = "007|7|1234e5|12345678901234567890|-kPU9_x|AB|ab|NA|1.50";
        QCOMPARE(column("user_id", ids), ids);
        QCOMPARE(column("user_id", "=\"007\""), "007");
    }

    void idsThatASpreadsheetSpoiledAreRefused()
    {
        VERIFY_CONTAINS(column("user_id", "1|1.23457E+17"), "a spreadsheet has rounded this id");
        VERIFY_CONTAINS(column("user_id", "1|1,23457E+17"), "a spreadsheet has rounded this id");
        VERIFY_CONTAINS(column("user_id", "1|#NAME?"), "a spreadsheet's error");
    }

    void marksOfNoValueAreMissing()
    {
        QCOMPARE(column("amount", "NA|NULL|#N/A|-||2"), "|||||2");
        QCOMPARE(column("need", "food|#N/A|NA|NULL|\\N"), "food||||");
        QCOMPARE(column("area", "NA|None|#N/A|\\N"), "NA|None||");
        VERIFY_CONTAINS(column("user_id", QByteArray("1|").repeated(20) + "NULL"), "value “NULL”: it is empty");
        QCOMPARE(outcome("users", "user_id,age,zip\n1,31.0,007\n2,NA,1.10"), "user_id,age,zip\n1,31,007\n2,,1.10\n");
    }

    void timesAreReadAsPeopleWriteThem()
    {
        const std::map<QString, std::vector<const char*>> spellings{
            {"2024-01-02 00:00:00",
             {"20240102", "2024年1月2日", "2 Jan 2024", "January 2nd, 2024", "02-JAN-24", "45293"}},
            {"2024-01-02 08:00:00",
             {"2024/1/2 8:00", "2024-01-02T08:00:00.123", "2024-01-02 08:00+08:00", "20240102080000", "2024.01.02 8 am",
              "２０２４－０１－０２ ０８：００", "Tue Jan 02 08:00:00 CST 2024", "45293.3333333333"}},
            {"2024-01-02 20:05:00",
             {"2 Jan 2024 8:05 PM", "2024年1月2日 星期二 下午8:05", "2024-01-02 8:05\u202fp.m."}},
            {"2024-01-02 12:30:00", {"2024-01-02 12:30 PM"}},
            {"2024-01-02 00:30:00", {"2024-01-02 12:30 AM"}},
            {"2014-12-01 00:00:00", {"2014/12", "201412", "Dec 2014", "2014年12月"}}};
        for (const auto& [expected, texts] : spellings) {
            for (const char* text : texts)
                QCOMPARE(text + (" is " + timeText(parseTime(text).time)), text + (" is " + expected));
        }
        for (const char* text :
             {"2023-02-30", "2023-13-01", "2024-01-02 25:00", "0000-00-00", "8:05", "Jan-12", "201211111", "soon"})
            QVERIFY2(parseTime(text).status == ParsedTime::Status::Invalid, text);
    }

    void aMonthMayBeWrittenAsASpreadsheetShowsIt()
    {
        QCOMPARE(outcome("activity", "place_id,month\n1,Jan-12\n1,Dec-99\n1,2014-03-09"),
                 "place_id,month\n1,2012-01\n1,1999-12\n1,2014-03\n");
    }

    void aDateAndAClockInTwoColumnsMakeOneTime()
    {
        QCOMPARE(outcome("weather", "Date,Time\n2024-01-02,8:05 PM"), "time\n2024-01-02 20:05:00\n");
    }

    void numbersAreReadAsPeopleWriteThem()
    {
        QCOMPARE(column("amount", "$8,727|(12.50)|¥ 3|1 234.5|−2|1e3|１２"), "8727|-12.5|3|1234.5|-2|1000|12");
        QCOMPARE(column("amount", "1.234|2,5 €|1.234,5"), "1234|2.5|1234.5");
        QCOMPARE(column("amount", "1,234|2.5"), "1234|2.5");
        VERIFY_CONTAINS(column("amount", "1,234|5"), "“1,234” on line 2 has decimals or thousands");
        QCOMPARE(column("amount", "1,234|5", {.conventions = {.decimalMark = DecimalMark::Comma}}), "1.234|5");
        VERIFY_CONTAINS(column("amount", "12abc"), "it is not a number");
    }

    void theWholeColumnDecidesDayAndMonth()
    {
        const QByteArray undecided = QByteArray("3/4/2012|").repeated(60'000);
        QVERIFY(column("time", undecided + "13/4/2012").startsWith("2012-04-03"));
        QVERIFY(column("time", undecided + "4/13/2012").startsWith("2012-03-04"));
        VERIFY_CONTAINS(column("time", "3/4/2012"), "whether the day or the month comes first");
        VERIFY_CONTAINS(column("time", "13/4/2012|4/13/2012"), "day first and others the month");
        QCOMPARE(column("time", "3/4/2012", {.conventions = {DateOrder::DayFirst}}), "2012-04-03 00:00:00");
    }

    void instantsNeedTheDatasetsZone()
    {
        for (const char* instant : {"2024-01-02T00:00:00Z", "2024-01-02 00:00+00:00", "1704153600", "1704153600000"}) {
            VERIFY_CONTAINS(column("time", instant), "name the time zone");
            QCOMPARE(column("time", instant, {.timeZone = "Asia/Shanghai"}), "2024-01-02 08:00:00");
        }
        VERIFY_CONTAINS(column("time", "1704153600", {.timeZone = "Asia/Peking"}), "is not a time zone");
    }

    void theSourceZoneAppliesOnlyToTimesWithNoOffset()
    {
        const ImportOptions options{.timeZone = "America/New_York", .sourceZone = "UTC"};
        QCOMPARE(column("time", "2024-01-02 12:00|2024-07-02 12:00|2024-07-02 12:00+08:00", options),
                 "2024-01-02 07:00:00|2024-07-02 08:00:00|2024-07-02 00:00:00");
        QCOMPARE(column("time", "2024-01-02", options), "2024-01-02 00:00:00");
        QCOMPARE(outcome("births", "user_id,birth_date\n1,2024-01-02T00:00:00Z", options),
                 "user_id,birth_date\n1,2024-01-02\n");
    }

    void datesAloneHaveNoHours()
    {
        const Scratch scratch;
        QVERIFY(!scratch.importCsv("events", "user_id,date,need\n1,2024-01-02,food").hasHours);
        QVERIFY(scratch.importCsv("events", "user_id,date,need\n1,2024-01-02 00:01,food").hasHours);
    }

    void aPreviewCountsRowsByHourAndWritesNothing()
    {
        const Scratch scratch;
        const QString path = scratch.write("w.csv", "time\n2024-01-02 03:00\n2024-01-03 03:59\n2024-02-30 04:00");
        const Preview preview = previewImport(scratch.request("weather", {path}), true);
        QCOMPARE(profileOf(preview.rows.frame).rowsByHour[3], 2);
        QCOMPARE(preview.rows.rejects.size(), 1U);
        QVERIFY(!QFile::exists(scratch.workspace()));
    }

    void spellingsOfALabelAreOneValue()
    {
        QCOMPARE(column("category", "HOTEL|Hotel|hotel |Hotel"), "Hotel|Hotel|Hotel|Hotel");
        QCOMPARE(column("need", "Cafe\u0301|CAFÉ"), "Café|Café");
        QCOMPARE(column("way", "Delivery|IN-STORE |到店"), "delivery|in-store|in-store");
        QCOMPARE(column("behaviour", "Buy||PV|says"), "purchase|purchase|view|says");
    }

    void anEncodingIsNamedAndNeverGuessed()
    {
        const QByteArray chinese = "category,need\nbar,fun\n\xbb\xf0\xb9\xf8,food\n";
        VERIFY_CONTAINS(outcome("taxonomy", chinese), "Line 3 of taxonomy.csv is not UTF-8");
        QCOMPARE(outcome("taxonomy", chinese, {.encoding = "GB18030"}), "category,need\nbar,fun\n火锅,food\n");
        QCOMPARE(outcome("keywords", "keyword\ncaf\xe9 \x80", {.encoding = "Windows-1252"}), "keyword\ncafé €\n");
        VERIFY_CONTAINS(outcome("keywords", "keyword\na\n\x81\n", {.encoding = "Windows-1252"}), "Line 3");
        VERIFY_CONTAINS(outcome("taxonomy", chinese, {.encoding = "Klingon"}), "not the name of an encoding");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(u"category,need\nbar,fun\n");
        VERIFY_CONTAINS(outcome("taxonomy", wide), "Line 1 of taxonomy.csv is not UTF-8");
        QCOMPARE(outcome("taxonomy", wide, {.encoding = "UTF-16LE"}), "category,need\nbar,fun\n");
    }

    void badRowsStopTheImportOrAreKeptAside()
    {
        const QByteArray csv = "place_id,name,latitude,created_on\n1,\"two\nlines\",1,2023-02-28\n2,b,1,2023-02-30\n\n"
                               "3,c,400,\n,d,1,\n5,e\nplace_id,name,latitude,created_on\nTotal,,,\n8,h,,\n";
        VERIFY_CONTAINS(outcome("places", csv), "6 rows are bad");
        VERIFY_CONTAINS(outcome("places", csv),
                        "places.csv, line 4, column created_on, value “2023-02-30”: it is not a date");
        VERIFY_CONTAINS(outcome("places", csv), "line 6, column latitude, value “400”: it is outside -90 to 90");

        const Scratch scratch;
        const auto report = scratch.importCsv("places", csv, {.skipBadRows = true});
        QCOMPARE(report.kept, 2);
        QCOMPARE(report.rejected, 6);
        const Frame rejects = scratch.dataset().versions.at("places").rejects.readAll();
        QCOMPARE(*rejects.values<Numbers>("line"), Numbers({4, 6, 7, 8, 9, 10}));
    }

    void aShortRowDoesNotBorrowFromALongOne()
    {
        QCOMPARE(outcome("items", "item_id,title\n1\n2,b,c\n3,d\n4,e,f\n5\n", {.skipBadRows = true}),
                 "item_id,title\n3,d\n");
    }

    void anUnclosedQuoteSwallowsNoRows()
    {
        const QByteArray csv = "item_id,title\n1,a\n2,\"open\n3,c\n4,\"d, e\"\n5,\"open again\n6,f";
        VERIFY_CONTAINS(outcome("items", csv), "line 3: a quote is never closed");
        QCOMPARE(outcome("items", csv, {.skipBadRows = true}), "item_id,title\n1,a\n3,c\n4,\"d, e\"\n6,f\n");
    }

    void rowsAndLinesSurviveAnyCutIntoSlices()
    {
        const Scratch scratch;
        const QByteArray rows = QByteArray("1,\"a\r\n\"\"b\"\"\"\r\n\r\n2,é\r\n").repeated(20'000);
        const Source source = findSources({scratch.write("items.csv", "item_id,title\r\n" + rows)}).front();
        const auto reader = openReader(source, {});
        std::int64_t count = 0;
        for (std::size_t bytes = 1; const auto slice = reader->next(bytes, {true, true}); bytes = bytes % 97 + 1) {
            (*slice)([&](const Batch& batch) {
                for (std::size_t row = 0; row < batch.lines.size(); ++row, ++count) {
                    QCOMPARE(batch.lines[row], 2 + count / 2 * 4 + count % 2 * 3);
                    QCOMPARE(toQString(std::get<TextCells>(batch.columns[1])[row]), count % 2 ? "é" : "a\r\n\"b\"");
                }
            });
        }
        QCOMPARE(count, 40'000);
    }

    void twoCandidatesForARoleAreAQuestion()
    {
        const QByteArray csv = "user,uid,birthday\n1,2,2020-01-02";
        VERIFY_CONTAINS(outcome("births", csv), "Both “user” and “uid” in births.csv could be user_id");
        QCOMPARE(outcome("births", csv, {.columns = {{"user_id", "uid"}}}), "user_id,birth_date\n2,2020-01-02\n");
    }

    void aFileWithNoHeaderMapsByPosition()
    {
        QCOMPARE(outcome("births", "1,2020-01-02\n2,2021-01-02"), "user_id,birth_date\n1,2020-01-02\n2,2021-01-02\n");
        QCOMPARE(outcome("births", "2020-01-02,1", {.columns = {{"user_id", "2"}, {"birth_date", "1"}}}),
                 "user_id,birth_date\n1,2020-01-02\n");
        const QByteArray words = "Bar,fun\nInn,stay";
        VERIFY_CONTAINS(outcome("taxonomy", words, {.columns = {{"category", "1"}, {"need", "2"}}}), "header");
        QCOMPARE(outcome("taxonomy", words, {.headerRow = 0}), "category,need\nBar,fun\nInn,stay\n");
    }

    void aRoleTakesAConstantAndMappedValues()
    {
        const ImportOptions options{.constants = {{"checked_on", "2022-11-01"}},
                                    .values = {{"status", {{"A", "open"}, {"I", "closed"}}}}};
        QCOMPARE(outcome("checks", "place_id,status\n1,A\n2,i", options),
                 "place_id,checked_on,status\n1,2022-11-01,open\n2,2022-11-01,closed\n");
    }

    void anIgnoredColumnIsNotEvenAmongTheRejects()
    {
        const Scratch scratch;
        scratch.importCsv("users", "user_id,phone,age\n1,secret,30\n,secret,31\n3,secret",
                          {.ignored = {"Phone"}, .skipBadRows = true});
        QCOMPARE(scratch.csvOf("users"), "user_id,age\n1,30\n");
        const Frame rejects = scratch.dataset().versions.at("users").rejects.readAll();
        QCOMPARE(rejects.rows(), 2U);
        QCOMPARE(rejects.values<Texts>("row")->words, std::vector<std::string>{" | 31"});
    }

    void formulasAreGuardedInCsvAndComeBackAsTheyWere()
    {
        const QString guarded = "item_id,title\n-kPU9_x,'=1+1\n-5,<b>\n'@a,''=b\n+1,'+cmd|x\n";
        const Scratch scratch;
        scratch.importCsv("items", guarded.toUtf8());
        QCOMPARE(scratch.dataset().requireTable("items").readAll().values<Texts>("title")->words,
                 std::vector<std::string>({"=1+1", "<b>", "'=b", "+cmd|x"}));
        QCOMPARE(scratch.csvOf("items"), guarded);
    }

    void aRefusalNamesItsLimit()
    {
        VERIFY_CONTAINS(outcome("users", "user_id" + QByteArray(",a").repeated(maxColumns)), "2,000 columns");
        VERIFY_CONTAINS(outcome("items", "item_id,title\n1," + QByteArray(maxCellBytes + 1, 'x')), "1 MiB");
        QByteArray needs = "0";
        for (int need = 1; need < maxNeeds; ++need)
            needs += '|' + QByteArray::number(need);
        QCOMPARE(column("need", needs), needs);
        VERIFY_CONTAINS(column("need", needs + "|one more"), "more than 64");
    }

    void aFileWithNoRowsIsRefused()
    {
        VERIFY_CONTAINS(outcome("users", ""), "is empty");
        VERIFY_CONTAINS(outcome("users", "\n\n"), "is empty");
        VERIFY_CONTAINS(outcome("users", "user_id,age\n"), "has no rows");
        for (const QByteArray& padding : {QByteArray(1, '\0'), QByteArray("\u00a0,\u3000\n")})
            QVERIFY(!unlessRefused([&] { tests::Scratch().importCsv("users", padding); }).isEmpty());
    }
};

LIFELENS_TEST(CsvTest)

} // namespace lifelens::tables

#include "csv_test.moc"
