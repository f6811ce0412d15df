#include "core/files.h"
#include "core/reports/exhibits.h"
#include "core/stages/results.h"
#include "core/text.h"
#include "tests/support/households.h"
#include "tests/widgets/desk.h"

#include <QTableWidget>

namespace lifelens::stages {

using tests::Desk;
using tests::waitUntil;

class StagesPageTest : public QObject {
    Q_OBJECT

    const sample::Households m_households = tests::simulatedHouseholds(15'000);
    const Month m_last = parseMonth("2024-06");
    const std::string m_parent = m_households.births.values<tables::Texts>("user_id")->words.front();
    tests::Scratch m_scratch;

    static void waitForTitle(const Desk& desk, const QString& chart, const QString& part)
    {
        waitUntil([&] { return desk.chart(chart).title.contains(part); }, part);
    }

    static void typeInto(QTableWidget* table, int row, int column, const QString& text)
    {
        if (!table->findChild<QLineEdit*>() || !table->findChild<QLineEdit*>()->isVisible()) {
            table->setCurrentCell(row, column);
            QTest::keyClick(table, Qt::Key_F2);
        }
        QLineEdit* editor = table->findChildren<QLineEdit*>().last();
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        waitUntil([&] { return table->item(row, column)->text() == text && !table->findChild<QLineEdit*>(); }, text);
    }

    static QTableWidget* openEditor(const Desk& desk, const QString& kind)
    {
        desk.chart("stages-population");
        desk.trigger(kind);
        auto* table = desk.find<QTableWidget>("rows");
        waitUntil([&] { return table->isEnabled(); }, "the rows");
        return table;
    }

private Q_SLOTS:
    void initTestCase()
    {
        importFrame(m_scratch, "events", tests::eventsIn(m_households.events, {0, m_last - 1}));
        importFrame(m_scratch, "births", m_households.births);
    }

    void anEmptyPageTrainsAndThenShowsThePopulation()
    {
        Desk desk(m_scratch.workspace(), "stages");
        desk.clickText("Train a model");
        desk.click("train");
        desk.waitForJobs();
        QCOMPARE(desk.chart("stages-population").series.size(), 6U);
        QCOMPARE(desk.chart("stages-accuracy").series.size(), 3U);
        waitForTitle(desk, "stages-flows", "to 2024-05");
        desk.drag("stages-population", {0.6, 0.5}, {0.6, 0.5});
        const charts::Chart& stages = desk.chart("stages-population");
        QVERIFY(*stages.marked < stages.categories.size() - 5);
        waitForTitle(desk, "stages-flows", "to " + stages.categories[*stages.marked]);

        // What flows into a stage is what the month has of it.
        double arrived = 0;
        for (const charts::Series& from : desk.chart("stages-flows").series)
            arrived += from.values.at(1 + 3);
        QVERIFY(arrived > 0);
        QCOMPARE(arrived, stages.series.at(3).values.at(*stages.marked));
    }

    void aHouseholdIsFoundAndSteppedThrough()
    {
        const Results results(workspace::Workspace(m_scratch.workspace()), "birth-month-1");
        const Stored first = findHouseholds(results, Shortlist::SeveralChildren, {}, 1).households.at(0);
        Desk desk(m_scratch.workspace(), "stages");
        desk.chart("stages-population");
        desk.clickText("Households");
        desk.choose("shortlist", "Several children");
        waitUntil([&] { return desk.chart("stages-history").title == "Household " + toQString(first.id); },
                  "the household");
        waitForTitle(desk, "stages-step", monthText(first.state.lastRelated));
        QVERIFY(desk.chart("stages-birth").series.size() >= 2);
        QVERIFY(desk.find<QTableView>("reasons")->model()->rowCount() > 0);
        QVERIFY(std::ranges::any_of(desk.chart("stages-history").series, [](const charts::Series& lane) {
            return lane.notes.contains("+") && lane.notes.contains("3") && lane.notes.contains("›");
        }));

        QTest::keyClick(desk.find<charts::ChartView>("stages-history"), Qt::Key_Left);
        waitForTitle(desk, "stages-step", monthText(first.state.lastRelated - 1));
        desk.trigger("laterMonth");
        waitForTitle(desk, "stages-step", monthText(first.state.lastRelated));

        desk.type("householdSearch", "u17");
        waitUntil([&] { return desk.chart("stages-history").title == "Household u17"; }, "u17");
        desk.type("householdSearch", "nobody");
        waitUntil([&] { return desk.find<QLabel>("noticeTitle")->text() == "No such household"; }, "the notice");
    }

    void aDeclaredHouseholdShowsItsSource()
    {
        Desk desk(m_scratch.workspace(), "stages");
        desk.chart("stages-population");
        desk.clickText("Households");
        desk.type("householdSearch", toQString(m_parent));
        waitUntil([&] { return desk.chart("stages-history").title == "Household " + toQString(m_parent); },
                  "the parent");
        QCOMPARE(desk.find<QTableView>("households")->model()->index(0, 3).data().toString(), "declared");
        VERIFY_CONTAINS(desk.chart("stages-history").subtitle, "by the declared birthday");
    }

    void aSegmentExportsWhatTheCommandLineWrites()
    {
        Desk desk(m_scratch.workspace(), "stages");
        desk.chart("stages-population");
        desk.clickText("Segments");
        desk.choose("segmentRule", "is in");
        desk.choose("segmentStage", "1-2 years");
        desk.click("saveSegment");
        desk.answer(m_scratch.path("list.csv"));
        waitUntil([&] { return QFile::exists(m_scratch.path("list.csv")); }, "the list");
        const QString expected =
            tests::runCli({"segment", m_scratch.workspace(), "birth-month-1", "--in=1-2 years", "--out=-"}).out;
        QVERIFY(expected.count(u'\n') > 5);
        QVERIFY(QString::fromUtf8(readFile(m_scratch.path("list.csv"))).endsWith(expected));
    }

    void everyChartExportsWithNoWindow()
    {
        for (const reports::ExhibitType& type : reports::stageExhibits()) {
            const QString& name = type.name;
            const QString out = m_scratch.path(name + ".csv");
            QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/lifelens",
                                       {"export", m_scratch.workspace(), "--chart", name, "--household",
                                        toQString(m_parent), "--out", out}),
                     0);
            QVERIFY2(readFile(out).count('\n') >= 3, qPrintable(name));
        }
        VERIFY_CONTAINS(QString::fromUtf8(readFile(m_scratch.path("stages-history.csv"))), "Track 1");
    }

