#include "core/needs/predictions.h"
#include "core/stages/reasons.h"
#include "core/stages/segment.h"
#include "core/text.h"
#include "tests/support/households.h"
#include "tests/support/test.h"

#include <ranges>

namespace lifelens::stages {

using tests::runCli;

class StagesTest : public QObject {
    Q_OBJECT

    const sample::Households m_households = tests::simulatedHouseholds(60'000);
    const Month m_last = parseMonth("2024-06");
    tests::Scratch m_scratch;
    QJsonObject m_run;

    static tests::CliResult train(const tests::Scratch& scratch, const QStringList& options = {})
    {
        return runCli(QStringList{"--json", "train", scratch.workspace(), "stages", "--data=d", "--name=r"} + options);
    }

    /// Sorted, with the header last.
    static QStringList predicted(const tests::Scratch& scratch, const QStringList& runAndOptions)
    {
        QStringList lines = runCli(QStringList{"predict", scratch.workspace(), "--out=-"} + runAndOptions)
                                .out.split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    static Results resultsOf(const tests::Scratch& scratch) { return {workspace::Workspace(scratch.workspace()), "r"}; }

    /// The share of the childless households that are known in any month.
    double childlessKnown(const tests::Scratch& scratch) const
    {
        const tables::Frame rows =
            workspace::Workspace(scratch.workspace()).loadTable(resultsOf(scratch).run.predictionsId).readAll();
        std::map<std::string, bool> everKnown;
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const std::string id((*rows.values<tables::Texts>("user_id"))[row]);
            if (m_households.planted.at(id).empty())
                everKnown[id] |= (*rows.values<tables::Numbers>("known"))[row] != 0;
        }
        return static_cast<double>(std::ranges::count(everKnown | std::views::values, true)) /
               static_cast<double>(everKnown.size());
    }

    /// The share of the known households with no declared birthday whose stage in the last month is one of their
    /// planted children's.
    double plantedFound(const Results& results) const
    {
        Found known = findHouseholds(results, Shortlist::Known, {}, SIZE_MAX);
        std::erase_if(known.households, [](const Stored& household) { return household.source != Source::Model; });
        const auto right = std::ranges::count_if(known.households, [&](const Stored& household) {
            return std::ranges::any_of(m_households.planted.at(household.id), [&](Time birth) {
                return results.stages().at(m_last - monthNumber(birth)) == household.stage;
            });
        });
        return static_cast<double>(right) / static_cast<double>(known.households.size());
    }

private Q_SLOTS:
    void initTestCase()
    {
        importFrame(m_scratch, "events", m_households.events);
        importFrame(m_scratch, "births", m_households.births);
        const tests::CliResult trained = train(m_scratch);
        QVERIFY2(trained.exitCode == 0, qPrintable(trained.out));
        m_run = trained.json();
    }

    void theDefaultRecoversPlantedStagesAndBeatsMemoryless()
    {
        const QJsonObject metrics = m_run["metrics"].toObject();
        QCOMPARE(m_run["model"].toString(), "birth-month");
        QVERIFY(metrics["accuracy"].toDouble() > metrics["accuracy:memoryless"].toDouble() + 0.03);
        COMPARE_NEAR(plantedFound(resultsOf(m_scratch)), 1, 0.15);
    }

    void childlessGiftBuyersStayUnknown()
    {
        const ChildCategories learned = resultsOf(m_scratch).encoder.childCategories;
        QVERIFY(learned.contains("baby feeding") && learned.contains("wipes"));
        QVERIFY(!learned.contains("pantry") && !learned.contains("dog care"));
        COMPARE_NEAR(childlessKnown(m_scratch), 0, 0.0199);
    }

    void householdsSaidToHaveSeveralChildrenMostlyDo()
    {
        Found several = findHouseholds(resultsOf(m_scratch), Shortlist::SeveralChildren, {}, SIZE_MAX);
        several.total -= std::erase_if(several.households,
                                       [](const Stored& household) { return household.source != Source::Model; });
        const auto right = std::ranges::count_if(several.households, [&](const Stored& household) {
            return m_households.planted.at(household.id).size() > 1;
        });
        QVERIFY(several.total > 10);
        COMPARE_NEAR(static_cast<double>(right) / static_cast<double>(several.total), 1, 0.2);
    }

    void predictionsHaveARowForEachMonthFromTheFirstEvent()
    {
        const QStringList lines = predicted(m_scratch, {"r"});
        QCOMPARE(lines.last(), "user_id,month,stage,p_pregnancy,p_0-6 months,p_6-12 months,p_1-2 years,p_2-3 years,"
                               "p_3-7 years,known,birth_month,children,source,model_stage");
        const Record record = recordOf(resultsOf(m_scratch), "u1");
        QCOMPARE(lines.filter(QRegularExpression("^u1,")).size(), m_last - record.firstMonth + 1);
        const qsizetype testRows = predicted(m_scratch, {"r", "--rows=test"}).size();
        QVERIFY(testRows > 100 && testRows < lines.size() / 10);
    }

    void monthByMonthUpdatesEqualAReplay_data()
    {
        QTest::addColumn<QString>("model");
        for (const Method method : allMethods)
            QTest::newRow(qPrintable(methodName(method))) << methodName(method);
    }
    void monthByMonthUpdatesEqualAReplay()
    {
        QFETCH(QString, model);
        const sample::Households few = tests::simulatedHouseholds(8000);
        const tests::Scratch scratch;
        importFrame(scratch, "events", tests::eventsIn(few.events, {0, m_last - 3}));
        importFrame(scratch, "births", few.births);
        QCOMPARE(train(scratch, {"--model", model}).exitCode, 0);
        const QStringList early = predicted(scratch, {"r"});

        QString run = "r";
        for (Month month = m_last - 2; month <= m_last; ++month) {
            importFrame(scratch, "events", tests::eventsIn(few.events, {month, month}), true);
            if (month == m_last - 1) {
                workspace::ImportRequest newcomer = scratch.request(
                    "events",
                    {scratch.write("new.csv", "user_id,time,category,title\nu10a,2024-05-02 08:00,Toys,2T\n")});
                newcomer.append = true;
                importFiles(newcomer);
            }
            const QJsonObject child = runCli({"--json", "update", scratch.workspace(), run}).json();
            QCOMPARE(child["details"][u"replayed"], false);
            run = child["run"].toString();
        }
        QCOMPARE(run, "r to 2024-06");
        const QStringList replayed = predicted(scratch, {"r", "--data=d"});
        // Later months change no earlier answer.
        QVERIFY(replayed.size() > early.size() && std::ranges::includes(replayed, early));
        // The child shares its parent's files, and must outlive it.
        runs::deleteRun(workspace::Workspace(scratch.workspace()), "r");
        QCOMPARE(predicted(scratch, {run}), replayed);
    }

    void lateEventsOfAnOldMonthAreReplayed()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", "user_id,time,category,title\na,2024-01-05,x,newborn\nb,2024-01-06,x,4T\n");
        QCOMPARE(train(scratch).exitCode, 0);
        const tests::CliResult nothingNew = runCli({"update", scratch.workspace(), "r"});
        QCOMPARE(nothingNew.exitCode, 2);
        VERIFY_CONTAINS(nothingNew.err, "append a newer month");

        workspace::ImportRequest late = scratch.request(
            "events",
            {scratch.write("late.csv", "user_id,time,category,title\nc,2024-01-30,x,4T\na,2024-02-01,x,colic\n")});
        late.append = true;
        importFiles(late);
        VERIFY_CONTAINS(runCli({"update", scratch.workspace(), "r", "--name=next"}).err, "every month is replayed");
        QCOMPARE(predicted(scratch, {"next"}).filter("c,2024-01,3-7 years").size(), 1);
    }

