#include "core/cube/index.h"
#include "core/cube/views.h"
#include "core/random.h"
#include "tests/support/test.h"

namespace lifelens::tests {

using namespace cube;

class IndexTest : public QObject {
    Q_OBJECT

    static constexpr Day firstDay{std::chrono::year(2024) / 1 / 1};
    static inline const std::vector<std::string> needNames{"hair", "hotel", "restaurant"};

    static tables::Frame randomScenes(Random& random, int rows)
    {
        const auto labels = [&](const char* name, const std::vector<std::string>& words) {
            std::vector<std::string> column(rows);
            std::ranges::generate(column, [&] { return words[random.below(static_cast<int>(words.size()))]; });
            return tables::Column{{name}, tables::textsOf(column)};
        };
        std::vector<std::string> cells{""};
        while (cells.size() < 300)
            cells.push_back(hexagonName(hexagonAt({30 + random.uniform() / 10, 120 + random.uniform() / 10}, 9)));
        tables::Times times(rows);
        std::ranges::generate(times, [&] { return firstDay + std::chrono::minutes(random.below(400 * 24 * 60)); });
        tables::Frame frame{{{{"time", tables::ValueType::Time}, times},
                             labels("hexagon", cells),
                             labels("area", {"", "north", "south", "west"}),
                             labels("need", needNames),
                             labels("weather", {"", "rain", "sun"}),
                             labels("part", {"train", "test"})}};
        for (const std::string& need : needNames) {
            tables::Probabilities values(rows);
            std::ranges::generate(values, [&] { return static_cast<float>(random.uniform()); });
            frame.columns.push_back({{"p_" + need, tables::ValueType::Probability}, values});
        }
        return frame;
    }

    static void moveBrush(Filter& filter, int facet, const Cube& cube, Random& random)
    {
        const auto some = [&](int count) {
            std::set<int> chosen;
            for (int picks = random.below(count); picks > 0; --picks)
                chosen.insert(random.below(count));
            return chosen;
        };
        const Day first = firstDay + std::chrono::days(random.below(400));
        switch (facet) {
        case 0:
            filter.dates = {first, first + std::chrono::days(random.below(300))};
            return;
        case 1:
            filter.hours = some(hoursPerDay);
            filter.weekdays = some(daysPerWeek);
            return;
        case 2:
            filter.hexagons.clear();
            for (const int cell : some(200))
                filter.hexagons.insert(parentOf(cube.hexagons[cell + 1], 8 + cell % 2));
            return;
        case 3:
            return filter.choose("area", {random.chance(0.5) ? "" : "north", random.chance(0.5) ? "south" : "west"});
        case 4:
            return filter.choose("weather", {random.chance(0.5) ? "" : "rain"});
        default:
            filter = {};
        }
    }

    static Tally scan(const tables::Frame& scenes, const Cube& cube, Filter filter, std::size_t dimension,
                      const std::vector<std::string>& ignored)
    {
        for (const std::string& facet : ignored)
            filter.lift(facet);
        const std::size_t size = cube.dimensions[dimension].labels.size() * needNames.size();
        Tally tally{std::vector<std::int32_t>(size), std::vector<std::int64_t>(size)};
        for (const std::uint32_t row : keptRows(scenes, filter)) {
            const std::size_t first = cube.dimensions[dimension].bins[row] * needNames.size();
            for (std::size_t need = 0; need < needNames.size(); ++need) {
                tally.real[first + need] += (*scenes.values<tables::Texts>("need"))[row] == needNames[need] ? 1 : 0;
                tally.predicted[first + need] +=
                    std::lrint((*scenes.values<tables::Probabilities>("p_" + needNames[need]))[row] * certainty);
            }
        }
        return tally;
    }

    /// Monday at 8: hair, hair and hotel in the north. Tuesday at 9: a hotel in the south, which is the test row.
    static Explorer workedExample()
    {
        const Time monday = firstDay + std::chrono::hours(8);
        tables::Frame scenes{{{{"time", tables::ValueType::Time},
                               tables::Times{monday, monday, monday, monday + std::chrono::hours(25)}},
                              {{"hexagon"}, tables::textsOf({"", "", "", ""})},
                              {{"area"}, tables::textsOf({"north", "north", "north", "south"})},
                              {{"need"}, tables::textsOf({"hair", "hair", "hotel", "hotel"})},
                              {{"part"}, tables::textsOf({"train", "train", "train", "test"})},
                              {{"p_hair"}, tables::Probabilities{0.5, 0.5, 0.5, 0.2}},
                              {{"p_hotel"}, tables::Probabilities{0.5, 0.5, 0.5, 0.8}}}};
        return Explorer(std::make_shared<Cube>(makeCube({"hair", "hotel"}, 1, [&](std::size_t) { return scenes; })));
    }

private Q_SLOTS:
    void anyRunOfBrushesEqualsAPlainScan_data()
    {
        QTest::addColumn<int>("rows");
        for (const int rows : {400, 5'000, 50'000})
            QTest::addRow("%d", rows) << rows;
    }

