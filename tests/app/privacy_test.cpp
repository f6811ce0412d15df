#include "core/files.h"
#include "core/runs/study.h"
#include "tests/support/stage_runs.h"
#include "tests/support/test.h"

#include <sys/stat.h>

namespace lifelens::tests {

/// Under default settings, nothing about a person leaves the workspace or is open to other accounts.
class PrivacyTest : public QObject {
    Q_OBJECT

    static QByteArray exportModelBytes(const Scratch& scratch, const QString& runName)
    {
        requireCli({"model", "export", scratch.workspace(), runName, "--out", scratch.path("model.safetensors")});
        return readFile(scratch.path("model.safetensors"));
    }

    static mode_t readSharedBits(const QString& path)
    {
        struct stat status{};
        if (stat(qPrintable(path), &status) != 0)
            fail(path + " does not exist.");
        return status.st_mode & (S_IRWXG | S_IRWXO);
    }

    /// Simulated orders of 100 users. Two of them have a category, an area and a place that the others lack.
    static QByteArray buildEventsCsv()
    {
        Random random(1);
        QString csv = "user_id,time,need,category,area,user_poi\n";
        for (int order = 0; order < 3000; ++order) {
            const int user = order % 100;
            csv += QString("u%1@example.com,%2,%3,%4 category,%4 area,%4 place\n")
                       .arg(user)
                       .arg(formatOrderTime(0, 1000 * order), orderLogNeeds.at(random.below(3)),
                            user < 2 ? "secret" : "public");
        }
        return csv.toUtf8();
    }

private Q_SLOTS:
    void aNewWorkspaceIsPrivateToItsOwner()
    {
        const Scratch scratch;
        const QString source = scratch.write("existing/users.csv", "user_id\n1\n");
        const auto importInto = [&](const QString& directory, const QString& dataset) {
            requireSuccess(runCli({"import", directory, source, "--data", dataset, "--as=users"},
                                  {.inChild = [] { umask(022); }}));
        };
        importInto(scratch.workspace(), "d");
        QCOMPARE(readSharedBits(scratch.workspace()), 0U);

        const QString existing = scratch.path("existing");
        const mode_t before = readSharedBits(existing);
        importInto(existing, "d");
        QCOMPARE(readSharedBits(existing), before);
        for (const char* name : {"/workspace.sqlite", "/tables", "/cache"})
            QCOMPARE(readSharedBits(existing + name), 0U);

        // Once the owner shares it, a directory that is created again is shared too.
        QProcess::execute("chmod", {"-R", "g+rX", existing});
        QVERIFY(QDir(existing + "/cache").removeRecursively());
        importInto(existing, "e");
        QCOMPARE(readSharedBits(existing + "/cache"), static_cast<mode_t>(S_IRGRP | S_IXGRP));
    }

    void aNeedsModelHoldsNoUserIdOrRareValue()
    {
        const Scratch scratch;
        scratch.importCsv("events", buildEventsCsv());
        QString users = "user_id,phone,income,member,job\n";
        for (int user = 0; user < 100; ++user)
            users += QString("u%1@example.com,%2,%3,%4,%5\n")
                         .arg(user)
                         .arg(13'012'796'361 + 7'654'321LL * std::max(user, 1))
                         .arg(31'415 + 717 * user)
                         .arg(7'000'123 + user)
                         .arg(user < 4        ? "secret job"
                              : user % 2 == 0 ? "nurse"
                                              : "cook");
        scratch.importCsv("users", users.toUtf8());
        runCommand(scratch, "train", {"needs", "--data=d", "--name=r", "--model=neon", "--set=epochs=1"});
        const QByteArray bytes = exportModelBytes(scratch, "r");
        for (const char* text : {"@example.com", "secret", "phone", "31415", "7000123"})
            QVERIFY2(!bytes.contains(text), text);
        for (const char* text : {"public category", "public area", "public place", "nurse", "30000–"})
            QVERIFY2(bytes.contains(text), text);

        runCommand(scratch, "train",
                   {"needs", "--data=d", "--name=e", "--model=neon", "--set=epochs=1", "--set=user_id=true"});
        QVERIFY(exportModelBytes(scratch, "e").contains("u7@example.com"));
    }

    void aFormatOneModelIsExportedWithoutUserIds()
    {
        const Scratch scratch;
        QCOMPARE(QProcess::execute("cp", {"-r", sourcePath("tests/formats/1"), scratch.workspace()}), 0);
        const std::string userId =
            scratch.dataset("sample").requireTable("events").readAll().find("user_id")->text(0).toStdString();
        const QByteArray quotedId = '"' + QByteArray::fromStdString(userId) + '"';
        QVERIFY(readFile(runs::finishedRun(workspace::Workspace(scratch.workspace()), "neon").modelPath)
                    .contains(quotedId));
        QVERIFY(!exportModelBytes(scratch, "neon").contains(quotedId));
    }

    void aStagesModelHoldsNoTextOfFewHouseholds()
    {
        const Scratch scratch;
        QString events = "user_id,time,category,attributes\n";
        QString births = "user_id,birth_date\n";
        for (int household = 0; household < 120; ++household) {
            if (household < 80)
                births += QString("h%1,2022-%2-15\n").arg(household).arg(1 + household % 12, 2, 10, QChar(u'0'));
            for (int month = 0; month < 24; ++month) {
                const QString row =
                    QString("h%1,%2,").arg(household).arg(QDate(2022, 1, 10).addMonths(month).toString(Qt::ISODate));
                events += row + (month < household % 12 + 6 ? "formula,size: small\n" : "toys,size: large\n");
                if (household < 4)
                    events += row + "secret category,size: small\n" + row + "toys,engraving: secret note 7431\n";
            }
        }
        scratch.importCsv("events", events.toUtf8());
        scratch.importCsv("births", births.toUtf8());
        trainStages(scratch, "r");
        const QByteArray bytes = exportModelBytes(scratch, "r");
        QVERIFY(!bytes.contains("secret"));
        QVERIFY(bytes.contains("toys × size: large"));
    }
};

LIFELENS_TEST(PrivacyTest)

} // namespace lifelens::tests

#include "privacy_test.moc"
