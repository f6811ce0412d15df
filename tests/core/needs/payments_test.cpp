#include "core/needs/payments.h"
#include "tests/support/test.h"

namespace lifelens::needs {

class PaymentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOrderAndItsPaymentAreOnePurchase_data()
    {
        // Each event is the user, then o for an order or p for a payment, the category or -, and the minute.
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("expected");
        QTest::newRow("paid at once") << "1o1:0 1p1:1" << "1o1:0";
        QTest::newRow("paid on delivery") << "1o1:0 1p1:2000" << "1o1:0";
        QTest::newRow("payment logged first") << "1p1:0 1o1:1" << "1o1:1";
        QTest::newRow("payment with no category") << "1o1:0 1p-:1" << "1o1:0";
        QTest::newRow("order with no category") << "1o-:0 1p2:1" << "1o2:0";
        QTest::newRow("payments alone") << "1p1:0 1p1:1" << "1o1:0 1o1:1";
        QTest::newRow("two equal orders") << "1o1:0 1o1:1 1p1:2 1p1:3" << "1o1:0 1o1:1";
        QTest::newRow("paid at a till afterwards") << "1o1:0 1p1:1 1p1:600" << "1o1:0 1o1:600";
        QTest::newRow("another category") << "1o1:0 1p2:1" << "1o1:0 1o2:1";
        QTest::newRow("another user") << "1o1:0 2p1:1" << "1o1:0 2o1:1";
        QTest::newRow("a month later") << "1o1:0 1p1:44000" << "1o1:0 1o1:44000";
    }

    void anOrderAndItsPaymentAreOnePurchase()
    {
        QFETCH(QString, events);
        QFETCH(QString, expected);
        std::vector<Event> log;
        for (const QString& text : events.split(u' '))
            log.push_back({.time = timeFromSeconds(60 * text.mid(4).toLongLong()),
                           .user = text[0].digitValue(),
                           .category = text[2].digitValue(),
                           .behaviour = text[1] == u'p' ? Behaviour::Payment : Behaviour::Purchase});
        QCOMPARE(mergePayments(log), events.count(u' ') - expected.count(u' '));
        QStringList actual;
        for (const Event& event : log) {
            QVERIFY(event.behaviour == Behaviour::Purchase);
            actual +=
                QString("%1o%2:%3").arg(event.user).arg(event.category).arg(event.time.time_since_epoch().count() / 60);
        }
        QCOMPARE(actual.join(u' '), expected);
    }
};

LIFELENS_TEST(PaymentsTest)

} // namespace lifelens::needs

#include "payments_test.moc"