    void anyRunOfBrushesEqualsAPlainScan()
    {
        QFETCH(int, rows);
        Random random(rows);
        const std::array halves{randomScenes(random, rows / 2), randomScenes(random, rows / 2)};
        const tables::Frame scenes = concatenate(halves[0].fields(), halves);
        const auto cube =
            std::make_shared<Cube>(makeCube(needNames, 2, [&](std::size_t half) { return halves.at(half); }));
        Index index(cube, true);
        Filter filter;
        for (int step = 0; step < 36; ++step) {
            moveBrush(filter, step / 3 % 6, *cube, random);
            if (random.chance(0.1))
                index.prepare(random.below(4));
            const Tallies& tallies = index.select(filter);
            const Tallies expected{scan(scenes, *cube, filter, Cube::hour, {"hour", "weekday"}),
                                   scan(scenes, *cube, filter, Cube::date, {"date"}),
                                   scan(scenes, *cube, filter, Cube::hexagon, {"hexagon"}),
                                   scan(scenes, *cube, filter, Cube::area, {"area"}),
                                   scan(scenes, *cube, filter, Cube::hexagon, {"hexagon", "hour", "weekday"})};
            for (std::size_t grouping = 0; grouping < groupingCount; ++grouping) {
                QCOMPARE(tallies.at(grouping).real, expected.at(grouping).real);
                QCOMPARE(tallies.at(grouping).predicted, expected.at(grouping).predicted);
            }
            QCOMPARE(Filter::fromJson(filter.toJson()), filter);
        }
    }

    void sharesAreOfAllOrdersEvenWhenOneNeedIsChosen()
    {
        Explorer explorer = workedExample();
        explorer.look({.labels = {{"need", {"hair"}}}}, {});
        const charts::Chart day = chartOf(View::Day, explorer, 9).chart;
        QCOMPARE(day.series.size(), 1U);
        COMPARE_NEAR(day.series[0].values[8], 2.0 / 3, 1e-12);
        QCOMPARE(day.series[0].counts[8], 3);
        QCOMPARE(day.series[0].values[9], 0);
        QVERIFY(std::isnan(day.series[0].values[10]));
    }

    void predictionsUseTheTestRowsUnlessMoreAreAskedFor()
    {
        Explorer explorer = workedExample();
        explorer.look({}, {Measure::Difference});
        charts::Chart hours = chartOf(View::Hours, explorer, 9).chart;
        VERIFY_CONTAINS(hours.subtitle, "1 test orders");
        QVERIFY(std::isnan(hours.series[0].values[8]));
        COMPARE_NEAR(hours.series[1].values[9], -0.2, 1e-4);
        explorer.look({}, {.measure = Measure::Predicted, .showsCounts = true, .predictsAllRows = true});
        hours = chartOf(View::Hours, explorer, 9).chart;
        VERIFY_CONTAINS(hours.subtitle, "training rows included");
        COMPARE_NEAR(hours.series[0].values[8], 1.5, 1e-4);
    }

    void aPinnedSelectionIsTakenOff()
    {
        Explorer explorer = workedExample();
        explorer.look({.labels = {{"area", {"south"}}}}, {.pinned = Filter{.labels = {{"area", {"north"}}}}});
        const charts::Chart totals = chartOf(View::Totals, explorer, 9).chart;
        COMPARE_NEAR(totals.series[0].values[1], 1.0 / 3, 1e-12);
        QCOMPARE(totals.series[1].values[1], 1);
        explorer.look({.labels = {{"area", {"south"}}}}, {.showsCounts = true, .pinned = Filter()});
        QCOMPARE(chartOf(View::Hours, explorer, 9).chart.series[0].values[8], -2);
    }

    void conditionsAreReadAsTheCommandLineGivesThem()
    {
        Filter filter;
        for (const char* condition : {"hour=22-1", "weekday=7", "date=2024-01-01..2024-01-31", "area=NORTH"})
            filter.add(condition);
        QCOMPARE(workedExample().cube().checked(filter).describe(),
                 "Date: 2024-01-01 to 2024-01-31; Hour: 0–1, 22–23; Weekday: Sun; Area: north");
        VERIFY_CONTAINS(unlessRefused([&] { filter.add("hour=24"); }), "from 0 to 23");
        VERIFY_CONTAINS(unlessRefused([] { workedExample().cube().checked({.labels = {{"area", {"east"}}}}); }),
                        "east");
    }
};

LIFELENS_TEST(IndexTest)

} // namespace lifelens::tests

#include "index_test.moc"
