#include "core/random.h"
#include "core/validation/date_range.h"
#include "tests/support/test.h"

namespace lifelens::tests {

using std::chrono::days, std::chrono::months, std::chrono::year;
using validation::findDateRange;

class DateRangeTest : public QObject {
    Q_OBJECT

    using RowCounts = std::map<Day, std::int64_t>;

    static constexpr Day start{year(2023) / 1 / 1};

    static RowCounts makeDailyCounts(int dayCount, std::int64_t rowsPerDay)
    {
        RowCounts counts;
        for (int offset = 0; offset < dayCount; ++offset)
            counts[start + days(offset)] = rowsPerDay;
        return counts;
    }

private Q_SLOTS:
    void excludesOneStrayRow_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("three weeks late") << 89 + 21;
        QTest::newRow("next year") << 400;
        QTest::newRow("next decade") << 3700;
        QTest::newRow("last year") << -300;
        QTest::newRow("epoch") << -19358;
    }

    void excludesOneStrayRow()
    {
        QFETCH(int, offset);
        RowCounts counts = makeDailyCounts(90, 40);
        counts[start + days(offset)] = 1;
        const validation::DateRange range = findDateRange(counts);
        QVERIFY(range.first == start && range.last == start + days(89));
        QCOMPARE(range.strayRowCount, 1);
        QVERIFY(range.farthestStrayDay == start + days(offset));
    }

    void excludesAPlaceholderWithManyRows()
    {
        RowCounts counts = makeDailyCounts(700, 100);
        counts[Day(year(2099) / 12 / 31)] = 500;
        QCOMPARE(findDateRange(counts).strayRowCount, 500);
    }

    void keepsDataThatResumesAfterAnOutage()
    {
        RowCounts counts = makeDailyCounts(700, 100);
        counts[start + days(800)] = 100;
        QCOMPARE(findDateRange(counts).strayRowCount, 0);
    }

    void keepsASlowStartThatHasNoGap()
    {
        RowCounts counts = makeDailyCounts(700, 100);
        for (int offset = 30; offset < 1000; offset += 30)
            counts[start - days(offset)] = 1;
        QCOMPARE(findDateRange(counts).strayRowCount, 0);
    }

    void excludesAStrayRowBesideASingleDate()
    {
        QCOMPARE(findDateRange(RowCounts{{start, 500}, {start + days(3650), 1}}).strayRowCount, 1);
    }

    void keepsAPartialLastDay()
    {
        RowCounts counts = makeDailyCounts(90, 1000);
        counts[start + days(90)] = 2;
        QCOMPARE(findDateRange(counts).strayRowCount, 0);
    }

    void handlesMonthlyRows()
    {
        RowCounts counts;
        for (int month = 0; month < 30; ++month)
            counts[Day(year(2022) / 1 / 1 + months(month))] = 400;
        QCOMPARE(findDateRange(counts).strayRowCount, 0);
        counts[Day(year(2025) / 3 / 1)] = 1;
        QVERIFY(findDateRange(counts).last == Day(year(2024) / 6 / 1));
    }

    void aMistypedYearNeverChangesTheRangeOfSparseData()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            RowCounts counts;
            for (int row = 0; row < 200; ++row)
                ++counts[start + days(random.below(700))];
            const validation::DateRange expected = findDateRange(counts);
            QCOMPARE(expected.strayRowCount, 0);
            ++counts[start + days(3650 + random.below(700))];
            const validation::DateRange actual = findDateRange(counts);
            QVERIFY(actual.first == expected.first && actual.last == expected.last);
        }
    }
};

LIFELENS_TEST(DateRangeTest)

} // namespace lifelens::tests

#include "date_range_test.moc"
