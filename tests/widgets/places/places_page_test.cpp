#include "core/places/decisions.h"
#include "tests/support/town.h"
#include "tests/widgets/desk.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace lifelens::tests {

class PlacesPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Desk> m_desk;

    QTableView* queue() const { return m_desk->find<QTableView>("queue"); }
    QString cell(int row, int column) const { return queue()->model()->index(row, column).data().toString(); }
    QString statusOf(int row) const { return cell(row, 3); }
    QString progress() const { return m_desk->find<QLabel>("progress")->text(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// As another process reads it from the disk.
    QString logOnDisk() const { return runCli({"review", m_scratch->workspace(), "--log", "--out", "-"}).out; }

private Q_SLOTS:
    void init()
    {
        m_desk.reset();
        m_scratch = std::make_unique<Scratch>();
        Town{.hasChecks = false}.importInto(*m_scratch);
        m_desk = std::make_unique<Desk>(m_scratch->workspace(), "places");
        m_desk->clickText("Find expired places");
        waitUntil([&] { return queue()->model()->rowCount() > 0; }, "the queue");
        m_desk->window.activateWindow();
        waitUntil([&] { return queue()->hasFocus(); }, "the focus");
    }

    void cleanupTestCase() { m_desk.reset(); }

    void oneKeyDecidesAndMovesOnAndCanBeUndone()
    {
        const QAbstractItemModelTester tester(queue()->model());
        QCOMPARE(m_desk->chart("places-activity").series.size(), 2U);
        VERIFY_CONTAINS(m_desk->find<QLabel>("reasons")->text(), "months since");
        press(Qt::Key_N);
        QTest::keyClicks(QApplication::focusWidget(), "<b>gone");
        press(Qt::Key_Return);
        press(Qt::Key_M);
        QCOMPARE(m_desk->find<QLabel>("placeTitle")->text(), cell(1, 0));
        QTRY_COMPARE(statusOf(0), "Expired (moved)");
        QCOMPARE(progress(), "1 decided, 83 to go");
        VERIFY_CONTAINS(logOnDisk(), "expired,moved,<b>gone");

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(queue()->currentIndex().row(), 0);
        QTRY_COMPARE(statusOf(0), "");
        VERIFY_CONTAINS(m_desk->find<QLabel>("history")->text(), "<b>gone");
        m_desk->trigger("redo");
        QTRY_COMPARE(statusOf(0), "Expired (moved)");
        QCOMPARE(logOnDisk().count(u'\n'), 4);
    }

    void aDecisionIsShownAsMadeOnlyOnceItIsOnDisk()
    {
        const workspace::Workspace job(m_scratch->workspace());
        job.database().transaction([&] {
            press(Qt::Key_O);
            QTest::qWait(200);
            QCOMPARE(queue()->currentIndex().row(), 1);
            QCOMPARE(statusOf(0), "Saving…");
        });
        QTRY_COMPARE(statusOf(0), "Still open");
        VERIFY_CONTAINS(logOnDisk(), ",open,");
    }

    void manyAreDecidedAtOnceAndTrainTheNextRun()
    {
        for (int row = 1; row < 12; ++row)
            press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_C);
        QCOMPARE(queue()->currentIndex().row(), 12);
        m_desk->click("retrain");
        waitUntil([&] { return m_desk->window.workbench().run("places")->model == "blend"; }, "the run");
        QCOMPARE(m_desk->chart("places-attention").categories.size(), 36);
        VERIFY_CONTAINS(progress(), "12 decided");
    }

    void searchAndThresholdsChangeTheQueue()
    {
        m_desk->type("search", "SHOP 125");
        QTRY_COMPARE(queue()->model()->rowCount(), 1);
        QVERIFY(!logOnDisk().contains("p125"));
        m_desk->find<QLineEdit>("search")->clear();
        m_desk->clickText("Thresholds");
        const auto toReview = [this] { return m_desk->find<QTableView>("bands")->model()->index(1, 1).data(); };
        QTRY_COMPARE(toReview(), "80");
        QTest::keyClick(m_desk->find<QSlider>("reviewFrom"), Qt::Key_End);
        QCOMPARE(toReview(), "0");
        m_desk->clickText("Review");
        QTRY_COMPARE(queue()->model()->rowCount(), 0);
    }

    void theBandOfAPlaceFollowsItsDecisionAndALaterCheck()
    {
        const QString name = cell(0, 0);
        const auto readBand = [this] { return m_desk->find<QLabel>("placeBand")->text(); };
        QCOMPARE(readBand(), "Band: Review");
        press(Qt::Key_C);
        QTRY_COMPARE(statusOf(0), "Expired (closed)");
        m_desk->choose("view", "Expired band");
        QTRY_COMPARE(queue()->model()->rowCount(), 1);
        QCOMPARE(readBand(), "Band: Expired, by a decision");

        m_scratch->importCsv("checks", "place_id,checked_on,status\np1,2023-01-10,closed\np" +
                                           name.section(u' ', 1).toUtf8() + ",2023-02-10,open\n");
        m_desk->window.workbench().reload();
        QTRY_COMPARE(cell(0, 0), "Shop 1");
        QCOMPARE(queue()->model()->rowCount(), 1);
        QCOMPARE(readBand(), "Band: Expired, by a check");
    }

    void aDecisionThatIsConfirmedAfterTheDatasetChangedIsNotRecorded()
    {
        const QString activity = m_scratch->write("other.csv", Town().activityCsv());
        QCOMPARE(runCli({"import", m_scratch->workspace(), activity, "--data=other", "--as=activity"}).exitCode, 0);
        QCOMPARE(runCli({"train", m_scratch->workspace(), "places", "--data=other", "--name=other"}).exitCode, 0);
        queue()->selectAll();
        press(Qt::Key_C);
        m_desk->find<QMessageBox>();
        m_desk->window.workbench().chooseDataset("other");
        QTRY_VERIFY(cell(0, 0).startsWith(u'p'));
        const QSignalSpy failures(&m_desk->window.workbench(), &shell::Workbench::failed);
        m_desk->click("confirm");
        QTRY_COMPARE(failures.size(), 1);
        for (const char* dataset : {"d", "other"})
            QVERIFY(places::DecisionLog(workspace::Workspace(m_scratch->workspace()), dataset).byPlace().empty());
    }

    void twoWindowsAndACommandLineLoseNoDecision()
    {
        constexpr int each = 8;
        Desk other(m_scratch->workspace(), "places");
        waitUntil([&] { return other.find<QTableView>("queue")->model()->rowCount() > 0; }, "the other queue");
        other.find<QTableView>("queue")->selectRow(40);
        QProcess script;
        script.start("bash", {"-ec", R"(for n in {0..7}; do "$0" review "$1" --decide=unsure --place=p$n; done
                                        "$0" backup "$1")",
                              cliPath(), m_scratch->workspace()});
        for (int turn = 0; turn < 2 * each; ++turn) {
            Desk& desk = turn % 2 == 0 ? *m_desk : other;
            desk.window.activateWindow();
            waitUntil([&] { return desk.find<QTableView>("queue")->hasFocus(); }, "the focus");
            press(turn % 2 == 0 ? Qt::Key_D : Qt::Key_R);
        }
        QVERIFY(script.waitForFinished(-1) && script.exitCode() == 0);
        for (const char* decision : {",demolished,", ",renamed,", ",unsure,"})
            QTRY_COMPARE(logOnDisk().count(decision), each);
        QCOMPARE(runCli({"check", m_scratch->workspace()}).exitCode, 0);
    }

    void aBatchLeavesTheQueueAndAConflictIsAskedAbout()
    {
        const QString first = 'p' + cell(0, 0).section(u' ', 1);
        press(Qt::Key_O);
        m_desk->trigger("handOver");
        m_desk->answer("Colleague");
        m_desk->answer(m_scratch->path("batch.csv"));
        QTRY_VERIFY(queue()->model()->rowCount() < 40);
        QVERIFY(QFile::exists(m_scratch->path("batch.csv")));

        m_desk->trigger("mergeDecisions");
        m_desk->answer(m_scratch->write("back.csv", QString("place_id,decision\n%1,renamed\n").arg(first).toUtf8()));
        QCOMPARE(m_desk->find<QTableView>("conflicts")->model()->rowCount(), 1);
        m_desk->click("allTheirs");
        m_desk->click("merge");
        QTRY_VERIFY(logOnDisk().contains("expired,renamed"));
    }
};

LIFELENS_TEST(PlacesPageTest)

} // namespace lifelens::tests

#include "places_page_test.moc"
