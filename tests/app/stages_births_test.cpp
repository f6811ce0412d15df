#include "core/stages/history_charts.h"
#include "core/stages/timeline.h"
#include "tests/support/stage_runs.h"
#include "tests/support/test.h"

namespace lifelens::stages {

using tests::predictLines;
using tests::requireCli;

class StagesBirthsTest : public QObject {
    Q_OBJECT

    const sample::Households m_households = tests::simulatedHouseholds(20'000);
    const Month m_last = parseMonth("2024-06");
    tests::Scratch m_scratch;

    /// The household's stage, known, birth_month, children and source in a month, as `predict` writes them.
    static QString findAnswer(const QStringList& lines, const QString& householdAndMonth)
    {
        const QStringList cells = lines.filter(QRegularExpression(u'^' + householdAndMonth)).join(u'\n').split(u',');
        return (cells.mid(2, 1) + cells.mid(9, 4)).join(u',');
    }

    QString listSegment(const QStringList& options) const
    {
        return requireCli(QStringList{"segment", m_scratch.workspace(), "r", "--out=-"} + options).out;
    }

private Q_SLOTS:
    void initTestCase()
    {
        importFrame(m_scratch, "events", m_households.events);
        importFrame(m_scratch, "births", m_households.births);
        QByteArray events = "user_id,time,category,leaf_category,attributes,title\n";
        for (const QByteArray id : {"newborn", "teen", "later", "ranged"})
            events += id + ",2022-01-10 08:00,Pantry,Rice,,Rice\n" + id + ",2024-06-10 08:00,Pantry,Rice,,Rice\n";
        for (const QByteArray id : {"contradicted", "teen and baby"}) {
            for (const QByteArray month : {"03", "05", "06"})
                events += id + ",2024-" + month + "-10 08:00,Baby feeding,Formula,stage:1,Infant formula 0-6 months\n";
        }
        tests::appendCsv(m_scratch, "events", events);
        tests::appendCsv(m_scratch, "births",
                         "user_id,birth_date,born_from,born_to\nnewborn,2024-05-20,,\nnewborn,2020-01-05,,\n"
                         "teen,2008-05-01,,\nteen and baby,2008-05-01,,\nlater,2025-12-01,,\n"
                         "contradicted,2021-12-01,,\nranged,,2023-04-01,2023-07-31\n");
        tests::trainStages(m_scratch, "r");
    }

    void aDeclaredChildWithinTheStagesSetsTheStage()
    {
        const QStringList lines = predictLines(m_scratch, {"r"});
        QCOMPARE(findAnswer(lines, "newborn,2024-06"), "0-6 months,1,2024-05,2,declared");
        QCOMPARE(findAnswer(lines, "newborn,2024-04"), "pregnancy,1,2024-05,2,declared");
        QCOMPARE(findAnswer(lines, "newborn,2022-06"), "2-3 years,1,2020-01,1,declared");
        QCOMPARE(findAnswer(lines, "contradicted,2024-06"), "2-3 years,1,2021-12,1,declared");
        QVERIFY(!lines.filter("contradicted,2024-06").value(0).endsWith("2-3 years"));
    }

    void aDeclaredChildOutsideTheStagesLeavesTheAnswerToTheModel()
    {
        const QStringList lines = predictLines(m_scratch, {"r"});
        VERIFY_CONTAINS(findAnswer(lines, "teen,2024-06"), ",0,,0,model");
        VERIFY_CONTAINS(findAnswer(lines, "later,2024-06"), ",0,,0,model");
        VERIFY_CONTAINS(findAnswer(lines, "teen and baby,2024-06"), QRegularExpression("months,1,.*,1,model"));
        const validation::ValidationReport report = tests::loadResults(m_scratch, "r").run.getValidationReport();
        QVERIFY(report.findEntry("births_outside_stages") && report.findEntry("births_outside_stages")->rowCount >= 3);
    }

    void segmentsListsAndHistoriesFollowTheBirthday()
    {
        VERIFY_CONTAINS(listSegment({"--enters=0-6 months", "--month=2024-05"}),
                        "newborn,2024-05,0-6 months,1,2024-05,2024-05,2024-05,2,declared");
        VERIFY_CONTAINS(listSegment({"--enters=6-12 months", "--month=2024-11"}), "newborn,2024-11");
        VERIFY_CONTAINS(listSegment({"--in=3-7 years"}), "newborn,2024-07,3-7 years,1,2020-01");
        // Three of its four possible birth months make the child a year old.
        VERIFY_CONTAINS(listSegment({"--in=1-2 years", "--month=2024-06", "--at-least=70"}),
                        "ranged,2024-06,1-2 years,0.75,2023-05,2023-04,2023-07,1,declared");
        QVERIFY(!listSegment({"--in=0-6 months", "--month=2024-06", "--at-least=1"}).contains("contradicted"));

        const Results results = tests::loadResults(m_scratch, "r");
        const Stored listed = findHouseholds(results, Shortlist::Known, "contradicted", 1).households.at(0);
        QCOMPARE(results.nameOf(listed.stage), "2-3 years");
        QCOMPARE(listed.source, Source::Declared);
        VERIFY_CONTAINS(requireCli({"history", m_scratch.workspace(), "r", "contradicted"}).out,
                        "2-3 years,1,1,2021-12,1,2-3 years,declared,");
        const Record record = recordOf(results, "contradicted");
        VERIFY_CONTAINS(stepChart(Replay(results, record, results.method, m_last)).subtitle, "Declared: 2-3 years");
    }

    void anUpdateAppliesNewBirthdaysToEveryMonth()
    {
        tests::appendCsv(m_scratch, "births", "user_id,birth_date\nteen,2023-09-09\n");
        VERIFY_CONTAINS(requireCli({"update", m_scratch.workspace(), "r", "--name=next"}).err, "births have changed");
        QCOMPARE(findAnswer(predictLines(m_scratch, {"next"}), "teen,2023-10"), "0-6 months,1,2023-09,1,declared");
    }

    void aFormat1TimelineKeepsItsMeaning()
    {
        const Results results = tests::loadResults(m_scratch, "r");
        runs::ModelFile file;
        Timeline(Encoder::load(runs::modelFileOf(results.run)), results.method, results.inputs).save(file);
        const Time time = startOf(parseMonth("2024-04"));
        QCOMPARE(results.nameOf(Timeline::load(file, results.inputs)->before("contradicted", time)), "2-3 years");
        file.manifest.remove("stages_births_set_stage");
        const auto timeline = Timeline::load(file, results.inputs);
        QCOMPARE(results.nameOf(timeline->before("contradicted", time)), "0-6 months");
        QVERIFY(timeline->before("teen and baby", time) != noStage);
    }

    void keywordsShowAGeneralStoreEvenIfAllShoppersAreParents()
    {
        QByteArray events = "user_id,time,category,title\n";
        QByteArray births = "user_id,birth_date\n";
        for (int household = 0; household < 100; ++household) {
            const QByteArray id = QByteArray::number(household);
            const bool isYoung = household % 2 == 0;
            events += id + ",2024-04-01,hardware,Hinge\n" + id + ",2024-05-01,coffee,Beans\n";
            events += id + ",2024-06-01,wear," + (isYoung ? "Bodysuit 0-3 months\n" : "Jacket 4T\n");
            if (household < 30)
                births += id + (isYoung ? ",2024-04-01\n" : ",2020-04-01\n");
        }
        const tests::Scratch scratch;
        scratch.importCsv("events", events);
        scratch.importCsv("births", births);
        QCOMPARE(tests::trainStages(scratch, "r")["details"][u"known_households"].toInt(), 30);
        QVERIFY(!tests::loadResults(scratch, "r").encoder.childCategories.contains("hardware"));
    }
};

LIFELENS_TEST(StagesBirthsTest)

} // namespace lifelens::stages

#include "stages_births_test.moc"
