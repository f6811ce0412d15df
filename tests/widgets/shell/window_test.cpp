#include "tests/widgets/desk.h"
#include "widgets/shell/train_dialog.h"

#include <QMessageBox>

#include <csignal>

namespace lifelens::tests {

class WindowTest : public QObject {
    Q_OBJECT

    static void makeSample(const Scratch& scratch)
    {
        QCOMPARE(runCli({"sample", scratch.workspace(), "--events", "8000"}).exitCode, 0);
    }

    static void startEndlessTraining(Desk& desk, const Scratch& scratch)
    {
        desk.click("trainModel");
        desk.type("epochs", "1000");
        desk.type("patience", "1000");
        desk.click("train");
        waitUntil([&] { return !runs::listRuns(workspace::Workspace(scratch.workspace())).empty(); },
                  "the run to begin");
    }

private Q_SLOTS:
    void theSampleIsOneClickFromPredictions()
    {
        const Scratch scratch;
        Desk desk(scratch.workspace());
        desk.click("trySample");
        QCOMPARE(desk.chart("needs-hours").series.size(), 10U);
        VERIFY_CONTAINS(desk.chart("needs-hours").source, "simulated");
        waitUntil([&] { return desk.window.workbench().run("needs").has_value(); }, "the run");

        QTRY_VERIFY(desk.chart("needs-day").subtitle.contains("test orders"));
        QCOMPARE(desk.chart("needs-day").valueTitle, "Predicted share");
    }

    void theTrainingFormRefusesABadSettingAndPassesOnAGoodOne()
    {
        const Scratch scratch;
        makeSample(scratch);
        Desk desk(scratch.workspace());
        desk.click("trainModel");
        desk.type("name", "--odd name");
        desk.type("epochs", "many");
        desk.click("train");
        VERIFY_CONTAINS(desk.find<QLabel>("problem")->text(), "epochs");
        desk.type("epochs", "1");
        desk.click("train");
        waitUntil([&] { return desk.window.workbench().run("needs").has_value(); }, "the run");
        QCOMPARE(desk.window.workbench().run("needs")->name, "--odd name");
        QCOMPARE(desk.window.workbench().run("needs")->settings["epochs"].toInt(), 1);
    }

    void theTrainingFormAndTheRunShowTheDataValidation()
    {
        const Scratch scratch;
        makeSample(scratch);
        Desk desk(scratch.workspace(), "experiments");
        const auto waitForValidation = [&](const QString& text) {
            waitUntil(
                [&] {
                    return std::ranges::any_of(desk.find("validation")->findChildren<QLabel*>(),
                                               [&](const QLabel* label) { return label->text().contains(text); });
                },
                text);
        };
        desk.click("trainModel");
        desk.choose("model", "habit");
        waitForValidation("own area, city and coordinates");
        desk.choose("location", "order");
        waitForValidation("location=order");
        desk.click("train");
        desk.waitForJobs();
        desk.clickText("Data validation");
        waitForValidation("location=order");
    }

    void aFinishedImportOffersItsDatasetAndDoesNotSwitchToIt()
    {
        const Scratch scratch;
        scratch.importCsv("users", "user_id\n1\n");
        Desk desk(scratch.workspace());
        shell::Workbench& workbench = desk.window.workbench();
        waitUntil([&] { return workbench.dataset() != nullptr; }, "the first dataset");
        desk.drop({scratch.write("a.csv", "user_id,time,category\nu,2024-01-02 08:00,Bar\n")});
        desk.type("dataset", "another");
        desk.click("import");
        QTRY_COMPARE(workbench.datasetNames().size(), 2);
        QCOMPARE(workbench.dataset()->name, "d");
        desk.click("showOfferedDataset");
        QTRY_COMPARE(workbench.dataset()->name, "another");
    }

    void aChosenRunStaysUntilTheAnalystFollowsTheNewest()
    {
        const Scratch scratch;
        makeSample(scratch);
        const auto train = [&](const QString& name) {
            return runCli({"train", scratch.workspace(), "needs", "--data=sample", "--model=habit", "--name", name})
                .exitCode;
        };
        QCOMPARE(train("first") + train("second"), 0);
        Desk desk(scratch.workspace(), "needs");
        shell::Workbench& workbench = desk.window.workbench();
        desk.choose("runs", "first");
        QTRY_VERIFY(workbench.isRunChosen("needs"));
        shell::startTraining(workbench, "needs", "sample", {"--model=habit", "--name=third"});
        waitUntil([&] { return workbench.runs().size() == 3; }, "the third run");
        QCOMPARE(workbench.run("needs")->name, "first");
        desk.choose("runs", "Follow the newest run");
        QTRY_COMPARE(workbench.run("needs")->name, "third");
    }

    void cancelStopsTheWorker()
    {
        const Scratch scratch;
        makeSample(scratch);
        Desk desk(scratch.workspace());
        startEndlessTraining(desk, scratch);
        desk.click("cancelJob");
        desk.waitForJobs();
        VERIFY_CONTAINS(desk.find<QLabel>("jobText")->text(), "cancelled");
        QCOMPARE(runs::listRuns(workspace::Workspace(scratch.workspace())).front().status, runs::Status::Cancelled);
    }

    void aKilledWorkerLeavesTheWindowAliveAndTheRunInterrupted()
    {
        const Scratch scratch;
        makeSample(scratch);
        Desk desk(scratch.workspace());
        startEndlessTraining(desk, scratch);
        kill(static_cast<pid_t>(desk.window.workbench().jobs().workerId()), SIGKILL);
        VERIFY_CONTAINS(desk.find<QMessageBox>()->text(), "stopped unexpectedly");
        // The window may be holding the dead job's lock, to mark the run itself.
        QTRY_COMPARE(runs::listRuns(workspace::Workspace(scratch.workspace())).front().status,
                     runs::Status::Interrupted);
    }

    void onlyTheNewestRequestIsShown()
    {
        std::vector<int> shown;
        shell::Background background([](const Error& error) { QFAIL(error.what()); });
        for (int request = 0; request < 5; ++request)
            background.run([request](const Progress&) { return request; },
                           [&](int result) { shown.push_back(result); });
        QTRY_VERIFY(!background.isBusy());
        QCOMPARE(shown, std::vector{4});
    }

    void everyWriteIsDoneEvenAsTheWindowCloses()
    {
        std::vector<int> written;
        {
            shell::Background writer([](const Error& error) { QFAIL(error.what()); },
                                     shell::Background::Older::IsFinished);
            for (int write = 0; write < 3; ++write)
                writer.run([&written, write](const Progress&) { return written.emplace_back(write); }, [](int) {});
        }
        QCOMPARE(written, (std::vector{0, 1, 2}));
    }
};

LIFELENS_TEST(WindowTest)

} // namespace lifelens::tests

#include "window_test.moc"
