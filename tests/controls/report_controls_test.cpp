#include "core/files.h"
#include "core/runs/chosen_run.h"
#include "core/text.h"
#include "tests/support/order_log.h"
#include "tests/support/test.h"

namespace lifelens::tests {

/// No single row or user makes a finding, and the analyst's choices last. The data is simulated.
class ReportControlsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    void trainHabit(const QString& name) const
    {
        runCommand(*m_scratch, "train", {"needs", "--data=d", "--model=habit", "--name", name});
    }

    QString writeReport(const QStringList& options) const
    {
        const QString path = m_scratch->path("report.html");
        requireSuccess(runWindow(QStringList{"report", m_scratch->workspace(), "--out", path} + options));
        return QString::fromUtf8(readFile(path));
    }

    /// Saves a report on 40 days of orders, appends `csv`, and returns the refreshed report.
    QString refreshAfterAppending(const QByteArray& csv) const
    {
        trainHabit("r");
        writeReport({"--study=needs", "--save=W"});
        appendEvents(*m_scratch, csv);
        return writeReport({"--name=W", "--refresh"});
    }

    static QString formatNoChange()
    {
        return QString("the week to %1, no need").arg(dateText(Day(std::chrono::year(2024) / 2 / 16)));
    }

    QString getShownRun() const
    {
        return runs::chosenRun(workspace::Workspace(m_scratch->workspace()), "d", "needs")->name;
    }

    /// One user's 122 orders of one need, at one hour in an area of their own, over days 35 to 39 plus `dayOffset`.
    static QByteArray makeHeavyUserRows(int dayOffset)
    {
        QString rows;
        for (int order = 0; order < 150; ++order)
            rows += QString("%1,%2,%3,park\n")
                        .arg(order < 122 ? QString("heavy") : QString("u%1").arg(order),
                             formatOrderTime(dayOffset + 35 + order % 5, 15 * 3600 + order),
                             order < 122 ? "tourism" : orderLogNeeds.at(order / 5 % 5));
        return rows.toUtf8();
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        m_scratch->importCsv("events", OrderLog().toCsv());
    }

    void aNewNeedLeadsWhatChanged()
    {
        const QString report =
            refreshAfterAppending(OrderLog{.firstDay = 40, .dayCount = 7, .extraNeed = "pet care"}.toCsv());
        VERIFY_CONTAINS(report, "Of 4,700 orders");
        VERIFY_CONTAINS(report, "“pet care” is new");
        QVERIFY(report.indexOf("“pet care” is new") < report.indexOf("moved by more than chance"));
    }

    void aStrayRowMakesNoChange()
    {
        const QString report = refreshAfterAppending(OrderLog{.firstDay = 40, .dayCount = 7}.toCsv() +
                                                     "u1,2025-02-14 12:00,hotel,area 1\n");
        VERIFY_CONTAINS(report, formatNoChange());
        VERIFY_CONTAINS(report, "a date far outside all the others: 1.");
        VERIFY_CONTAINS(report, "Data validation");
    }

    void oneUserMakesNoChange()
    {
        const QString report =
            refreshAfterAppending(OrderLog{.firstDay = 40, .dayCount = 7}.toCsv() + makeHeavyUserRows(7));
        VERIFY_CONTAINS(report, formatNoChange());
    }

    void oneUserMakesNoFindingAndManyDo()
    {
        m_scratch->importCsv("events", OrderLog().toCsv() + makeHeavyUserRows(0));
        trainHabit("one");
        runCommand(*m_scratch, "quotas", {"one", "--weights=orders=1", "--save"});
        const QString report = writeReport({"--study=needs"});
        VERIFY_CONTAINS(report, "quota is further off than chance");
        QVERIFY(!report.contains("depends most on the hour") && !report.contains("The busiest hour is 15:00"));

        QByteArray rows = makeHeavyUserRows(0);
        for (int user = 0; rows.contains("heavy"); ++user)
            rows.replace(rows.indexOf("heavy"), 5, "w" + QByteArray::number(user));
        m_scratch->importCsv("events", OrderLog().toCsv() + rows);
        trainHabit("many");
        const QString other = writeReport({"--study=needs"});
        VERIFY_CONTAINS(other, "in park: tourism gets too little");
        VERIFY_CONTAINS(other, "“tourism” depends most on the hour");
    }

