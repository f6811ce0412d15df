#include "tests/widgets/desk.h"

#include <QtWidgets>

namespace lifelens::tests {

class ExperimentsPageTest : public QObject {
    Q_OBJECT

    static void prepare(const Scratch& scratch)
    {
        runCli({"sample", scratch.workspace(), "--events=10000"});
        for (const QString model : {"popularity", "habit"})
            QCOMPARE(runCli({"train", scratch.workspace(), "needs", "--data=sample", "--model", model, "--name", model})
                         .exitCode,
                     0);
    }

    static QString textOf(const Desk& desk, const QString& view)
    {
        const QAbstractItemModel& model = *desk.find<QTableView>(view)->model();
        QString text;
        for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell)
            text += model.index(cell / model.columnCount(), cell % model.columnCount()).data().toString() + u'|';
        return text;
    }

    static void clickRun(const Desk& desk, const QString& name, Qt::KeyboardModifiers modifiers = {})
    {
        auto* view = desk.find<QTableView>("runTable");
        const auto found = [&] {
            return view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
        };
        waitUntil([&] { return !found().isEmpty(); }, name);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(found().front()).center());
    }

private Q_SLOTS:
    void selectedRunsAreComparedWithTheFirst()
    {
        const Scratch scratch;
        prepare(scratch);
        Desk desk(scratch.workspace(), "experiments");
        clickRun(desk, "popularity");
        clickRun(desk, "habit", Qt::ControlModifier);
        QTRY_VERIFY(textOf(desk, "results").contains("habit"));
        QVERIFY(textOf(desk, "results").startsWith("popularity"));
        const QJsonObject printed = runCli({"compare", scratch.workspace(), "popularity", "habit", "--json"}).json();
        VERIFY_CONTAINS(textOf(desk, "results"),
                        QString::number(printed["entrants"][1]["differences"]["sa"]["low"].toDouble(), 'f', 4));
        desk.clickText("Settings and");
        QCOMPARE(textOf(desk, "differences"), "model|popularity|habit|");
        desk.clickText("Breakdown");
        desk.choose("by", "period");
        QCOMPARE(desk.chart("runs-breakdown").categories.size(), 7);
        desk.clickText("Confusion");
        QCOMPARE(desk.chart("runs-confusion").series.size(), 10U);
    }

    void aCloneWithOtherTestRowsIsOfferedTheCommonOnes()
    {
        const Scratch scratch;
        prepare(scratch);
        Desk desk(scratch.workspace(), "experiments");
        clickRun(desk, "habit");
        desk.trigger("clone");
        desk.choose("split", "random");
        QCOMPARE(desk.find<QComboBox>("model")->currentText(), "habit");
        desk.type("name", "random");
        desk.click("train");
        desk.waitForJobs();
        clickRun(desk, "random");
        clickRun(desk, "habit", Qt::ControlModifier);
        desk.clickText("Score them");
        QTRY_VERIFY(desk.find<QLabel>("basis")->text().contains("in common"));
    }

    void aSweepShowsItsCurvesAsItTrains()
    {
        const Scratch scratch;
        prepare(scratch);
        Desk desk(scratch.workspace(), "experiments");
        desk.click("newRun");
        desk.choose("model", "ranker");
        desk.type("epochs", "3, 1000");
        desk.type("patience", "1000");
        desk.click("train");
        waitUntil([&] { return desk.chart("liveLoss").categories.size() > 4; }, "the second run's curves");
        desk.click("cancelJob");
        desk.waitForJobs();
        QTRY_VERIFY(textOf(desk, "runTable").contains("cancelled"));
        VERIFY_CONTAINS(textOf(desk, "runTable"), "ranker epochs=3|");
    }

    void aRunIsAppliedRenamedAnnotatedChosenAndDeleted()
    {
        const Scratch scratch;
        prepare(scratch);
        Desk desk(scratch.workspace(), "experiments");
        shell::Workbench& workbench = desk.window.workbench();
        clickRun(desk, "popularity");
        desk.trigger("apply");
        desk.waitForJobs();
        QTRY_COMPARE(workbench.run("needs")->details.value("parent").toString(), "popularity");
        clickRun(desk, "habit");
        desk.trigger("renameRun");
        desk.answer("mine");
        clickRun(desk, "mine");
        desk.trigger("annotate");
        desk.answer("<b>keep");
        desk.trigger("showOnPages");
        QTRY_COMPARE(workbench.run("needs")->name, "mine");
        desk.type("search", "keep");
        QTRY_VERIFY(textOf(desk, "runTable").endsWith("on the pages|<b>keep|"));
        desk.trigger("deleteRuns");
        desk.click("confirm");
        QTRY_COMPARE(workbench.runs().size(), 2U);
    }
};

LIFELENS_TEST(ExperimentsPageTest)

} // namespace lifelens::tests

#include "experiments_page_test.moc"
