#include "core/browse/row_finder.h"
#include "core/browse/table_charts.h"
#include "core/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tests {

class RowFinderTest : public QObject {
    Q_OBJECT

    /// The ids count up from 0, over three parts. Every tenth row is in Århus, and has no amount.
    static tables::Table numbered(const Scratch& scratch, int rowsPerPart)
    {
        tables::Table table;
        for (int part = 0; part < 3; ++part) {
            tables::TextsBuilder ids, cities;
            tables::Numbers amounts;
            for (int row = part * rowsPerPart; row < (part + 1) * rowsPerPart; ++row) {
                ids.add(std::to_string(row));
                cities.add(row % 10 == 0 ? "Århus" : "Oslo");
                amounts.push_back(row % 10 == 0 ? tables::noNumber : row + 0.5);
            }
            const tables::Frame frame{{{{"id"}, ids.finish()},
                                       {{"city"}, cities.finish()},
                                       {{"amount", tables::ValueType::Number}, amounts}}};
            table.fields = frame.fields();
            table.parts.push_back(writePart(scratch.path("."), frame));
        }
        return table;
    }

    static QString idsOf(const tables::Frame& frame)
    {
        QStringList ids;
        for (std::size_t row = 0; row < frame.rows(); ++row)
            ids += frame.columns[0].text(row);
        return ids.join(u' ');
    }

private Q_SLOTS:
    void rowsAreFoundAcrossPartsWhateverTheirCase()
    {
        const Scratch scratch;
        const tables::Table table = numbered(scratch, 25);
        QCOMPARE(idsOf(browse::FoundRows(table, {}).read(23, 4)), "23 24 25 26");
        browse::FoundRows found(table, {"åRH"});
        QCOMPARE(found.matches(), 8);
        QCOMPARE(idsOf(found.read(1, 100)), "10 20 30 40 50 60 70");
        QCOMPARE(idsOf(browse::FoundRows(table, {"74.5", "amount"}).read(0, 9)), "74");
        QCOMPARE(browse::FoundRows(table, {"Oslo", "id"}).read(0, 9).rows(), 0U);
    }

    void aSortKeepsItsFirstRowsWithMissingValuesLast()
    {
        const Scratch scratch;
        const tables::Table table = numbered(scratch, 40'000);
        browse::FoundRows byAmount(table, {.sortedBy = "amount"});
        QCOMPARE(byAmount.matches(), 120'000);
        QCOMPARE(byAmount.rows(), 100'000);
        QCOMPARE(idsOf(byAmount.read(7, 3)), "8 9 11");
        QCOMPARE(idsOf(browse::FoundRows(table, {"Århus", {}, "id", true}).read(0, 2)), "119990 119980");
    }

    void daysWithNoRowsAreGapsAndNotZeros()
    {
        const Day first(std::chrono::year(2024) / 1 / 1);
        const charts::Chart chart = browse::rowsPerDay({.rowsByDay = {{first, 5}, {first + std::chrono::days(3), 7}}});
        QCOMPARE(chart.series[0].values[3], 7);
        QVERIFY(std::isnan(chart.series[0].values[1]));
        VERIFY_CONTAINS(chart.subtitle, "2024-01-02 to 2024-01-03");
    }
};

LIFELENS_TEST(RowFinderTest)

} // namespace lifelens::tests

#include "row_finder_test.moc"