    void ordersWithNoNeedAreCountedInEveryOutput()
    {
        m_scratch->importCsv("events",
                             OrderLog().toCsv() + "u1,2024-01-20 12:00,,area 1\nu2,2024-01-21 12:00,,area 1\n");
        VERIFY_CONTAINS(writeReport({"--study=needs"}), "have no need, and so are in no share: 2.");
        trainHabit("r");
        VERIFY_CONTAINS(writeReport({"--study=needs"}), "4,000 orders · left out: 2 with no need");
        QCOMPARE(runCommand(*m_scratch, "quotas", {"r", "--json"}).json()["orders_without_need"].toInt(), 2);
    }

    void theQuotaPlanSurvivesApplyAndRetrain()
    {
        trainHabit("r");
        runCommand(*m_scratch, "quotas", {"r", "--weights=model=1", "--floor=hotel=40%", "--periods=0,12", "--save"});
        appendEvents(*m_scratch, OrderLog{.firstDay = 40, .dayCount = 7}.toCsv());
        runCommand(*m_scratch, "apply", {"r", "--data=d", "--name=applied"});
        trainHabit("retrained");
        for (const char* subject : {"applied", "retrained", "--data=d"}) {
            const QString text = runCommand(*m_scratch, "quotas", {subject}).out;
            VERIFY_CONTAINS(text, "“hotel” gets from 40.0%");
            VERIFY_CONTAINS(text, "12–23");
        }
        const QJsonObject result = runCommand(*m_scratch, "quotas", {"retrained", "--json"}).json();
        QCOMPARE(result["weights"]["model"].toDouble(), 1.0);
        // Even shares with hotel's raised to 40% are this far from even orders, so the baseline obeys the floor too.
        COMPARE_NEAR(result["metrics"]["kld_same_period"].toDouble(), 0.2 * std::log(0.5) + 0.8 * std::log(0.2 / 0.15),
                     0.03);
    }

    void aSavedReportDoesNotMoveUntilItIsRefreshed_data()
    {
        QTest::addColumn<bool>("hasRun");
        QTest::newRow("with a run") << true;
        QTest::newRow("with real orders alone") << false;
    }

    void aSavedReportDoesNotMoveUntilItIsRefreshed()
    {
        QFETCH(bool, hasRun);
        if (hasRun)
            trainHabit("r");
        const QString saved = writeReport({"--study=needs", "--save=W"});
        runCommand(*m_scratch, "quotas", {"--data=d", "--floor=hotel=40%", "--save"});
        m_scratch->importCsv("supply", "need,count\nhotel,9\nhair,1\n");
        // Two replacements, after which no undo reaches the first table.
        for (const int dayCount : {45, 47})
            m_scratch->importCsv("events", OrderLog{.dayCount = dayCount}.toCsv());
        QVERIFY(writeReport({"--name=W"}) == saved);
        const QString refreshed = writeReport({"--name=W", "--refresh"});
        VERIFY_CONTAINS(refreshed, "Of 4,700 orders");
        QCOMPARE(refreshed.contains("hotel gets too much"), hasRun);
        VERIFY_CONTAINS(runWindow({"report", m_scratch->workspace(), "--refresh"}).out, "Nothing is new");
        runCommand(*m_scratch, "check", {});
    }

    void noJobReplacesAChosenRunAndNoSweepTheShownOne()
    {
        trainHabit("first");
        runCommand(*m_scratch, "sweep", {"needs", "--data=d", "--model=popularity", "--seeds=0,1"});
        QCOMPARE(getShownRun(), "first");
        trainHabit("second");
        QCOMPARE(getShownRun(), "second");

        runs::chooseRun(workspace::Workspace(m_scratch->workspace()), "first");
        VERIFY_CONTAINS(refreshAfterAppending(OrderLog{.firstDay = 40, .dayCount = 7}.toCsv()),
                        "The run “first applied-1”");
        QCOMPARE(getShownRun(), "first");
        VERIFY_CONTAINS(runWindow({"report", m_scratch->workspace(), "--refresh"}).out, "Nothing is new");
    }
};

LIFELENS_TEST(ReportControlsTest)

} // namespace lifelens::tests

#include "report_controls_test.moc"
