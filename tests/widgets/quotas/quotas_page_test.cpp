#include "core/files.h"
#include "core/quotas/plan.h"
#include "tests/support/two_needs.h"
#include "tests/widgets/desk.h"

#include <QtWidgets>

namespace lifelens::quotas {

using tests::Desk;
using tests::runCli;

class QuotasPageTest : public QObject {
    Q_OBJECT

    tests::Scratch m_sample;

    static QString cell(const Desk& desk, const QString& table, int row, int column)
    {
        return desk.find<QTableView>(table)->model()->index(row, column).data().toString();
    }

    static void clickCell(const Desk& desk, const QString& table, int row)
    {
        auto* view = desk.find<QAbstractItemView>(table);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    /// Of the row with the model, with the usual seven periods.
    static QString meanKld(const Desk& desk) { return cell(desk, "kldTable", 1, 8); }

    QString meanKldOfCommand(const QStringList& more = {}) const
    {
        const QJsonObject result = runCli(QStringList{"quotas", m_sample.workspace(), "r", "--json"} + more).json();
        return QLocale().toString(result["metrics"]["kld_with_model"].toDouble(), 'f', 4);
    }

    Plan savedPlan() const { return loadPlan(workspace::Workspace(m_sample.workspace()), {"sample", "r"}); }

    static void press(const Desk& desk, const QString& slider, Qt::Key key, int times = 1)
    {
        tests::waitUntil([&] { return desk.find(slider)->isEnabled(); }, slider);
        for (int time = 0; time < times; ++time)
            QTest::keyClick(desk.find(slider), key);
    }

    /// Answers the file dialog, and returns what is then written.
    QByteArray savedAs(const Desk& desk, const QString& name) const
    {
        desk.answer(m_sample.path(name));
        tests::waitUntil([&] { return QFile::exists(m_sample.path(name)); }, name);
        return readFile(m_sample.path(name));
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({"sample", m_sample.workspace(), "--events=20000"}).exitCode, 0);
        QCOMPARE(runCli({"train", m_sample.workspace(), "needs", "--data=sample", "--model=popularity", "--name=r"})
                     .exitCode,
                 0);
    }

    void cleanup() { savePlan(workspace::Workspace(m_sample.workspace()), "sample", {}); }

    void kldFollowsADragAndIsSavedWhenItEnds()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        const QString fitted = meanKldOfCommand();
        QCOMPARE(meanKld(desk), fitted);

        auto* slider = desk.find<QSlider>("weight:candidates");
        const QPoint handle(6, slider->height() / 2);
        const QPoint middle = slider->rect().center();
        QTest::mousePress(slider, Qt::LeftButton, {}, handle);
        QMouseEvent move(QEvent::MouseMove, middle, slider->mapToGlobal(middle), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(slider, &move);
        QTRY_VERIFY(meanKld(desk) != fitted);
        QVERIFY(!savedPlan().weights);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, middle);
        QTRY_VERIFY(savedPlan().weights.has_value());
        QCOMPARE(savedPlan().weights->at(Candidates), slider->value() / 100.0);
        QCOMPARE(meanKld(desk), meanKldOfCommand());

        desk.click("fitWeights");
        QTRY_COMPARE(meanKld(desk), fitted);
    }

    void floorsAndCapsGiveTheCommandsNumbersAndComeBack()
    {
        const QString expected = meanKldOfCommand({"--floor=hotel=15%", "--cap=restaurant=0.1"});
        {
            const Desk desk(m_sample.workspace(), "quotas");
            press(desk, "floor:hotel", Qt::Key_PageUp, 3);
            press(desk, "cap:restaurant", Qt::Key_PageDown, 18);
            QTRY_COMPARE(meanKld(desk), expected);
        }
        const Desk again(m_sample.workspace(), "quotas");
        QCOMPARE(meanKld(again), expected);
        QCOMPARE(again.find<QSlider>("floor:hotel")->value(), 15);
    }

