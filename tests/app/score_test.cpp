#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tests/support/stage_runs.h"
#include "tests/support/test.h"

#include <arrow/api.h>
#include <arrow/io/file.h>
#include <arrow/ipc/api.h>

namespace lifelens::tests {

class ScoreTest : public QObject {
    Q_OBJECT

    using Columns = std::map<std::string, QStringList>;

    static void requireOk(const arrow::Status& status)
    {
        if (!status.ok())
            fail(toQString(status.ToString()));
    }

    /// Writes the columns of `csv`, which has no quotes, as an Arrow stream of text. Returns its path.
    static QString writeStream(const Scratch& scratch, const QByteArray& csv)
    {
        const QList<QByteArray> lines = csv.trimmed().split('\n');
        const QList<QByteArray> names = lines.front().split(',');
        arrow::FieldVector fields;
        arrow::ArrayVector arrays;
        for (qsizetype column = 0; column < names.size(); ++column) {
            arrow::StringBuilder builder;
            for (const QByteArray& line : lines.mid(1))
                requireOk(builder.Append(line.split(',').at(column).toStdString()));
            fields.push_back(arrow::field(names[column].toStdString(), arrow::utf8()));
            arrays.push_back(builder.Finish().ValueOrDie());
        }
        const auto table = arrow::Table::Make(arrow::schema(fields), arrays);
        const QString path = scratch.path("input.arrows");
        const auto file = arrow::io::FileOutputStream::Open(path.toStdString()).ValueOrDie();
        const auto writer = arrow::ipc::MakeStreamWriter(file, table->schema()).ValueOrDie();
        requireOk(writer->WriteTable(*table));
        requireOk(writer->Close());
        requireOk(file->Close());
        return path;
    }

    /// Runs `command` with the model of the run "r" on `csv`. Returns the path of its output; throws if it fails.
    static QString runOnStream(const Scratch& scratch, const QString& command, const QByteArray& csv,
                               const QStringList& options = {})
    {
        const QString modelPath = scratch.path("model.safetensors");
        requireCli({"model", "export", scratch.workspace(), "r", "--out", modelPath});
        const QString outputPath = scratch.path(command + ".arrows");
        QProcess process;
        process.setStandardInputFile(writeStream(scratch, csv));
        process.setStandardOutputFile(outputPath);
        process.start(cliPath(), QStringList{"--threads=1", command, modelPath} + options);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            fail(QString::fromUtf8(process.readAllStandardError()));
        return outputPath;
    }

    static Columns scoreCsv(const Scratch& scratch, const QByteArray& csv, const QStringList& options = {})
    {
        const QString path = runOnStream(scratch, "score", csv, options + QStringList("--brief"));
        const auto file = arrow::io::ReadableFile::Open(path.toStdString()).ValueOrDie();
        const auto table = arrow::ipc::RecordBatchStreamReader::Open(file).ValueOrDie()->ToTable().ValueOrDie();
        Columns columns;
        for (int column = 0; column < table->num_columns(); ++column) {
            for (std::int64_t row = 0; row < table->num_rows(); ++row)
                columns[table->field(column)->name()] +=
                    toQString(table->column(column)->GetScalar(row).ValueOrDie()->ToString());
        }
        return columns;
    }

    static double computeTop1(const Columns& columns)
    {
        const QStringList& needs = columns.at("need");
        double correctCount = 0;
        for (qsizetype row = 0; row < needs.size(); ++row)
            correctCount += columns.at("p_" + needs[row].toStdString())[row].toDouble() > 0.5 ? 1 : 0;
        return correctCount / static_cast<double>(needs.size());
    }

    /// Coffee is ordered at `coffeeClock` and hotels at `hotelClock`; a user's choice on a day is pseudo-random.
    static QByteArray buildOrdersCsv(const QByteArray& header, const QString& coffeeClock, const QString& hotelClock,
                                     const QString& behaviour)
    {
        QString csv = header + '\n';
        for (int day = 0; day < 40; ++day) {
            for (int user = 0; user < 20; ++user) {
                const bool isCoffee = stableHash(std::to_string(100 * day + user)) % 2 == 0;
                csv += QString("u%1,%2 %3,%4,%5\n")
                           .arg(user)
                           .arg(QDate(2024, 1, 1).addDays(day).toString(Qt::ISODate),
                                isCoffee ? coffeeClock : hotelClock, isCoffee ? "coffee" : "hotel", behaviour);
            }
        }
        return csv.toUtf8();
    }

    static void trainRanker(const Scratch& scratch)
    {
        requireCli({"train", scratch.workspace(), "needs", "--data=d", "--model=ranker", "--name=r"});
    }

    /// Each household buys once in every month of 2023: formula if its number is even, and otherwise a jacket.
    static QByteArray buildShoppingCsv(int householdCount)
    {
        QString csv = "user_id,time,category,title\n";
        for (int household = 0; household < householdCount; ++household) {
            for (int month = 1; month <= 12; ++month)
                csv += QString("h%1,%2,food,%3\n")
                           .arg(household)
                           .arg(QDate(2023, month, 1 + household % 28).toString(Qt::ISODate),
                                household % 2 == 0 ? "Formula 0-6 months" : "Jacket 4T");
        }
        return csv.toUtf8();
    }

private Q_SLOTS:
    void theInferredLifeStageIsWrittenOnlyOnRequest()
    {
        const Scratch scratch;
        runCommand(scratch, "sample", {"--events=24000"});
        runCommand(scratch, "train", {"stages", "--data=sample", "--name=s"});
        runCommand(scratch, "train", {"needs", "--data=sample", "--model=habit", "--name=r", "--set=stages_run=s"});
        tables::Table events = scratch.dataset("sample").requireTable("events");
        events.fields = events.select({"user_id", "time", "category"});
        exportTable(events, scratch.path("events.csv"));
        for (const bool isRequested : {false, true}) {
            const QString path = runOnStream(scratch, "score", readFile(scratch.path("events.csv")),
                                             isRequested ? QStringList("--life-stage") : QStringList());
            QCOMPARE(readFile(path).contains("life stage"), isRequested);
            const QString name =
                runCommand(scratch, "import-predictions", {path, "--like=r", "--json"}).json()["run"].toString();
            const workspace::Workspace workspace(scratch.workspace());
            const tables::Table imported = workspace.loadTable(runs::finishedRun(workspace, name).predictionsId);
            QVERIFY(imported.rows() > 0);
            QCOMPARE(imported.has("profile_life stage"), isRequested);
        }
    }