    void anAppendedMonthIsAddedWithOneClick()
    {
        importFrame(m_scratch, "events", tests::eventsIn(m_households.events, {m_last, m_last}), true);
        Desk desk(m_scratch.workspace(), "stages");
        desk.click("update");
        desk.waitForJobs();
        waitForTitle(desk, "stages-flows", "to 2024-06");
    }

    void stagesWithAGapAreRefusedAndCanBePutRight()
    {
        Desk desk(m_scratch.workspace(), "stages");
        QTableWidget* table = openEditor(desk, "stages");
        desk.click("addRow");
        typeInto(table, 6, 0, "school");
        typeInto(table, 6, 1, "90");
        typeInto(table, 6, 2, "144");
        desk.click("saveRows");
        waitUntil([&] { return desk.find<QLabel>("problem")->text().contains("starts at month 90"); }, "the refusal");
        QVERIFY(!m_scratch.dataset().table("stages"));
        typeInto(table, 6, 1, "84");
        desk.click("saveRows");
        desk.find("retrain");
        QVERIFY(m_scratch.csvOf("stages").endsWith("3-7 years,36,84\nschool,84,144\n"));
    }

    void aKeywordIsRemovedAndOnlyCorrectedCategoriesAreSaved()
    {
        Desk desk(m_scratch.workspace(), "stages");
        QTableWidget* keywords = openEditor(desk, "keywords");
        desk.type("rowFilter", "prenatal");
        keywords->selectAll();
        desk.click("removeRows");
        desk.click("saveRows");
        waitUntil([&] { return !desk.window.findChild<QTableWidget*>("rows"); }, "the editor to close");
        QVERIFY(m_scratch.csvOf("keywords").contains("孕妇,-9,0") && !m_scratch.csvOf("keywords").contains("prenatal"));

        QTableWidget* categories = openEditor(desk, "child-categories");
        categories->setCurrentCell(categories->findItems("Books", Qt::MatchExactly).at(0)->row(), 1);
        QTest::keyClick(categories, Qt::Key_Space);
        desk.click("saveRows");
        waitUntil([&] { return m_scratch.dataset().table("child-categories") != nullptr; }, "the corrections");
        QVERIFY(m_scratch.csvOf("child-categories").endsWith("category,is_child\nBooks,yes\n"));
    }
};

LIFELENS_TEST(StagesPageTest)

} // namespace lifelens::stages

#include "stages_page_test.moc"