    void limitsThatMakeNoPageAreExplainedAndNotSaved()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        press(desk, "floor:hotel", Qt::Key_PageUp);
        press(desk, "floor:hair", Qt::Key_End);
        VERIFY_CONTAINS(desk.find<QLabel>("planProblem")->text(), "add up to 105");
        QTRY_COMPARE(savedPlan().floors.size(), 1);
        desk.click("clearLimits");
        QTRY_VERIFY(savedPlan() == Plan());
    }

    void periodsCanBeEdited()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        const charts::Chart& chart = desk.chart("quotas-kld");
        desk.type("periods", "noon");
        press(desk, "periods", Qt::Key_Return);
        VERIFY_CONTAINS(desk.find<QLabel>("planProblem")->text(), "rising hours");
        desk.type("periods", "6, 18");
        press(desk, "periods", Qt::Key_Return);
        QTRY_COMPARE(chart.categories, (QStringList{"0–5", "6–17", "18–23"}));
    }

    void marksSetTheFilterAndThePageObeysIt()
    {
        Desk desk(m_sample.workspace(), "quotas");
        desk.drag("quotas-kld", {0.95, 0.5}, {0.95, 0.5});
        QCOMPARE(desk.filter().describe(), "Hour: 20–23");
        QTRY_VERIFY(desk.find<QListWidget>("mismatches")->findItems("Hours 20–23", Qt::MatchStartsWith).size() == 12);

        desk.clickText("By need and place");
        const QString worst = desk.chart("quotas-areas").categories.front();
        desk.drag("quotas-areas", {0.2, 0.2}, {0.2, 0.2});
        QCOMPARE(desk.filter().describe(cube::areaFacet), "Area: " + worst);
        desk.drag("quotas-needs", {0.6, 0.08}, {0.6, 0.08});
        QTRY_COMPARE(desk.chart("quotas-map").valueTitle, "Quota − real, beauty");

        desk.clickText("KLD");
        QTRY_COMPARE(meanKld(desk), meanKldOfCommand({"--where=area=" + worst}));
    }

    void aServedVersionCanBeDrilledIntoDownToAMismatch()
    {
        Desk desk(m_sample.workspace(), "quotas");
        clickCell(desk, "kldTable", 3);
        QTRY_COMPARE(desk.find<QComboBox>("drilledPolicy")->currentText(), "Served: v1 all day");
        const QString words = desk.find<QListWidget>("mismatches")->item(0)->text();
        clickCell(desk, "mismatches", 0);
        QVERIFY(words.contains(QString::fromStdString(*desk.filter().labels.at("need").begin())));
        QVERIFY(words.contains(QString("Hours %1–").arg(*desk.filter().hours.begin())));
    }

    void exportsAreTheCommandsByteForByte()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        const auto ofCommand = [&](const QStringList& more) {
            return runCli(QStringList{"quotas", m_sample.workspace(), "r", "--out=-"} + more).out.toUtf8();
        };
        desk.chart("quotas-kld");
        desk.window.findChild<QMenu*>("exports")->actions().front()->trigger();
        QCOMPARE(savedAs(desk, "quotas.csv"), ofCommand({}));

        desk.window.findChild<QMenu*>("exports")->actions().back()->trigger();
        QCOMPARE(savedAs(desk, "ab.csv"),
                 runCli({"ab-test", m_sample.workspace(), "--data=sample", "--out=-"}).out.toUtf8());

        desk.clickText("Pop-ups");
        desk.choose("popUp", "The top need never bought");
        press(desk, "leastProbability", Qt::Key_PageUp);
        desk.click("exportAudience");
        const QByteArray members = savedAs(desk, "audience.csv");
        QCOMPARE(members, ofCommand({"--table=audience", "--pop-up=never-bought", "--min-probability=0.1"}));
        QTRY_COMPARE(desk.find<QTableView>("audience")->model()->rowCount(), members.count('\n') - 1);
    }

    void theFinalListFollowsTheUserAndTheSlots()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        desk.clickText("Final list");
        desk.type("listUser", "u7");
        press(desk, "slots", Qt::Key_Down, 4);
        QTRY_COMPARE(desk.find<QTableView>("finalList")->model()->rowCount(), 6);
        QCOMPARE(cell(desk, "finalList", 5, 0), "u7");
    }

    void withNoBoostGuessYouLikeIsThePlainQuota()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        desk.clickText("Guess-you-like");
        QCOMPARE(cell(desk, "guessTable", 1, 1), meanKldOfCommand());
        QVERIFY(cell(desk, "guessTable", 1, 2) != cell(desk, "guessTable", 1, 1));
        press(desk, "boost", Qt::Key_Down, 5);
        QTRY_COMPARE(cell(desk, "guessTable", 1, 2), cell(desk, "guessTable", 1, 1));
    }

    void abResultsFollowTheControlAndWarnOfAWrongSplit()
    {
        const Desk desk(m_sample.workspace(), "quotas");
        const auto ofCommand = [&] { return runCli({"ab-test", m_sample.workspace(), "--data=sample"}).out; };
        desk.clickText("A/B results");
        VERIFY_CONTAINS(ofCommand(), cell(desk, "abTable", 0, 5));
        clickCell(desk, "abTable", 1);
        QCOMPARE(desk.chart("ab-lift").title, "Lift: CVR");

        desk.choose("abControl", "treated");
        QCOMPARE(cell(desk, "abTable", 0, 1), "control");
        press(desk, "abShare", Qt::Key_PageDown, 4);
        VERIFY_CONTAINS(desk.find<QLabel>("abWarnings")->text(), "do not fit the intended split");
        QTRY_VERIFY(ofCommand().contains(desk.find<QLabel>("abWarnings")->text()));
    }

    void withNoRunServedQuotasAreJudgedAndTheOtherTabsSayWhatToDo()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", tests::twoNeedsEvents());
        scratch.importCsv("quotas", "need,share,version\ncoffee,100,<b>&\n");
        const Desk desk(scratch.workspace(), "quotas");
        QCOMPARE(cell(desk, "kldTable", 2, 0), "Served: <b>&");
        QCOMPARE(cell(desk, "kldTable", 2, 1), "no data");
        QCOMPARE(cell(desk, "kldTable", 2, 2), "∞");
        QVERIFY(!desk.find("weight:model")->isEnabled());
        for (const auto& [tab, offer] : std::map<QString, QString>{{"Final list", "Import candidates…"},
                                                                   {"Guess-you-like", "Train a model…"},
                                                                   {"Pop-ups", "Train a model…"},
                                                                   {"A/B results", "Import A/B results…"}}) {
            desk.clickText(tab);
            QCOMPARE(desk.find<QPushButton>("offer")->text(), offer);
        }
    }

    void aTableThatCannotBeReadIsNamed()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", tests::twoNeedsEvents());
        scratch.importCsv("quotas", "need,share,period\ncoffee,100,lunch\n");
        const Desk desk(scratch.workspace(), "quotas");
        QTRY_VERIFY(desk.find<QLabel>("noticeText")->text().contains("“lunch” in the quotas table"));
    }
};

LIFELENS_TEST(QuotasPageTest)

} // namespace lifelens::quotas

#include "quotas_page_test.moc"