    void withNoBirthsKeywordsLabelAndNoAccuracyIsClaimed()
    {
        const tests::Scratch scratch;
        importFrame(scratch, "events", m_households.events);
        const QJsonObject run = train(scratch).json();
        QVERIFY(run["metrics"].toObject().isEmpty());
        VERIFY_CONTAINS(runCli({"runs", scratch.workspace()}).out, "unvalidated");
        COMPARE_NEAR(plantedFound(resultsOf(scratch)), 1, 0.25);
        COMPARE_NEAR(childlessKnown(scratch), 0, 0.0199);
    }

    void childCategoriesCanBeCorrected()
    {
        const tests::Scratch scratch;
        const sample::Households few = tests::simulatedHouseholds(15'000);
        importFrame(scratch, "events", few.events);
        importFrame(scratch, "births", few.births);
        scratch.importCsv("child-categories", "category,is_child\nBOOKS,yes\nbaby feeding,no\n");
        QCOMPARE(train(scratch).exitCode, 0);
        const ChildCategories used = resultsOf(scratch).encoder.childCategories;
        QVERIFY(used.contains("books") && used.contains("baby care") && !used.contains("baby feeding"));
    }

    void inABabyShopEvenWhatIsBoughtAtEveryAgeShowsAChild()
    {
        QByteArray events = "user_id,time,category\n";
        QByteArray births = "user_id,birth_date\n";
        for (int household = 0; household < 300; ++household) {
            const QByteArray id = QByteArray::number(household);
            const bool isYoung = household % 2 == 0;
            events += id + ",2024-06-01,wipes\n" + id + (isYoung ? ",2024-06-02,rattles\n" : ",2024-06-02,bikes\n");
            if (household < 200)
                births += id + (isYoung ? ",2024-04-01\n" : ",2020-04-01\n");
        }
        const tests::Scratch scratch;
        scratch.importCsv("events", events);
        scratch.importCsv("births", births);
        QCOMPARE(train(scratch).exitCode, 0);
        QCOMPARE(resultsOf(scratch).encoder.childCategories, (ChildCategories{"bikes", "rattles", "wipes"}));
    }

    void dataThatTeachesNothingIsRefusedAndLeavesNoRun()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", "user_id,time,category\na,2024-01-05,tea\n");
        VERIFY_CONTAINS(train(scratch).out, "import births, or add keywords");
        scratch.importCsv("births", "user_id,birth_date\na,1985-01-01\n");
        VERIFY_CONTAINS(train(scratch).out, "check the birth dates");
        QVERIFY(runs::listRuns(workspace::Workspace(scratch.workspace())).empty());
    }

