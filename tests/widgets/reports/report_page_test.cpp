#include "core/reports/report_store.h"
#include "tests/widgets/desk.h"

namespace lifelens::tests {

class ReportPageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::vector<reports::Item> savedItems() const
    {
        const workspace::Workspace workspace(m_scratch.workspace());
        const QStringList names = reports::reportNames(workspace);
        return names.isEmpty() ? std::vector<reports::Item>() : reports::loadReport(workspace, names.front()).items;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QString folder = m_scratch.workspace();
        QCOMPARE(runCli({"sample", folder, "--events=20000", "--places=1200"}).exitCode, 0);
        for (const auto& [study, model] :
             {std::pair("needs", "habit"), std::pair("stages", "birth-month"), std::pair("places", "lightgbm")})
            QCOMPARE(runCli({"train", folder, study, "--data=sample", "--model", model}).exitCode, 0);
    }

    void chartsAreAddedWithTheirFilterReorderedCaptionedAndExported()
    {
        Desk desk(m_scratch.workspace(), "needs");
        desk.drag("needs-day", {0.8, 0.5}, {0.9, 0.5});
        const std::set<int> hours = desk.filter().hours;
        QVERIFY(!hours.empty());
        for (const char* chart : {"needs-week", "needs-hours"})
            desk.find(chart)->findChild<QAction*>("addToReport")->trigger();
        QTRY_COMPARE(savedItems().size(), 2U);
        QCOMPARE(savedItems().front().recipe.view.filter.hours, hours);

        desk.window.showPage("report");
        auto* items = desk.find<QListWidget>("reportItems");
        QTRY_COMPARE(items->count(), 2);
        QTest::mouseClick(items->viewport(), Qt::LeftButton, {}, items->visualItemRect(items->item(1)).center());
        QTest::keyClicks(desk.find("caption"), "Mostly dinner");
        desk.trigger("moveUp");
        QTRY_COMPARE(savedItems().front().recipe.exhibit, "needs-hours");
        QCOMPARE(savedItems().front().caption, "Mostly dinner");

        desk.trigger("exportReport");
        desk.answer(m_scratch.path("mine.pdf"));
        waitUntil([&] { return QFile::exists(m_scratch.path("mine.pdf")); }, "the file");
        VERIFY_CONTAINS(runProgram("pdftotext", {m_scratch.path("mine.pdf"), "-"}).out, "Mostly dinner");
        desk.trigger("removeItem");
        QTRY_COMPARE(savedItems().size(), 1U);
    }

    void whateverTakesTheFocusHasANameToBeReadOut()
    {
        Desk desk(m_scratch.workspace());
        for (const shell::PageType& page : shell::pageTypes())
            desk.window.showPage(page.name);
        const QList<QLabel*> labels = desk.window.findChildren<QLabel*>();
        int nameless = 0;
        for (QWidget* widget : desk.window.findChildren<QWidget*>()) {
            // The parts of a combo box or a spin box are read out with it.
            const bool isPart =
                widget->focusProxy() || widget->window() != &desk.window || widget->inherits("QTableCornerButton");
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const bool namesItself = qobject_cast<QTabBar*>(widget) || qobject_cast<charts::ChartView*>(widget) ||
                                     qobject_cast<QPushButton*>(widget) || (button && !button->text().isEmpty());
            if (isPart || namesItself || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                !widget->accessibleName().isEmpty() || std::ranges::count(labels, widget, &QLabel::buddy) > 0)
                continue;
            qInfo() << widget << "in" << widget->parentWidget();
            ++nameless;
        }
        QCOMPARE(nameless, 0);
    }

    void helpOpensTheManualAtThePagesOwnChapter()
    {
        Desk desk(m_scratch.workspace(), "report");
        desk.trigger("manual");
        QVERIFY(desk.find<QTextBrowser>("manualText")->toPlainText().startsWith("Reports"));
    }

    void aBackupIsOneClick()
    {
        Desk desk(m_scratch.workspace());
        desk.trigger("backup");
        desk.waitForJobs();
        const QStringList copies = QDir(m_scratch.path({})).entryList({"ws-backup-*"});
        QCOMPARE(copies.size(), 1);
        VERIFY_CONTAINS(desk.find<QLabel>("jobText")->text(), "Backed up");
        QCOMPARE(runCli({"runs", m_scratch.path(copies.front())}).out, runCli({"runs", m_scratch.workspace()}).out);
    }
};

LIFELENS_TEST(ReportPageTest)

} // namespace lifelens::tests

#include "report_page_test.moc"
#include "widgets/pages.h"
