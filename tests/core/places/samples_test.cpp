#include "core/places/examples.h"
#include "core/places/places_study.h"
#include "tests/support/test.h"
#include "tests/support/town.h"

namespace lifelens::places {

using tests::Scratch;
using tests::Town;

class PlaceSamplesTest : public QObject {
    Q_OBJECT

    static runs::Settings settings(const QStringList& changes = {})
    {
        return runs::Settings(placesStudy().settings, changes);
    }

    static Evidence evidenceOf(const Scratch& scratch, const QStringList& changes = {})
    {
        return {scratch.dataset(), {}, settings(changes), scratch.path(""), {}};
    }

    static Examples loadExamples(const Scratch& scratch, const QStringList& changes = {})
    {
        Evidence evidence = evidenceOf(scratch);
        return buildExamples(evidence, settings(changes), {});
    }

    /// The numbers of each example that is dated no later than the town's checks.
    static std::vector<float> checkedNumbers(const Scratch& scratch)
    {
        const Examples made = loadExamples(scratch);
        const std::size_t width = made.samples.numbers.size() / made.samples.rows();
        std::vector<float> numbers;
        for (std::size_t row = 0; row < made.examples.size(); ++row) {
            if (made.examples[row].finding.month() <= Town::end)
                std::ranges::copy(std::span(made.samples.numbers).subspan(row * width, width),
                                  std::back_inserter(numbers));
        }
        std::ranges::replace_if(numbers, [](float number) { return std::isnan(number); }, -99.0F);
        return numbers;
    }

    static Window windowOf(const Evidence& evidence, std::string_view id)
    {
        const PlaceBucket bucket = evidence.log.read(evidence.log.bucketOf(id));
        return {*std::ranges::find(bucket.places, id, &Place::id), evidence.log.feeds(), evidence.asOf};
    }

private Q_SLOTS:
    void nothingAfterACheckReachesItsSample()
    {
        const Town town;
        const Scratch before;
        town.importInto(before);

        // From the month of the checks on: activity everywhere, verifications, checks, and new next-door neighbours.
        QByteArray places =
            town.placesCsv().replace("\n", ",2023-01-10\n").replace("floor,2023-01-10", "floor,verified_on");
        QByteArray activity = town.activityCsv();
        QByteArray checks = town.checksCsv();
        for (int place = 0; place < town.size; ++place) {
            places += QString("n%1,New,Cafe,%2,120.1,1,\n").arg(place).arg(30 + 0.002 * place).toUtf8();
            for (const char* month : {"2023-01", "2023-02", "2023-03"})
                activity += QString("p%1,%2,orders,900\nn%1,%2,reviews,9\n").arg(place).arg(month).toUtf8();
            checks += QString("p%1,2023-03-01,open\n").arg(place).toUtf8();
        }
        const Scratch after;
        after.importCsv("places", places);
        after.importCsv("activity", activity);
        after.importCsv("checks", checks);
        QVERIFY(checkedNumbers(before).size() > 10'000);
        QVERIFY(checkedNumbers(before) == checkedNumbers(after));
    }

    void noRowIsZeroOnlyWhereTheSourceHasThePlaceAndTheMonth()
    {
        const Scratch scratch;
        scratch.importCsv("activity", "place_id,month,a,b\nold,2022-08,1,1\nold,2022-09,1,1\nold,2022-11,1,1\n"
                                      "old,2022-12,1,1\nnew,2022-09,2,\nnew,2022-09-20,1,\n");
        const Window window = windowOf(evidenceOf(scratch), "new");
        const auto fromAugust = std::span(window.levels[0]).last(5);
        QVERIFY(std::isnan(fromAugust[0]));
        COMPARE_NEAR(fromAugust[1], std::log(4), 1e-6);
        QVERIFY(std::isnan(fromAugust[2]));
        QCOMPARE(fromAugust[3], 0.0F);
        QVERIFY(std::isnan(window.levels[1].back()));
        QCOMPARE(window.idle, 2.0F);
    }

    void aLastMonthThatIsPartlyThereIsLeftOutUnlessAskedFor()
    {
        const Town town;
        QByteArray activity = town.activityCsv() + "p1,2031-05,orders,1\n";
        for (int place = 1; place < town.size / 3; ++place)
            activity += QString("p%1,2023-01,orders,5\n").arg(place).toUtf8();
        const Scratch scratch;
        scratch.importCsv("activity", activity);
        QCOMPARE(evidenceOf(scratch).asOf, Town::end);
        QCOMPARE(evidenceOf(scratch, {"date=2023-02"}).asOf, Town::end + 1);
        VERIFY_CONTAINS(unlessRefused([&] { evidenceOf(scratch, {"date=2024-02"}); }), "to 2023-02");
    }

    void aSlowStartIsNotStray()
    {
        QByteArray activity = Town().activityCsv();
        for (Month month = Town::end - 60; month < Town::end - 36; ++month)
            activity += QString("p1,%1,orders,1\n").arg(monthText(month)).toUtf8();
        const Scratch scratch;
        scratch.importCsv("activity", activity);
        QCOMPARE(windowOf(evidenceOf(scratch), "p1").start, Town::end - 60);
    }

    void eventsAtAVenueAreASource()
    {
        const Scratch scratch;
        scratch.importCsv("events", "user_id,time,category,venue_id\nu,2022-11-03 10:00,Cafe,a\n"
                                    "u,2022-12-03 10:00,Cafe,b\nu,2022-12-04 10:00,Cafe,\n");
        const Evidence evidence = evidenceOf(scratch);
        QCOMPARE(evidence.context.places(), 2);
        QCOMPARE(windowOf(evidence, "a").idle, 1.0F);
    }

    void anAttributeThatGivesTheLabelIsNamedAndLeftOut()
    {
        const Town town;
        const Scratch scratch;
        town.importInto(scratch);
        QByteArray places = "place_id,state,floor\n";
        for (int place = 0; place < town.size; ++place)
            places += QString("p%1,%2,%3\n").arg(place).arg(Town::isClosed(place) ? "I" : "A").arg(place % 4).toUtf8();
        scratch.importCsv("places", places);
        const Examples made = loadExamples(scratch);
        QVERIFY(made.report.findEntry("giveaway"));
        VERIFY_CONTAINS(made.report.findEntry("giveaway")->formatDescription(), "state");
        QCOMPARE(made.encoder.attributes.size(), 1U);
        QCOMPARE(loadExamples(scratch, {"giveaways=keep"}).encoder.attributes.size(), 2U);
    }

    void aRegisterWithClosingDatesIsEnoughToLearnFrom()
    {
        const Town town{.hasChecks = false};
        const Scratch scratch;
        town.importInto(scratch);
        QByteArray places = "place_id,closed_on\n";
        for (int place = 0; place < town.size; ++place)
            places += QString("p%1,%2\n").arg(place).arg(Town::isClosed(place) ? "2022-10-01" : "").toUtf8();
        scratch.importCsv("places", places);
        const Examples made = loadExamples(scratch);
        QCOMPARE(made.count(true), 80);
        QCOMPARE(made.count(false), 320);
    }
};

LIFELENS_TEST(PlaceSamplesTest)

} // namespace lifelens::places

#include "samples_test.moc"