    void theModelsTimeZoneIsTheDefault()
    {
        const Scratch scratch;
        const QByteArray csv = buildOrdersCsv("user_id,time,need,behaviour", "00:30Z", "08:30Z", "purchase");
        scratch.importCsv("events", csv, {.timeZone = "Asia/Shanghai"});
        trainRanker(scratch);
        COMPARE_NEAR(computeTop1(scoreCsv(scratch, csv)), 1, 0.02);
        QVERIFY(computeTop1(scoreCsv(scratch, csv, {"--time-zone=UTC"})) < 0.7);

        // Applied to a dataset in another zone, the model keeps the zone of its training.
        const Scratch other;
        other.importCsv("events", csv, {.timeZone = "Europe/Paris"});
        requireCli({"model", "import", other.workspace(), scratch.path("model.safetensors"), "--name=imported"});
        requireCli({"apply", other.workspace(), "imported", "--data=d", "--name=r"});
        COMPARE_NEAR(computeTop1(scoreCsv(other, csv)), 1, 0.02);
    }

    void theModelsMappingIsTheDefault()
    {
        const Scratch scratch;
        const QByteArray raw = buildOrdersCsv("who,at,what,code", "00:30", "08:30", "4");
        scratch.importCsv("events", raw,
                          {.columns = {{"user_id", "who"}, {"time", "at"}, {"need", "what"}, {"behaviour", "code"}},
                           .values = {{"behaviour", {{"4", "purchase"}}}},
                           .timeZone = "Asia/Shanghai",
                           .sourceZone = "UTC"});
        trainRanker(scratch);
        const Columns expected = scoreCsv(scratch, raw);
        QCOMPARE(expected.at("need").size(), 800);
        COMPARE_NEAR(computeTop1(expected), 1, 0.02);
        runOnStream(scratch, "summarise", raw);
        const QJsonObject plan =
            parseJson(readFile(runOnStream(scratch, "score", raw, {"--plan", "--json"})).trimmed().split('\n').last())
                .object();
        QCOMPARE(plan["tables"][u"events"][u"key"], "who");

        // An exported table has the standard names and local times.
        QVERIFY(scoreCsv(scratch, buildOrdersCsv("user_id,time,need,behaviour", "08:30", "16:30", "purchase")) ==
                expected);
        QVERIFY(scoreCsv(scratch, buildOrdersCsv("buyer,at,what,code", "08:30", "16:30", "4"),
                         {"--map=user_id=buyer", "--source-zone=Asia/Shanghai"}) == expected);
    }

    void aRememberedNameDoesNotDisplaceAStandardOne()
    {
        const Scratch scratch;
        const QByteArray standard = buildShoppingCsv(10);
        // In the training file, the column "category" holds the title.
        const QByteArray raw = QByteArray(standard).replace("category,title", "department,category");
        scratch.importCsv("events", raw, {.columns = {{"category", "department"}, {"title", "category"}}});
        trainStages(scratch, "r");
        QVERIFY(scoreCsv(scratch, standard) == scoreCsv(scratch, raw));
    }

    void stagesFollowBirthsAndIgnoreAStrayDateInAnyShare()
    {
        const Scratch scratch;
        scratch.importCsv("events", buildShoppingCsv(40));
        trainStages(scratch, "r");
        const QByteArray share = buildShoppingCsv(2);
        const QByteArray strayRow = "h1,2032-05-01,food,Jacket 4T\n";
        const QString births = "--file=births=" + scratch.write("births.csv", "user_id,birth_date\nh0,2021-06-01\n");
        const Columns expected = scoreCsv(scratch, share, {births});
        const qsizetype lastRow = expected.at("user_id").lastIndexOf("h0");
        QCOMPARE(expected.at("stage").at(lastRow), "2-3 years");
        QCOMPARE(expected.at("source").at(lastRow), "declared");
        const QString summary = "--summary=" + runOnStream(scratch, "summarise", buildShoppingCsv(40) + strayRow);
        QVERIFY(scoreCsv(scratch, share + strayRow, {summary}) == scoreCsv(scratch, share));

        // The workspace has no births, so the imported run takes them from the output.
        requireCli({"import-predictions", scratch.workspace(), runOnStream(scratch, "score", share, {births}),
                    "--like=r", "--name=imported"});
        VERIFY_CONTAINS(predictLines(scratch, {"imported"}).filter("h0,2023-12").value(0), ",1,2021-06,1,declared,");
        VERIFY_CONTAINS(requireCli({"segment", scratch.workspace(), "imported", "--in=2-3 years", "--out=-"}).out,
                        "h0,");
    }
};

LIFELENS_TEST(ScoreTest)

} // namespace lifelens::tests

#include "core/runs/run.h"
#include "score_test.moc"
