#include "core/stages/editable_rows.h"
#include "core/stages/evaluation.h"
#include "core/stages/features.h"
#include "core/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::stages {

class StageFeaturesTest : public QObject {
    Q_OBJECT

    const Keywords m_keywords{defaultRows("keywords")};

private Q_SLOTS:
    void keywordsMatchWholeWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        QTest::newRow("case and punctuation") << "DIAPERS, Size 3 (168 ct)" << "diaper & size 3|diaper";
        QTest::newRow("a size needs its noun") << "Football size 3" << "";
        QTest::newRow("the longer phrase") << "Bodysuit 6 to 12 Months" << "6-12 months";
        QTest::newRow("no part of a word") << "2TB drive for a subscriber, 2 T-shirts" << "";
        QTest::newRow("a trade mark") << "Swaddle™ 2T" << "swaddle|2T";
        QTest::newRow("Chinese, full width") << "奶粉３段900g孕妇" << "孕妇|3段";
        QTest::newRow("another number") << "13段变速" << "";
        QTest::newRow("carrots") << "Baby Carrots" << "";
        QTest::newRow("dogs") << "Diapers for Dogs, size 3" << "";
    }
    void keywordsMatchWholeWords()
    {
        QFETCH(QString, text);
        QStringList found;
        for (const Code keyword : m_keywords.match(text.toStdString()))
            found += toQString(m_keywords[keyword].text);
        QTEST(found.join(u'|'), "found");
    }

    void keywordsNarrowEachOther()
    {
        QCOMPARE(m_keywords.agesOf(m_keywords.match("toddler pyjamas 2T")), (AgeRange{21, 34}));
        QCOMPARE(m_keywords.agesOf(m_keywords.match("for newborn or toddler")), (AgeRange{-2, 48}));
        QVERIFY(!m_keywords.agesOf(m_keywords.match("baby")));
    }

    void senselessRowsAreRefusedByName()
    {
        const auto stages = [](const char* from, const char* to) {
            return unlessRefused(
                [&] { const Stages made(rowsFromCells("stages", {{"a", "b"}, {"0", from}, {"6", to}})); });
        };
        QCOMPARE(stages("6", "12"), QString());
        VERIFY_CONTAINS(stages("8", "12"), "“b”, starts at month 8");
        VERIFY_CONTAINS(stages("5", "12"), "“b”, starts at month 5");
        VERIFY_CONTAINS(stages("6", "6"), "must end after it starts");
        VERIFY_CONTAINS(stages("6", "7.5"), "whole months");
        VERIFY_CONTAINS(stages("6", "soon"), "“soon” is not a number");
        VERIFY_CONTAINS(
            unlessRefused([] { const Keywords made(rowsFromCells("keywords", {{"bib"}, {"3"}, {""}, {""}})); }),
            "“bib” needs both");
    }

    void aMonthHasSixFamiliesAndThePurchasesOfAYearBefore()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", "user_id,time,behaviour,category,leaf_category,attributes,title,query\n"
                                    "h,2023-03-01,purchase,Wear,,,,\n"
                                    "h,2023-03-02,click,Toys,,,,\n"
                                    "h,2023-04-01,purchase,Food,,,,\n"
                                    "h,2024-03-01,cart,Wear,Pyjamas,red; cotton,Pyjamas 2T,\n"
                                    "h,2024-03-09,search,Wear,,,,孕妇\n"
                                    "h,2024-03-10,search,wear ,,,,\n");
        const Month march = parseMonth("2024-03");
        Encoder encoder(defaultRows("stages"), defaultRows("keywords"));
        const MonthLog log(scratch.dataset(), encoder.keywords, {{march, march}}, 1, scratch.path(""), {});
        Dictionary names;
        for (const Deed& deed : log.deeds()) {
            for (const When when : {When::ThisMonth, When::YearBefore}) {
                for (const std::string& name : featuresOf(deed, when, encoder.keywords))
                    names.add(name);
            }
        }
        encoder.features = runs::Vocabulary(names.words());
        const Features features(log.deeds(), encoder);
        runs::SparseRows rows;
        log.walk(0, [&](const Shopper& shopper) { features.append(shopper.months.at(0), rows); });

        std::map<std::string, long> events;
        for (std::size_t entry = 0; entry < rows.ids.size(); ++entry)
            events[names[rows.ids[entry] - runs::firstKnownId]] = std::lround(std::expm1(rows.values[entry]));
        const std::map<std::string, long> expected{{"cart · category · wear", 1},
                                                   {"cart · leaf category · pyjamas", 1},
                                                   {"cart · attribute · red", 1},
                                                   {"cart · attribute · cotton", 1},
                                                   {"cart · category × attribute · pyjamas × red", 1},
                                                   {"cart · category × attribute · pyjamas × cotton", 1},
                                                   {"cart · title word · 2T", 1},
                                                   {"search · category · wear", 2},
                                                   {"search · search word · 孕妇", 1},
                                                   {"purchase a year before · category · wear", 1}};
        QCOMPARE(events, expected);
    }

    void metricsWorkedByHand()
    {
        const Stages stages(rowsFromCells("stages", {{"a", "b", "c"}, {"0", "12", "24"}, {"12", "24", "36"}}));
        std::vector<Tracker> trackers;
        for (const Method method : allMethods)
            trackers.emplace_back(stages, std::vector(36, 1.0F / 36), method, 0.5);
        // One child is in a and one in c, so either is right, and b counts against a.
        const std::array children{Birth{100, 100}, Birth{74, 74}};
        const std::array<Observation, 4> months{{{100, 1, Shares{1, 0, 0}},
                                                 {101, 3, Shares{0, 0, 1}},
                                                 {102, 3, Shares{0, 1, 0}},
                                                 {200, 1, Shares{1, 0, 0}}}};
        Scorecard scorecard;
        scorecard.add(months, children, trackers, Method::Memoryless);
        const runs::Metrics metrics = scorecard.metrics(Method::Memoryless, stages);
        QCOMPARE(metrics.at("test_rows"), 3.0);
        QCOMPARE(metrics.at("accuracy"), 2.0 / 3);
        QCOMPARE(metrics.at("later_accuracy"), 0.5);
        QCOMPARE(metrics.at("accuracy_by_events:2-4"), 0.5);
        QCOMPARE(metrics.at("macro_precision"), (1 + 0 + 1) / 3.0);
        QCOMPARE(metrics.at("macro_recall"), (0.5 + 0 + 1) / 3);
        QCOMPARE(metrics.at("coverage"), 1.0 / 3);
        QCOMPARE(casesIn(frameOf(scorecard.counts(), stages), stages), scorecard.counts());
    }
};

LIFELENS_TEST(StageFeaturesTest)

} // namespace lifelens::stages

#include "features_test.moc"
