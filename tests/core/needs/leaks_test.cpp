#include "core/needs/features.h"
#include "core/needs/fitting.h"
#include "core/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tests {

using namespace needs;

class LeaksTest : public QObject {
    Q_OBJECT

    struct Order {
        int user = 0;
        int hour = 0;
        int area = 0;
        int category = 0;
        int venue = 0;
        bool isPurchase = true;
    };
    /// The bytes of each scene's features, by its row in the table.
    using FeatureRows = std::map<std::uint32_t, std::string>;

    /// In time order, with baskets, and with times that several users share.
    static std::vector<Order> randomOrders(Random& random)
    {
        std::vector<Order> orders{{}};
        while (orders.size() < 1500) {
            Order next{random.below(12), orders.back().hour + random.below(3), random.below(4)};
            if (random.chance(0.2))
                next = orders.back();
            next.category = random.below(6);
            next.venue = random.below(15);
            next.isPurchase = random.chance(0.7);
            orders.push_back(next);
        }
        return orders;
    }

    static void import(const Scratch& scratch, const std::vector<Order>& orders)
    {
        QString csv = "user_id,time,area,category,venue_id,latitude,longitude,amount,behaviour\n";
        for (const Order& order : orders) {
            csv += QString("u%1,%2,a%3,c%4,v%5,30.%5,120.%5,%5,%6\n")
                       .arg(order.user)
                       .arg(timeText(timeFromSeconds(1'700'000'000 + 3600LL * order.hour)))
                       .arg(order.area)
                       .arg(order.category)
                       .arg(order.venue)
                       .arg(order.isPurchase ? "purchase" : "click");
        }
        scratch.importCsv("events", csv.toUtf8());
        scratch.importCsv("taxonomy",
                          "category,need\nc0,hotel\nc1,hotel\nc2,hair\nc3,food delivery\nc4,medicine\nc5,hair\n");
    }

    /// Fits everything anew on the orders. With `numbersOnly`, ids are left out: they are names for embeddings, and a
    /// vocabulary may number its words differently.
    static FeatureRows featuresOf(const std::vector<Order>& orders, bool numbersOnly)
    {
        const Scratch scratch;
        import(scratch, orders);
        const workspace::Dataset dataset = scratch.dataset();
        const EventTable events(dataset);
        const EventLog log = loadEvents(events, taxonomyOf(dataset), scratch.path("."), {});
        const Split split = Split::of(log.sceneTimes, false, 0);
        const Encoder encoder = fitEncoder(dataset, events, log, taxonomyOf(dataset), split, {}, {}, {});
        const Scenes scenes(dataset, log, encoder);
        const Features features(scenes, runs::Settings(featureSettings()));
        FeatureRows rows;
        for (std::size_t bucket = 0; bucket < log.buckets.count(); ++bucket) {
            scenes.walk(log.read(bucket), [&](const Scene& scene) {
                runs::Samples sample;
                features.write(scene, sample);
                std::string& bytes = rows[scene.event.row];
                bytes.assign(reinterpret_cast<const char*>(sample.numbers.data()),
                             sample.numbers.size() * sizeof(float));
                if (!numbersOnly)
                    bytes.append(reinterpret_cast<const char*>(sample.ids.data()),
                                 sample.ids.size() * sizeof(std::int32_t));
            });
        }
        return rows;
    }

    static void changeAnswer(Order& order)
    {
        order.category = (order.category + 2) % 6;
        order.venue += 20;
        order.area = (order.area + 1) % 4;
    }

private Q_SLOTS:
    void changingAnEventOrAnyLaterOneLeavesItsFeatures_data()
    {
        QTest::addColumn<int>("changed");
        QTest::addColumn<bool>("isTrainingRow");
        for (const int row : {3, 200, 700, 1000})
            QTest::addRow("training row %d", row) << row << true;
        for (const int row : {1130, 1300, 1490})
            QTest::addRow("later row %d", row) << row << false;
    }

    void changingAnEventOrAnyLaterOneLeavesItsFeatures()
    {
        QFETCH(int, changed);
        QFETCH(bool, isTrainingRow);
        Random random(changed);
        const std::vector<Order> orders = randomOrders(random);
        std::vector<Order> other = orders;
        for (Order& order : other) {
            if (order.hour >= orders[changed].hour)
                changeAnswer(order);
            if (order.hour > orders[changed].hour)
                order.user = random.below(12);
        }
        const FeatureRows before = featuresOf(orders, isTrainingRow);
        const FeatureRows after = featuresOf(other, isTrainingRow);
        for (const auto& [row, features] : before) {
            if (orders[row].hour <= orders[changed].hour)
                QVERIFY2(after.at(row) == features, qPrintable(QString::number(row)));
        }
        QVERIFY(before.rbegin()->second != after.rbegin()->second);
    }

    void theItemsOfABasketDoNotSeeEachOther()
    {
        Random random(1);
        const std::vector<Order> orders = randomOrders(random);
        const FeatureRows rows = featuresOf(orders, false);
        int baskets = 0;
        for (std::uint32_t row = 1; row < orders.size(); ++row) {
            const auto sceneOf = [&](std::uint32_t at) {
                return std::tuple(orders[at].user, orders[at].hour, orders[at].area);
            };
            if (sceneOf(row) == sceneOf(row - 1)) {
                QVERIFY(rows.at(row) == rows.at(row - 1));
                ++baskets;
            }
        }
        QVERIFY(baskets > 100);
    }

    void otherUsersTestRowsReachNobody()
    {
        Random random(2);
        const std::vector<Order> orders = randomOrders(random);
        std::vector<Order> other = orders;
        for (Order& order : std::span(other).subspan(1130)) {
            if (order.user != 0)
                changeAnswer(order);
        }
        const FeatureRows after = featuresOf(other, false);
        for (const auto& [row, features] : featuresOf(orders, false))
            QVERIFY(orders[row].user != 0 || after.at(row) == features);
    }

    void theSplitIsByTimeAndEqualTimesGoToTheLaterPart()
    {
        std::vector<Time> times;
        for (int scene = 0; scene < 200; ++scene)
            times.push_back(timeFromSeconds(scene / 3));
        const Split split = Split::of(times, false, 0);
        std::array<int, 3> sizes{};
        for (const Time time : times)
            ++sizes.at(static_cast<std::size_t>(split.partOf(0, time)));
        QCOMPARE(sizes, (std::array{138, 21, 41}));
    }
};

LIFELENS_TEST(LeaksTest)

} // namespace lifelens::tests

#include "leaks_test.moc"
