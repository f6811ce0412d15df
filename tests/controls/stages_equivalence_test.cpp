#include "core/stages/history.h"
#include "core/stages/timeline.h"
#include "core/tables/frame_builder.h"
#include "core/text.h"
#include "tests/support/stage_runs.h"
#include "tests/support/test.h"

#include <ranges>

namespace lifelens::stages {

using tests::appendCsv;
using tests::predictLines;
using tests::requireCli;
using tests::trainStages;

class StagesEquivalenceTest : public QObject {
    Q_OBJECT

    const sample::Households m_households = tests::simulatedHouseholds(15'000);
    const Month m_last = parseMonth("2024-06");

    void importHouseholds(const tests::Scratch& scratch, Month lastMonth) const
    {
        importFrame(scratch, "events", tests::eventsIn(m_households.events, {0, lastMonth}));
        importFrame(scratch, "births", m_households.births);
    }

    /// The planted children of the first `householdCount` households that have any.
    static tables::Frame selectBirths(const sample::Households& households, int householdCount)
    {
        tables::FrameBuilder births({{"user_id", tables::ValueType::Id}, {"birth_date", tables::ValueType::Date}});
        for (const auto& [id, children] : households.planted) {
            if (children.empty() || householdCount-- <= 0)
                continue;
            for (const Time birth : children)
                births.addRow(id, birth);
        }
        return births.finish();
    }

    /// Orders with a need, from July 2023 to June 2024, of the first hundred households.
    static QByteArray buildOrdersCsv()
    {
        QString csv = "user_id,time,category,need\n";
        for (int day = 0; day < 360; ++day) {
            for (int order = 0; order < 4; ++order)
                csv += QString("u%1,%2 12:00,Meals,%3\n")
                           .arg(1 + (4 * day + order) % 100)
                           .arg(QDate(2023, 7, 1).addDays(day).toString(Qt::ISODate), order % 2 ? "coffee" : "hotel");
        }
        return csv.toUtf8();
    }

    /// Trains stages, and then needs with `stages_run`. Returns the needs model's timeline.
    static std::shared_ptr<const Timeline> trainTimeline(const tests::Scratch& scratch, const QString& name)
    {
        trainStages(scratch, name);
        requireCli({"train", scratch.workspace(), "needs", "--data=d", "--model=habit", "--name", name + " needs",
                    "--set=stages_run=" + name});
        const runs::Run run = runs::finishedRun(workspace::Workspace(scratch.workspace()), name + " needs");
        return Timeline::load(runs::modelFileOf(run), scratch.dataset());
    }

private Q_SLOTS:
    void oneMistypedYearChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("year");
        QTest::newRow("later") << QByteArray("2032");
        QTest::newRow("earlier") << QByteArray("2002");
        QTest::newRow("placeholder") << QByteArray("1900");
    }
    void oneMistypedYearChangesNothing()
    {
        QFETCH(QByteArray, year);
        const tests::Scratch scratch;
        importHouseholds(scratch, m_last - 1);
        const QJsonObject clean = trainStages(scratch, "clean");
        QVERIFY(clean["details"][u"known_households"].toInt() > 100);
        const QStringList expected = predictLines(scratch, {"clean"});

        appendCsv(scratch, "events", "user_id,time,category,title\nu1," + year + "-05-10 08:00,Novelty,newborn\n");
        QCOMPARE(trainStages(scratch, "stray")["metrics"], clean["metrics"]);
        QCOMPARE(predictLines(scratch, {"stray"}), expected);
        requireCli({"apply", scratch.workspace(), "clean", "--data=d", "--name=applied"});
        QCOMPARE(predictLines(scratch, {"applied"}), expected);

        importFrame(scratch, "events", tests::eventsIn(m_households.events, {m_last, m_last}), true);
        const QJsonObject updated =
            requireCli({"--json", "update", scratch.workspace(), "clean", "--name=next"}).json();
        QCOMPARE(updated["details"][u"replayed"], false);
        const QStringList updatedLines = predictLines(scratch, {"next"});
        for (const char* run : {"stray", "applied", "next"}) {
            const validation::ValidationReport report = tests::loadResults(scratch, run).run.getValidationReport();
            QVERIFY2(report.findEntry("stray_events") && report.findEntry("stray_events")->rowCount == 1, run);
        }
        importHouseholds(scratch, m_last);
        QCOMPARE(updatedLines, predictLines(scratch, {"clean", "--data=d"}));
    }