    void aHistoryAgreesWithThePredictionsAndItsReasonsAddUp()
    {
        const Results results = resultsOf(m_scratch);
        const Stored stored = findHouseholds(results, Shortlist::SeveralChildren, {}, 1).households.at(0);
        const Record record = recordOf(results, toQString(stored.id));
        const std::vector<Moment> moments = replay(results, record, results.encoder.tracker(results.method));
        QCOMPARE(moments.back().answer.probability, stored.probability);
        QCOMPARE(moments.back().answer.children, stored.children);

        const Moment& busiest = *std::ranges::max_element(moments, {}, &Moment::events);
        const Reasons reasons = reasonsOf(results, record, busiest);
        const auto sum = [](const std::vector<Reason>& list) {
            return std::transform_reduce(list.begin(), list.end(), 0.0, std::plus(), std::mem_fn(&Reason::weight));
        };
        // The score of the stage, less the mean score, is the logarithm of its share less the mean logarithm.
        const Stage stage = likeliest(*busiest.own);
        double expected = std::log(busiest.own->at(stage)) - results.encoder.weights.biases[stage];
        for (Stage each = 0; each < results.stages().size(); ++each)
            expected -= (std::log(busiest.own->at(each)) - results.encoder.weights.biases[each]) /
                        static_cast<double>(results.stages().size());
        COMPARE_NEAR(sum(reasons.features), expected, 1e-3);
        COMPARE_NEAR(sum(reasons.events), expected, 1e-3);

        VERIFY_CONTAINS(
            runCli({"history", m_scratch.workspace(), "r", toQString(stored.id), "--model=dynamic-fusion"}).out,
            "Fuses into track");
        QCOMPARE(runCli({"history", m_scratch.workspace(), "r", "nobody"}).exitCode, 2);
    }

