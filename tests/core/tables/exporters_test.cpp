#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace lifelens::tables {

/// Text files as exporters write them. Each case gives a part of the table, of its notes or of the refusal.
class ExportersTest : public QObject {
    Q_OBJECT

    static void addCase(const char* name, const char* kind, const QByteArray& text, const QString& expected,
                        const ImportOptions& options = {}, const char* fileName = "t.csv")
    {
        QTest::newRow(name) << QString(kind) << QString(fileName) << text << QVariant::fromValue(options) << expected;
    }

    /// A weather table, whose only required column is its time.
    static void addTimes(const char* name, const QByteArray& text, const QString& expected,
                         const ImportOptions& options = {})
    {
        addCase(name, "weather", text, expected, options);
    }

    static void addMeaningCases()
    {
        addCase("currencies", "ab-test",
                "user_id,bucket,impressions,clicks,orders,amount\n1,a,1,1,1,\"R$ "
                "7,25\"\n2,a,1,1,1,₹90\n3,a,1,1,1,1.13万\n4,a,1,1,1,HK$8\n5,a,1,1,1, $-  ",
                ",7.25\n2,a,1,1,1,90\n3,a,1,1,1,11300\n4,a,1,1,1,8\n5,a,1,1,1,0\n");
        addCase("decorated ids", "users", "user_id\n\"3,417\"\n'007\n`42\n\u202a9\u200b9\n10.0.0.1\n'tHoek",
                "\n3417\n007\n42\n99\n10.0.0.1\n'tHoek\n");
        addCase("null ids and labels", "events",
                "user_id,time,category,shop_id\nu,2025-06-01,NULL,null\nu,2025-06-01,Bar,None",
                "00:00,,\nu,2025-06-01 00:00:00,Bar,\n");
        addCase("a null user", "users", "user_id\n1\n2\nNULL", "value “NULL”: it is empty");
        addCase("null island", "places", "place_id,lat,lon\ns,0,0\nt,0,32.5", "s,,\nt,0,32.5\n");
        addCase("placeholder dates", "places",
                "place_id,closed_on\ns,9999-12-31\nt,0000-00-00 00:00:00\nu,12/31/9999\nv,00010101\nw,2025-06-01",
                "s,\nt,\nu,\nv,\nw,2025-06-01\n");
        addCase("statuses", "events",
                "user_id,time,category,order_status\nu,2025-06-01,Bar,Canceled\nu,2025-06-02,Bar,partially_refunded",
                "not purchases: “Canceled”.\nOrders with these statuses are purchases, unless their amount is "
                "negative: “partially_refunded”");
        addCase("unknown behaviours", "events", "user_id,time,category,action\nu,2025-06-01,Bar,settled",
                "--value behaviour:settled=purchase|view");
        addCase("titles alone", "events", "user_id,time,title\nu,2025-06-01,Bib", "00:00:00,Bib\n");
        addCase("Taobao's headings", "events", "买家会员名,订单创建时间,宝贝标题,店铺Id\n乙,2025-06-01,奶嘴,5",
                "user_id,time,title,venue_id\n");
        addCase("an invoice's headings", "events", "CustomerID,InvoiceDate,StockCode\n4,2025-06-01,B",
                "user_id,time,item_id\n");
        addCase("a query's headings", "events", "t.user_id\tt.order_time\tt.category\nu\t2025-06-01\tBar",
                "user_id,time,category\n");
        addCase("a catalogue's headings", "items", "product_id,product_category_name\nb,toys", "item_id,category\n");
        addCase("a map's headings", "places", "id,X,Y,date_closed\ns,10.7,59.9,2025-06-01",
                "latitude,longitude,closed_on\ns,59.9,10.7,");
        addCase("projected coordinates", "places", "id,X,Y\ns,597000,6643000", "place_id,X,Y\n");
    }

