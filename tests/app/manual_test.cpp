#include "core/files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tests {

/// Runs every `sh` block of the manual, page after page in one folder, on the simulated city's tables as files. A
/// block that needs a display, a cluster or root is marked `bash`.
class ManualTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString textOf(const QString& page) { return QString::fromUtf8(readFile(sourcePath(page))); }

    static QStringList pages()
    {
        QStringList listed{"README.md"};
        for (const auto& match : QRegularExpression(R"(\n\| \[.+?\]\((docs/.+?)\))").globalMatch(textOf("README.md")))
            listed += match.captured(1);
        return listed;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QString city = m_scratch.path("city");
        QCOMPARE(runCli({"sample", city, "--events=20000", "--places=1200"}).exitCode, 0);
        for (const QString kind : {"events", "taxonomy", "weather", "holidays", "users", "births", "places", "activity",
                                   "checks", "supply", "ab-test"})
            runCli({"table", city, "--data=sample", "--as", kind, "--out", m_scratch.path(kind + ".csv")});
        const QString events = QString::fromUtf8(readFile(m_scratch.path("events.csv")));
        QStringList earlier = events.trimmed().split(u'\n');
        const QStringList later = QStringList(earlier.front()) + earlier.filter(",2024-06-");
        earlier.removeIf([](const QString& line) { return line.contains(",2024-06-"); });
        m_scratch.write("events.csv", earlier.join(u'\n').toUtf8());
        m_scratch.write("june.csv", later.join(u'\n').toUtf8());
        QFile::setPermissions(m_scratch.write("readme/run", "#!/bin/sh\nshift\nexec lifelens-cli \"$@\"\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QCoreApplication::applicationDirPath().toUtf8() + ':' + qgetenv("PATH"));
        qputenv("LIFELENS_THREADS", "1");
    }

    void everyPageIsListedAndEveryLinkLeadsSomewhere()
    {
        for (const QString& file : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(pages().contains("docs/" + file), qPrintable(file));
        for (const QString& page : pages()) {
            for (const auto& link :
                 QRegularExpression(R"(\]\((?!http)([^#)]*)#?([^)]*)\))").globalMatch(textOf(page))) {
                const QString target =
                    link.capturedLength(1) == 0 ? page : QFileInfo(page).path() + u'/' + link.captured(1);
                QVERIFY2(QFile::exists(sourcePath(target)), qPrintable(page + ": " + link.captured()));
                QVERIFY2(link.capturedLength(2) == 0 ||
                             textOf(target).toLower().replace(u' ', u'-').contains("#-" + link.captured(2) + u'\n'),
                         qPrintable(page + ": " + link.captured()));
            }
        }
    }

    void theCommandsWork_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages())
            QTest::newRow(qPrintable(page)) << page;
    }

    void theCommandsWork()
    {
        QFETCH(QString, page);
        static const QRegularExpression block("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        // The README stands alone.
        const QString start = page == u"README.md" ? "cd \"$0/readme\"; ln -sf ../*.csv .\n" : "cd \"$0\"\n";
        for (const auto& commands : block.globalMatch(textOf(page))) {
            const CliResult result =
                runProgram("bash", {"-euo", "pipefail", "-c", start + commands.captured(1), m_scratch.path({})});
            QVERIFY2(result.exitCode == 0, qPrintable(commands.captured(1) + result.err.right(400)));
        }
    }
};

LIFELENS_TEST(ManualTest)

} // namespace lifelens::tests

#include "manual_test.moc"