    void aNeedsRunGroupsByTheStageOfTheMonthBefore()
    {
        const tests::Scratch scratch;
        const auto cli = [&](const QString& command, const QStringList& more) {
            return runCli(QStringList{command, scratch.workspace()} + more);
        };
        QCOMPARE(cli("sample", {"--events=24000"}).exitCode, 0);
        const QStringList needs{"needs",    "--data=sample",      "--model=habit",
                                "--name=n", "--set=stages_run=r", "--set=split=random"};
        VERIFY_CONTAINS(cli("train", needs).err, "There is no run “r”");
        // With no births and the random split, the timeline is that of the run itself.
        workspace::deleteTable(workspace::Workspace(scratch.workspace()), "sample", "births");
        QCOMPARE(cli("train", {"stages", "--data=sample", "--name=r"}).exitCode, 0);
        QCOMPARE(cli("train", needs).exitCode, 0);

        const workspace::Workspace workspace(scratch.workspace());
        const auto rowsOf = [&](const char* run) {
            return workspace.loadTable(runs::finishedRun(workspace, run).predictionsId).readAll();
        };
        const auto keyOf = [](const tables::Frame& rows, std::size_t row, const char* time, int later) {
            return std::pair(rows.find("user_id")->text(row),
                             monthNumber((*rows.values<tables::Times>(time))[row]) + later);
        };
        const tables::Frame months = rowsOf("r");
        std::map<std::pair<QString, Month>, QString> stageBefore;
        for (std::size_t row = 0; row < months.rows(); ++row) {
            if ((*months.values<tables::Numbers>("children"))[row] > 0)
                stageBefore[keyOf(months, row, "month", 1)] = months.find("stage")->text(row);
        }
        const tables::Frame scenes = rowsOf("n");
        const tables::Column& groups = *scenes.find(std::string(needs::profilePrefix) + "life stage");
        for (std::size_t row = 0; row < scenes.rows(); ++row)
            QCOMPARE(groups.text(row), stageBefore[keyOf(scenes, row, "time", 0)]);
        QCOMPARE(std::get<tables::Texts>(groups.values).words.size(), 6U);

        // The needs model carries the stages model, so it scores without that run.
        runs::deleteRun(workspace, "r");
        QCOMPARE(cli("predict", {"n", "--data=sample", "--out=-"}).out, cli("predict", {"n", "--out=-"}).out);
    }

    void whoEntersAStageIsInItAndWasNotBefore()
    {
        const Results results = resultsOf(m_scratch);
        const auto ids = [&](Segment::Rule rule, Month month) {
            std::set<std::string> found;
            for (const Member& member : membersOf(results, {rule, results.stages().named("1–2 Years"), month, 0.8}))
                found.insert(member.id);
            return found;
        };
        // The last is a forecast from stored state, and the others are replayed.
        for (const Month month : {m_last - 5, m_last, m_last + 1}) {
            std::set<std::string> expected;
            std::ranges::set_difference(ids(Segment::Rule::IsIn, month), ids(Segment::Rule::IsIn, month - 1),
                                        std::inserter(expected, expected.end()));
            QVERIFY(!expected.empty());
            QCOMPARE(ids(Segment::Rule::Enters, month), expected);
        }
        const QString list = runCli({"segment", m_scratch.workspace(), "r", "--enters=1-2 years", "--out=-"}).out;
        QCOMPARE(list.count(",2024-07,1-2 years,"), std::ssize(ids(Segment::Rule::Enters, m_last + 1)));
        VERIFY_CONTAINS(runCli({"segment", m_scratch.workspace(), "r", "--in=teens", "--out=-"}).err, "3-7 years");
    }
};

LIFELENS_TEST(StagesTest)

} // namespace lifelens::stages

#include "stages_test.moc"
