#include "core/files.h"
#include "core/workspace/datasets.h"
#include "tests/support/order_log.h"
#include "tests/support/town.h"
#include "tests/widgets/desk.h"

#include <QtWidgets>

namespace lifelens::tests {

class DataSafetyWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSaveDialogProposesNoSourceFileAndRefusesTheWorkspacesFiles()
    {
        const Scratch scratch;
        importFiles(scratch.request("events", {scratch.write("events.csv", OrderLog().toCsv())}));
        const Desk desk(scratch.workspace());
        desk.trigger("template");
        const QString proposal = QFileInfo(desk.find<QFileDialog>()->selectedFiles().value(0)).fileName();
        VERIFY_CONTAINS(proposal, QRegularExpression(R"(^events-\d{8}-\d{6}\.csv$)"));

        const QString path = scratch.workspace() + "/tables/template.csv";
        desk.answer(path);
        VERIFY_CONTAINS(desk.find<QMessageBox>()->text(), "inside the files of the workspace");
        QVERIFY(!QFile::exists(path));
    }

    void decisionsExportWithNoRunAndNeedASecondConfirmation()
    {
        const Scratch scratch;
        Town().importInto(scratch);
        runCommand(scratch, "train", {"places", "--data=d", "--model=recency", "--name=flags"});
        runCommand(scratch, "review", {"--place=p5", "--decide=closed"});
        runCommand(scratch, "delete", {"--run=flags"});

        Desk desk(scratch.workspace(), "places");
        desk.find("offer");
        desk.trigger("exportLog");
        desk.answer(scratch.path("log.csv"));
        QTRY_VERIFY(QFile::exists(scratch.path("log.csv")));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(scratch.path("log.csv"))), "p5,expired,closed");

        desk.window.showPage("data");
        desk.click("deleteDataset");
        desk.click("confirm");
        waitUntil([&] { return desk.find<QMessageBox>()->text().contains("log entries: 1"); },
                  "the second confirmation");
        QCOMPARE(countDecisions(workspace::Workspace(scratch.workspace()), "d"), 1);
        desk.click("confirm");
        desk.find("trySample");
        QCOMPARE(datasetNames(workspace::Workspace(scratch.workspace())), QStringList());
    }
};

LIFELENS_TEST(DataSafetyWindowTest)

} // namespace lifelens::tests

#include "data_safety_window_test.moc"
