#include "core/random.h"
#include "core/tables/frame_builder.h"
#include "tests/support/stage_runs.h"
#include "tests/support/test.h"

namespace lifelens::stages {

class StagesNegativeControlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The simulated events fill every role that the study reads. The birthdays are independent of them, and they set
    /// the stage of every test household, so a metric that read that stage would be 1.
    void randomBirthdaysScoreAtChance()
    {
        const sample::Households households = tests::simulatedHouseholds(60'000);
        const tests::Scratch scratch;
        importFrame(scratch, "events", households.events);
        // Over so wide a range of birthdays, every age is equally likely in every month, so three stages of equal
        // length are too.
        scratch.importCsv("stages", "stage,from_month,to_month\na,0,12\nb,12,24\nc,24,36\n");
        Random random(5);
        tables::FrameBuilder births({{"user_id", tables::ValueType::Id}, {"birth_date", tables::ValueType::Date}});
        for (const auto& household : households.planted)
            births.addRow(household.first, startOf(parseMonth("2024-06") - random.below(72)));
        importFrame(scratch, "births", births.finish());

        const QJsonObject metrics = tests::trainStages(scratch, "r")["metrics"].toObject();
        QVERIFY(metrics["test_rows"].toDouble() > 500);
        COMPARE_NEAR(metrics["accuracy"].toDouble(), 1.0 / 3, 0.08);
        COMPARE_NEAR(metrics["macro_recall"].toDouble(), 1.0 / 3, 0.08);
        const QJsonObject compared = tests::requireCli({"--json", "compare", scratch.workspace(), "r"}).json();
        COMPARE_NEAR(compared["entrants"][0][u"metrics"][u"accuracy"][u"value"].toDouble(),
                     metrics["accuracy"].toDouble(), 1e-6);
    }
};

LIFELENS_TEST(StagesNegativeControlTest)

} // namespace lifelens::stages

#include "stages_negative_test.moc"