    static void addTimeCases()
    {
        const ImportOptions shanghai{.timeZone = "Asia/Shanghai"};
        const ImportOptions newYork{.timeZone = "America/New_York"};
        for (const char* text :
             {"Sun Jun 01 2025 14:20:00 GMT-0300 (Brasilia Standard Time)", "01-JUN-25 02.20.00.000000 PM",
              "01JUN2025:14:20:00", "01/Jun/2025:14:20:00 +0800", "2025-06-01T14:20:00+08:00[Asia/Shanghai]",
              "2025-06-01 14:20:00 AEST", "2025年6月1日 中午2:20"})
            addTimes(text, QByteArray("time\n") + text, "2025-06-01 14:20:00");
        addTimes("Chinese noon and midnight", "time\n2025年6月1日 中午12:10\n2025年6月1日 晚上12:10",
                 "2025-06-01 12:10:00\n2025-06-02 00:10:00");
        addTimes("a heading in UTC", "time_utc\n2025-06-01 01:00", "2025-06-01 09:00:00", shanghai);
        addTimes("a heading in UTC and no zone", "utc_time\n2025-06-01 01:00", "--time-zone");
        for (const char* heading : {"OUTCOME_TIME", "gmt_create"})
            addTimes(heading, heading + QByteArray("\n2025-06-01 01:00"), "2025-06-01 01:00:00",
                     {.columns = {{"time", heading}}, .timeZone = "Asia/Shanghai"});
        addTimes("a heading with an offset", "Time (GMT+9)\n2025-06-01 10:00", "2025-06-01 09:00:00", shanghai);
        addTimes("offsets", "time\n2025-05-31 18:00:00-07\n2025-06-01 06:30+0530\n2025-05-31 21:00 EDT",
                 QString("\n2025-06-01 09:00:00").repeated(3), shanghai);
        addTimes("midnight Z", "time\n2025-06-01T00:00:00Z\n2025-06-02T00:00:00Z",
                 "2025-06-01 00:00:00\n2025-06-02 00:00:00", newYork);
        addTimes("midnight Z and then other hours",
                 "time,city\n" + QByteArray("2025-06-01T00:00:00Z,a\n").repeated(600) + "2025-06-01T05:00:00Z,a",
                 "2025-05-31 20:00:00,a\n2025-06-01 01:00:00,a", newYork);
        addTimes("a date and its clock", "transaction_date,transaction_time\n2025-06-01,18:45:00",
                 "2025-06-01 18:45:00");
        addTimes("a clock as HHMM", "day,clock\n20250601,5\n20250601,845\n20250601,2130",
                 "00:05:00\n2025-06-01 08:45:00\n2025-06-01 21:30:00", {.columns = {{"time", "day+clock"}}});
        addTimes("a clock as hours", "date,hour\n2025-06-01,5\n2025-06-01,23", "05:00:00\n2025-06-01 23:00:00");
        addTimes("six digits", "date\n190307\n190308", "such as %y%m%d (use --date-format FORMAT)");
        addTimes("a strptime format", "date\n190307 8h05", "2019-03-07 08:05:00", {.dateFormat = "%y%m%d %Hh%M"});
        addTimes("a Java format", "date\n07_03_19 08:05:09.25", "2019-03-07 08:05:09",
                 {.dateFormat = "dd_MM_yy HH:mm:ss.SS"});
        addTimes("a format rolls no day over", "date\n190230", "is bad", {.dateFormat = "%y%m%d"});
    }

    static void addLayoutCases()
    {
        addCase("a column per month", "activity", "shop_id,name,2025-05,2025-06\ns,Inn,41000,\nt,Bar,0,2",
                "value\ns,2025-05,41000\ns,2025-06,\nt,2025-05,0\nt,2025-06,2\n");
        addCase("a column per source and month", "activity", "id,calls_2025_05,Jun-25 visits,total\ns,1,2,3",
                "s,2025-05,calls,1\ns,2025-06,visits,2\n");
        addCase("a header of two rows", "activity", "place_id,month,calls,\n,,in,out\ns,2025-06,1,2",
                "calls.in,calls.out\ns,2025-06,1,2\n");
        addCase("groups above the header", "activity",
                ",,calls,,mails,\nplace_id,month,in,out,in,out\ns,2025-06,1,2,3,4",
                "calls.in,calls.out,mails.in,mails.out\n");
        addCase("Hive's text", "births",
                "u\001"
                "2020-01-02\nv\001"
                "2021-01-02",
                "u,2020-01-02\nv,2021-01-02\n", {}, "000000_0");
        addCase("a given separator", "births", "user_id~birthday\nu~2020-01-02", "u,2020-01-02\n", {.separator = "~"});
        addCase("Spark's backslash", "items",
                "item_id,title,category\n1,\"9\\\"\",a\n2,\"\\\"x\\\", y\\\\\",\\N\n3,z,b",
                "1,a,\"9\"\"\"\n2,,\"\"\"x\"\", y\\\"\n3,b,z\n");
        addCase("a path that ends in a backslash", "items", "item_id,title\n1,\"C:\\\"\n2,b", "1,C:\\\n2,b\n");
        addCase("a lone quote among tabs", "items", "item_id\ttitle\n1\t\"Big\n2\tb\n3\t9\"",
                "1,\"\"\"Big\"\n2,b\n3,\"9\"\"\"\n");
        addCase("UTF-16 with its mark", "keywords",
                QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(u"keyword\n奶嘴\n"), "奶嘴\n");
        addCase("a JSON array", "users", "[\n {\"user_id\": 1, \"note\": \"}]\\\"\"},\n {\"user_id\": 2}\n]",
                "1,\"}]\"\"\"\n2,\n", {}, "t.json");
        addCase("a JSON array that is cut short", "users", R"([{"user_id": 1}, {)", "ends before its JSON is complete",
                {}, "t.json");
        addCase("NaN in JSON", "places", R"({"id": "s", "name": "NaN Bar", "lat": NaN})", "s,NaN Bar,\n", {},
                "t.jsonl");
        addCase("a typed number in JSON", "supply",
                "{\"need\": \"a\", \"count\": 1.125}\n{\"need\": \"b\", \"count\": \"2,5\"}", "a,1.125\nb,2.5\n", {},
                "t.jsonl");
        addCase("GeoJSON", "places",
                "{\"type\": \"FeatureCollection\", \"bbox\": [0, 0, 1, 1], \"features\": [{\"type\": \"Feature\", "
                "\"id\": \"s\", "
                "\"geometry\": {\"coordinates\": [10.7, 59.9], \"type\": \"Point\"}, \"properties\": {\"name\": "
                "\"Inn\"}}]}",
                "place_id,name,latitude,longitude\ns,Inn,59.9,10.7\n", {}, "t.geojson");
    }