    void oneBirthdayChangesOneHousehold()
    {
        const tests::Scratch scratch;
        importFrame(scratch, "events", m_households.events);
        trainStages(scratch, "keywords");
        scratch.importCsv("births", "user_id,birth_date\nu7,2023-01-15\n");
        const QJsonObject run = trainStages(scratch, "one birthday");
        QVERIFY(run["metrics"].toObject().isEmpty() && run["details"][u"unvalidated"].toBool());
        QVERIFY(tests::loadResults(scratch, "one birthday").run.getValidationReport().findEntry("unvalidated"));

        QStringList changed;
        std::ranges::set_symmetric_difference(predictLines(scratch, {"keywords"}),
                                              predictLines(scratch, {"one birthday"}), std::back_inserter(changed));
        QVERIFY(!changed.isEmpty());
        QCOMPARE(changed.filter(QRegularExpression("^u7,")), changed);
    }

    void moreBirthsDoNotWorsenTheModelAndItsIntervalsHold()
    {
        constexpr int maxDeclaredCount = 150;
        const sample::Households households = tests::simulatedHouseholds(50'000);
        const tests::Scratch scratch;
        importFrame(scratch, "events", households.events);
        const tables::Frame everDeclared = selectBirths(households, maxDeclaredCount);
        const Dictionary excluded(everDeclared.values<tables::Texts>("user_id")->words);

        double bestAccuracy = 0;
        for (const int declaredCount : {0, 10, 40, maxDeclaredCount}) {
            if (declaredCount > 0)
                importFrame(scratch, "births", selectBirths(households, declaredCount));
            const QString name = QString::number(declaredCount);
            trainStages(scratch, name);
            const Results results = tests::loadResults(scratch, name);
            const Tracker tracker = results.encoder.tracker(results.method);
            double parentCount = 0;
            double correctCount = 0;
            double coveredCount = 0;
            int knownChildlessCount = 0;
            for (std::size_t bucket = 0; bucket < results.store.buckets(); ++bucket) {
                for (const Stored& stored :
                     results.store.readHouseholds(bucket, results.stages(), Store::Tracks::With)) {
                    const std::vector<Time>& children = households.planted.at(stored.id);
                    knownChildlessCount += children.empty() && stored.stage != noStage ? 1 : 0;
                    const Track* track = tracker.leader(stored.state, m_last);
                    if (children.size() != 1 || excluded.find(stored.id) != noCode || !track)
                        continue;
                    const Month birth = monthNumber(children.front());
                    ++parentCount;
                    correctCount += tracker.answer(stored.state, m_last).stage == results.stages().at(m_last - birth);
                    coveredCount += tracker.birthInterval(*track).contains(birth);
                }
            }
            QVERIFY(parentCount > 150 && knownChildlessCount < 10);
            const double accuracy = correctCount / parentCount;
            // The tolerance is about one standard error.
            QVERIFY2(accuracy > bestAccuracy - 0.025, qPrintable(name + " births: " + QString::number(accuracy)));
            bestAccuracy = std::max(bestAccuracy, accuracy);
            QVERIFY2(coveredCount / parentCount > 0.75, qPrintable(name + " births: the 80% interval covers " +
                                                                   QString::number(coveredCount / parentCount)));
        }
    }

    void laterEventsAndBirthsDoNotChangeTheTimelineBeforeTheCutoff()
    {
        const tests::Scratch scratch;
        importHouseholds(scratch, m_last);
        appendCsv(scratch, "events", buildOrdersCsv());
        const auto expected = trainTimeline(scratch, "before");

        // These events have no need, so the split stays where it was, and May 2024 is in its test period.
        QByteArray events = "user_id,time,category,title\n";
        QByteArray births = "user_id,birth_date\n";
        for (const auto& [id, children] : m_households.planted) {
            events += QByteArray::fromStdString(id) + ",2024-05-20 09:00,Pantry,newborn\n";
            if (children.empty())
                births += QByteArray::fromStdString(id) + ",2024-05-15\n";
        }
        appendCsv(scratch, "events", events);
        appendCsv(scratch, "births", births);
        const auto actual = trainTimeline(scratch, "after");

        runs::ModelFile expectedFile;
        runs::ModelFile actualFile;
        expected->save(expectedFile);
        actual->save(actualFile);
        QCOMPARE(Encoder::load(actualFile).weights.ofFeatures, Encoder::load(expectedFile).weights.ofFeatures);
        int knownCount = 0;
        for (const auto& [id, children] : m_households.planted) {
            for (Month month = m_last - 36; month < m_last; ++month) {
                QCOMPARE(actual->before(id, startOf(month)), expected->before(id, startOf(month)));
                knownCount += expected->before(id, startOf(month)) != noStage ? 1 : 0;
            }
            if (children.empty())
                QCOMPARE(actual->before(id, startOf(m_last)), actual->stages().named("0-6 months"));
        }
        QVERIFY(knownCount > 1000);
    }
};

LIFELENS_TEST(StagesEquivalenceTest)

} // namespace lifelens::stages

#include "stages_equivalence_test.moc"
