#include "core/files.h"
#include "tests/widgets/desk.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace lifelens::tests {

class DataPageTest : public QObject {
    Q_OBJECT

    static constexpr auto header = "user_id,time,category\n";

    static QString cellOf(const Desk& desk, const QString& view, int row, int column)
    {
        return desk.find<QTableView>(view)->model()->index(row, column).data().toString();
    }

    static void importAsD(Desk& desk)
    {
        desk.type("dataset", "d");
        desk.click("import");
        desk.waitForJobs();
    }

private Q_SLOTS:
    void droppedFilesAreImportedOneKindAfterAnother()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("b.csv", "Category;Need\nBar;fun\n"),
                   scratch.write("a.csv", QByteArray(header) + "007,2024/1/2 8:00,Bar\n")});
        QTRY_COMPARE(cellOf(desk, "imported", 0, 1), "2024-01-02 08:00:00");
        QVERIFY(!desk.window.findChild<QWidget*>("encoding")->isVisible());
        importAsD(desk);
        QTRY_COMPARE(desk.find<QComboBox>("kind")->currentText(), "taxonomy");
        desk.click("import");
        desk.waitForJobs();
        QCOMPARE(scratch.csvOf("events"), QString(header) + "007,2024-01-02 08:00:00,Bar\n");
        VERIFY_CONTAINS(scratch.csvOf("taxonomy"), "Bar,fun");
    }

    void questionsAreAskedOnlyAsTheyArise()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("events.csv", "who,time,category\nu,3/4/2012 10:00,Caf\xe9\n")});
        desk.type("encoding", "WINDOWS-1252");
        desk.choose("user_id", "who");
        desk.choose("dateOrder", "3 April");
        importAsD(desk);
        QCOMPARE(scratch.csvOf("events"), QString(header) + "u,2012-04-03 10:00:00,Café\n");

        // Next week's file repeats a row, and is one click.
        desk.find("parts");
        desk.drop({scratch.write("more.csv", "who,time,category\nu,3/4/2012 10:00,Café\nu,5/4/2012 11:00,Bar\n")});
        desk.click("import");
        desk.waitForJobs();
        QCOMPARE(scratch.csvOf("events"), QString(header) + "u,2012-04-03 10:00:00,Café\nu,2012-04-05 11:00:00,Bar\n");
    }

    void theDialogOffersTheFixForMostRowsAsAButton()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("places.csv", "place_id,latitude,longitude\ns,139.7,35.7\n")});
        desk.click("followAdvice");
        QTRY_COMPARE(cellOf(desk, "imported", 0, 1), "35.7");
        importAsD(desk);
        QCOMPARE(scratch.csvOf("places"), "place_id,latitude,longitude\ns,35.7,139.7\n");

        desk.find("parts");
        desk.drop({scratch.write("checks.csv", "place_id,checked_on,status\ns,2025-06-01,I\n")});
        desk.click("followAdvice");
        desk.choose("meaning I", "closed");
        desk.click("applyMeanings");
        QTRY_COMPARE(cellOf(desk, "imported", 0, 2), "closed");
        importAsD(desk);
        QCOMPARE(scratch.csvOf("checks"), "place_id,checked_on,status\ns,2025-06-01,closed\n");
    }

    void theNotesOfAnImportCanBeReadInFull()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("events.csv", "user_id,time,category,status\nu,2025-06-01 08:00,Bar,RFND\n")});
        QTRY_VERIFY(desk.find<QLabel>("status")->text().contains("“RFND”"));
        importAsD(desk);
        desk.trigger("jobNotes");
        VERIFY_CONTAINS(desk.find<QMessageBox>()->text(), "unless their amount is negative: “RFND”");
    }

    void instantsInUtcAskForTheZone()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("events.csv", QByteArray(header) + "u,2024-01-01T23:00:00Z,Bar\n")});
        desk.type("timeZone", "Asia/Shanghai");
        importAsD(desk);
        VERIFY_CONTAINS(scratch.csvOf("events"), "2024-01-02 07:00:00");
    }

    void aBadRowPastThePreviewBringsTheDialogBackAndIsKeptToLookAt()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.drop({scratch.write("events.csv",
                                 header + QByteArray("u,2023-02-28,Bar\n").repeated(100'000) + "u,2023-02-30,Bar\n")});
        importAsD(desk);
        QTRY_VERIFY(desk.find<QLabel>("status")->text().contains("2023-02-30"));
        desk.click("skipBadRows");
        desk.click("import");
        desk.clickText("events (100");
        desk.clickText("Rejected (1)");
        QTRY_COMPARE(cellOf(desk, "view", 0, 1), "100002");
    }

    void theBrowserScrollsFindsAndSorts()
    {
        const Scratch scratch;
        QByteArray csv = header;
        for (int row = 0; row < 500; ++row)
            csv += QByteArray::number(row) + (row % 100 == 7 ? ",2024-01-01,Bar\n" : ",2024-01-05,Hotel\n");
        scratch.importCsv("events", csv);
        Desk desk(scratch.workspace());
        desk.clickText("events (");
        VERIFY_CONTAINS(desk.chart("data-days").subtitle, "2024-01-02 to 2024-01-04");
        desk.clickText("Rows");
        auto* view = desk.find<QTableView>("view");
        const QAbstractItemModelTester tester(view->model());
        QTRY_COMPARE(cellOf(desk, "view", 0, 0), "0");
        QTest::keyClick(view, Qt::Key_End);
        QTRY_COMPARE(cellOf(desk, "view", view->model()->rowCount() - 1, 0), "499");
        desk.type("search", "bar");
        QTRY_COMPARE(view->model()->rowCount(), 5);
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(view->horizontalHeader()->viewport(), Qt::LeftButton, {}, {15, 8});
        QTRY_COMPARE(cellOf(desk, "view", 0, 0), "407");
    }

    void categoriesAreGivenNeedsBySuggestionAndManyAtATime()
    {
        const Scratch scratch;
        scratch.importCsv("events", QByteArray(header) +
                                        "u,2024-01-01,经济型酒店\nu,2024-01-01,Xa\nu,2024-01-01,Xb\nu,2024-01-02,Xb\n");
        Desk desk(scratch.workspace());
        desk.clickText("Categories");
        QTRY_COMPARE(cellOf(desk, "categories", 0, 0), "Xb");
        desk.click("acceptSuggestions");
        QTRY_COMPARE(cellOf(desk, "categories", 2, 2), "hotel");
        desk.type("search", "x");
        QTest::keyClick(desk.find("categories"), Qt::Key_A, Qt::ControlModifier);
        desk.type("need", "odd jobs");
        desk.click("assign");
        QTRY_COMPARE(scratch.csvOf("taxonomy"), "category,need,way\n经济型酒店,hotel,\nXb,odd jobs,\nXa,odd jobs,\n");
        desk.click("undo");
        QTRY_COMPARE(scratch.csvOf("taxonomy"), "category,need,way\n经济型酒店,hotel,\n");
    }

    void holidaysAreAddedByRangeAndRemoved()
    {
        const Scratch scratch;
        scratch.importCsv("events", QByteArray(header) + "u,2024-05-01,Bar\n");
        Desk desk(scratch.workspace());
        desk.clickText("Holidays");
        desk.find<QDateEdit>("last")->setDate({2024, 5, 2});
        desk.type("holidayName", "May");
        desk.click("addHoliday");
        QTRY_COMPARE(cellOf(desk, "holidays", 1, 0), "2024-05-02");
        QTest::mouseClick(desk.find<QTableView>("holidays")->viewport(), Qt::LeftButton, {}, {10, 10});
        desk.click("removeHolidays");
        QTRY_COMPARE(scratch.csvOf("holidays"), "date,name,working\n2024-05-02,May,no\n");
    }

    void aDatasetIsRenamedAndDeletingItNamesItsRuns()
    {
        const Scratch scratch;
        runCli({"sample", scratch.workspace(), "--events=3000"});
        runCli({"train", scratch.workspace(), "needs", "--data=sample", "--model=habit", "--name=<i>mine"});
        Desk desk(scratch.workspace());
        desk.click("renameDataset");
        desk.answer("city");
        QTRY_COMPARE(desk.window.workbench().datasetNames(), QStringList{"city"});
        desk.click("deleteDataset");
        VERIFY_CONTAINS(desk.find<QMessageBox>()->text(), "<i>mine");
        desk.click("confirm");
        desk.find("trySample");
        QVERIFY(runs::listRuns(workspace::Workspace(scratch.workspace())).empty());
    }

    void aTemplateHasItsKindsRoles()
    {
        const Scratch scratch;
        scratch.importCsv("holidays", "date\n2024-01-01\n");
        Desk desk(scratch.workspace());
        desk.trigger("template");
        desk.answer(scratch.path("empty.csv"));
        QTRY_VERIFY(QFile::exists(scratch.path("empty.csv")));
        VERIFY_CONTAINS(readFile(scratch.path("empty.csv")), "user_id,time,category,");
    }
};

LIFELENS_TEST(DataPageTest)

} // namespace lifelens::tests

#include "data_page_test.moc"