    static void addAdviceCases()
    {
        addCase("swapped coordinates", "places", "id,lat,lon\ns,139.7,35.7",
                "swapped (use --map latitude=lon --map longitude=lat)");
        addCase("swapped coordinates that are in range", "places", "id,lat,lon\ns,-71.1,42.4", "seem to be swapped");
        addCase("unknown words", "checks",
                "id,date,status\ns,2025-06-01,OPERATIONAL\nt,2025-06-01,CLOSED_PERMANENTLY\nu,2025-06-01,2",
                "One row is bad, so nothing was imported. Say what each unknown value in the column “status” means "
                "(use --value status:2=open|closed)");
        addCase("a word for no date", "places", "id,closed_on\ns,still open\nt,still open\nu,2025-06-01\nv,\nw,",
                "(use --value 'closed_on:still open=')");
        addCase("columns in another order", "events", "4,88,pv,1749000000\n5,89,buy,1749000060",
                "has no header, so column 2 was taken for time");
        addCase("a late backslash", "items",
                "item_id,title\n" + QByteArray("1,a\n").repeated(80'000) + "2,\"\\\"x\\\" y\"\n",
                "(use --quoting backslash)");
        addCase("an isolated fault", "places", "id,lat\ns,1\nt,2\nu,400", "(use --skip-bad-rows)");
    }

private Q_SLOTS:
    void aFileGivesItsExpectedResult_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("fileName");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QVariant>("options");
        QTest::addColumn<QString>("expected");
        addMeaningCases();
        addTimeCases();
        addLayoutCases();
        addAdviceCases();
    }

    void aFileGivesItsExpectedResult()
    {
        QFETCH(QString, kind);
        QFETCH(QString, fileName);
        QFETCH(QByteArray, text);
        QFETCH(QVariant, options);
        QFETCH(QString, expected);
        const tests::Scratch scratch;
        VERIFY_CONTAINS(
            scratch.describeImport(kind.toStdString(), {scratch.write(fileName, text)}, options.value<ImportOptions>()),
            expected);
    }

    void aJsonArraySurvivesBeingReadInBlocks()
    {
        const tests::Scratch scratch;
        const QByteArray json =
            "[" + QByteArray("{\"a\": \"\\\\\", \"b\": [{\"c\": \"}\"}]},\n").repeated(2000) + "{\"a\": 1}]";
        const auto reader = openReader(findSources({scratch.write("t.json", json)}).front(), {});
        std::int64_t rowCount = 0;
        for (std::size_t bytes = 1; const auto slice = reader->next(bytes, {true, true}); bytes = bytes % 53 + 1) {
            (*slice)([&](const Batch& batch) {
                QVERIFY(batch.broken.empty());
                for (const std::int64_t line : batch.lines)
                    QCOMPARE(line, ++rowCount);
            });
        }
        QCOMPARE(rowCount, 2001);
    }
};

LIFELENS_TEST(ExportersTest)

} // namespace lifelens::tables

#include "exporters_test.moc"
