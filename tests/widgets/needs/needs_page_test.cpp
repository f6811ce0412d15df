#include "core/files.h"
#include "tests/widgets/desk.h"
#include "widgets/charts/tooltip.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QtWidgets>

namespace lifelens::tests {

class NeedsPageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static double ordersIn(const charts::Chart& chart)
    {
        return std::reduce(chart.series.front().counts.begin(), chart.series.front().counts.end());
    }

    static CliResult exportChart(const QString& workspace, const QStringList& arguments)
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/lifelens",
                      QStringList{"export", workspace} + arguments);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({"sample", m_scratch.workspace(), "--events=20000"}).exitCode, 0);
        QCOMPARE(runCli({"train", m_scratch.workspace(), "needs", "--data=sample", "--set=epochs=1"}).exitCode, 0);
    }

    void aDragFiltersTheOtherViewsAndIsOneStepBack()
    {
        Desk desk(m_scratch.workspace(), "needs");
        const double all = ordersIn(desk.chart("needs-timeline"));
        desk.drag("needs-hours", {0.5, 0.4}, {0.7, 0.4});
        QVERIFY(desk.filter().hours.size() > 3);
        double kept = 0;
        for (const int hour : desk.filter().hours)
            kept += desk.chart("needs-hours").series.front().counts[hour];
        QTRY_COMPARE(ordersIn(desk.chart("needs-timeline")), kept);
        QCOMPARE(ordersIn(desk.chart("needs-map")), kept);
        QCOMPARE(ordersIn(desk.chart("needs-hours")), all);

        const int first = *desk.filter().hours.begin();
        QTest::keyClick(desk.find("needs-hours"), Qt::Key_Right);
        QCOMPARE(*desk.filter().hours.begin(), first + 1);
        desk.click("back");
        desk.click("back");
        QTRY_COMPARE(ordersIn(desk.chart("needs-timeline")), all);
    }

    void everyViewSetsItsOwnConditionAndASecondClickLiftsIt()
    {
        Desk desk(m_scratch.workspace(), "needs");
        desk.drag("needs-map", {0.3, 0.3}, {0.7, 0.7}, Qt::ShiftModifier);
        desk.drag("needs-timeline", {0.3, 0.3}, {0.8, 0.3});
        desk.drag("needs-week", {0.6, 0.1}, {0.8, 0.4});
        desk.drag("needs-hours", {0.05, 0.4}, {0.05, 0.4});
        desk.clickText("Ranking");
        desk.drag("needs-ranking", {0.1, 0.1}, {0.1, 0.1});
        QCOMPARE(desk.filter().facets(),
                 (std::vector<std::string>{"date", "hour", "weekday", "hexagon", "area", "need"}));
        desk.drag("needs-hours", {0.05, 0.4}, {0.05, 0.4});
        QVERIFY(!desk.filter().labels.contains("need"));
        desk.click("clearFilter");
        QVERIFY(desk.filter().facets().empty());
    }

    void aProfileGroupIsPickedPinnedAndSavedAsAView()
    {
        Desk desk(m_scratch.workspace(), "needs");
        const auto pickGender = [&](const QString& gender) {
            auto* facets = desk.window.findChild<QAction*>("filter")->menu<QMenu*>();
            waitUntil([&] { return !facets->isEmpty(); }, "the facets");
            const QList<QAction*> entries = facets->actions();
            (*std::ranges::find(entries, QString("gender"), &QAction::text))->trigger();
            desk.clickText(gender);
            desk.click("done");
        };
        pickGender("male");
        desk.click("pin");
        desk.click("lift");
        pickGender("female");
        desk.clickText("Totals");
        QTRY_COMPARE(desk.chart("needs-totals").series.back().name, "Selected");
        const charts::Chart& totals = desk.chart("needs-totals");
        const qsizetype beauty = totals.categories.indexOf("beauty");
        QTRY_VERIFY(totals.series[1].values[beauty] > 2 * totals.series[0].values[beauty]);

        desk.trigger("saveView");
        desk.answer("Women & men");
        QTRY_VERIFY(desk.window.workbench().savedViews().contains("Women & men"));
        desk.find<charts::ChartView>("needs-totals")->save(m_scratch.path("totals.csv"));
        QCOMPARE(exportChart(m_scratch.workspace(), {"--chart=needs-totals", "--view=Women & men", "--out=-"}).out,
                 QString::fromUtf8(readFile(m_scratch.path("totals.csv"))));
    }

    void theMapRefinesAsItZoomsAndKeepsItsScaleAsHoursPlay()
    {
        Desk desk(m_scratch.workspace(), "needs");
        const auto resolution = [&] { return resolutionOf(desk.chart("needs-map").hexagons.front()); };
        for (int step = 0; step < 5; ++step)
            desk.click("zoomOut");
        QTRY_VERIFY(resolution() < 8);
        for (int step = 0; step < 8; ++step)
            desk.click("zoomIn");
        QTRY_COMPARE(resolution(), 9);

        desk.clickText("Count");
        desk.click("play");
        QTRY_VERIFY(desk.chart("needs-map").subtitle.contains("Hour: 0"));
        const double top = desk.chart("needs-map").scaleTop;
        QTRY_VERIFY(!desk.chart("needs-map").subtitle.contains("Hour: 0"));
        QCOMPARE(desk.chart("needs-map").scaleTop, top);
    }

    void tilesComeOnlyFromTheServerThatTheUserNames()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        Desk desk(m_scratch.workspace(), "needs");
        desk.chart("needs-map");
        desk.trigger("chooseTiles");
        desk.answer(QString("http://127.0.0.1:%1/{z}/{x}/{y}.png").arg(server.serverPort()));
        QTRY_VERIFY(server.hasPendingConnections());
        QTcpSocket* client = server.nextPendingConnection();
        QTRY_VERIFY(client->canReadLine());
        QVERIFY(QString(client->readLine()).contains(QRegularExpression(R"(^GET /\d+/\d+/\d+\.png)")));
        QSettings().clear();
    }

    void areasFromGeoJsonAreDrawnAndMetresAreRefused()
    {
        Desk desk(m_scratch.workspace(), "needs");
        desk.chart("needs-map");
        auto* map = desk.find<charts::ChartView>("needs-map");
        QTRY_COMPARE(resolutionOf(map->chart().hexagons.front()), map->map().resolution());
        const QImage bare = map->grab().toImage();
        desk.trigger("chooseAreas");
        desk.answer(m_scratch.write("areas.geojson", R"({"type": "FeatureCollection", "features": [{"geometry":
            {"type": "MultiPolygon", "coordinates": [[[[120.1, 30.25], [120.15, 30.25], [120.1, 30.3], [120.1, 30.25]]]]}}]})"));
        QTRY_VERIFY(map->grab().toImage() != bare);
        const QString metres = m_scratch.write("metres.json", R"({"type": "Polygon", "coordinates": [[[5e5, 3e6]]]})");
        VERIFY_CONTAINS(unlessRefused([&] { charts::readGeoJson(metres); }), "WGS 84");
    }

    void realOrdersNeedNoModelAndAreasWithNoCoordinatesAreRanked()
    {
        const Scratch scratch;
        scratch.importCsv(
            "events",
            "user_id,time,need,area\nu,2024-01-01,<b>hotel,=1+1\nu,2024-01-02,hair,=1+1\nu,2024-01-02,hair,x\n");
        Desk desk(scratch.workspace(), "needs");
        QCOMPARE(desk.chart("needs-ranking").categories, (QStringList{"=1+1", "x"}));
        VERIFY_CONTAINS(desk.find<charts::ChartView>("needs-hours")->chart().noData, "no hours");
        desk.find("needs-ranking")->findChild<QAction*>("copyData")->trigger();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\n'=1+1\t");
        VERIFY_CONTAINS(charts::tooltipFor(desk.chart("needs-timeline"), {{0}}), "&lt;b&gt;hotel");
    }

    void aWhatIfFollowsTheFormAndRulesAreListed()
    {
        Desk desk(m_scratch.workspace(), "needs");
        desk.clickText("What if");
        const std::vector<double> atNoon = desk.chart("probabilities").series.front().values;
        COMPARE_NEAR(std::reduce(atNoon.begin(), atNoon.end()), 1, 1e-4);
        QTest::keyClick(desk.find("hour"), Qt::Key_End);
        QTRY_VERIFY(desk.chart("probabilities").series.front().values != atNoon);
        desk.choose("who", "One user");
        desk.type("user", "nobody");
        QTRY_VERIFY(desk.find<QLabel>("problem")->text().contains("“nobody”"));
        desk.type("user", "u7");
        QTRY_VERIFY(desk.chart("probabilities").subtitle.contains("User u7"));
        QCOMPARE(desk.chart("reasons").categories.front(), "Who they are");
        desk.clickText("Rules");
        QVERIFY(desk.find<QTableView>("rules")->model()->rowCount() > 0);
    }

    void anyChartSavesAsAPicture()
    {
        Desk desk(m_scratch.workspace(), "needs");
        desk.chart("needs-day");
        desk.find("needs-day")->findChild<QAction*>("savePicture")->trigger();
        desk.answer(m_scratch.path("day"));
        QTRY_COMPARE(QImage(m_scratch.path("day.png")).width(), 1440);
        QCOMPARE(exportChart(m_scratch.workspace(), {"--chart=needs-map", "--out", m_scratch.path("map.svg")}).exitCode,
                 0);
        const QByteArray drawing = readFile(m_scratch.path("map.svg"));
        QVERIFY(drawing.contains("Leading need") && !drawing.contains("<image"));
        QCOMPARE(exportChart(m_scratch.workspace(), {"--chart=needs-map", "--where=area=Atlantis", "--out=-"}).exitCode,
                 2);
    }

    void aDamagedCacheIsMadeAgain()
    {
        const QStringList arguments{"--chart=needs-day", "--measure=predicted", "--out=-"};
        const QString expected = exportChart(m_scratch.workspace(), arguments).out;
        for (const QFileInfo& file : QDir(m_scratch.workspace() + "/cache").entryInfoList(QDir::Files))
            writeFile(file.filePath(), bytesOf(readFile(file.filePath()).chopped(9999) + QByteArray(9999, 'x')));
        QCOMPARE(expected.count(u'\n'), 25);
        QCOMPARE(exportChart(m_scratch.workspace(), arguments).out, expected);
    }
};

LIFELENS_TEST(NeedsPageTest)

} // namespace lifelens::tests

#include "needs_page_test.moc"
