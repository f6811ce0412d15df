#include "core/files.h"
#include "core/random.h"
#include "core/runs/buckets.h"
#include "core/runs/calibration.h"
#include "core/runs/model_file.h"
#include "core/runs/settings.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tests {

class ModelFileTest : public QObject {
    Q_OBJECT

    static QString writeExample(const Scratch& scratch)
    {
        runs::ModelFile file;
        file.manifest["model"] = "neon";
        file.put<float>("weights", std::array{1.5F, -2.0F});
        file.putWords("words", {"北京", "", "a\nb"});
        file.write(scratch.path("model"));
        return scratch.path("model");
    }

private Q_SLOTS:
    void aModelFileReadsBackTheSame()
    {
        const Scratch scratch;
        const runs::ModelFile file = runs::ModelFile::read(writeExample(scratch));
        QCOMPARE(file.manifest["model"].toString(), "neon");
        QCOMPARE(file.get<float>("weights", 2), (std::vector{1.5F, -2.0F}));
        QCOMPARE(file.words("words"), (std::vector<std::string>{"北京", "", "a\nb"}));
        VERIFY_CONTAINS(unlessRefused([&] { file.get<float>("weights", 3); }), "weights");
    }

    void aFileThatIsCutShortAnywhereIsRefused()
    {
        const Scratch scratch;
        const QByteArray whole = readFile(writeExample(scratch));
        for (qsizetype size = 0; size < whole.size(); size += 7)
            QVERIFY(!unlessRefused([&] { runs::ModelFile::read(scratch.write("cut", whole.left(size))); }).isEmpty());
    }

    void calibrationFindsAPlantedTemperatureAndBiases()
    {
        const runs::Calibration planted{0.5, {0.6, 0, -0.6}};
        Random random(1);
        std::vector<float> scores(60'000);
        std::ranges::generate(scores, [&] { return static_cast<float>(random.normal()); });
        std::vector<float> probabilities = scores;
        planted.apply(probabilities);
        std::vector<std::int32_t> labels;
        for (auto row = probabilities.begin(); row != probabilities.end(); row += 3)
            labels.push_back(random.pick(std::vector<double>(row, row + 3)));
        const runs::Calibration found = runs::Calibration::fit(scores, labels, 3);
        COMPARE_NEAR(found.temperature, 0.5, 0.02);
        COMPARE_NEAR(found.biases[0] - found.biases[2], 1.2, 0.08);
    }

    void bucketsThatSpillKeepTheirOrder()
    {
        const Scratch scratch;
        runs::Buckets buckets(3, scratch.path("."), 64);
        std::array<std::vector<int>, 3> expected;
        for (int value = 0; value < 1000; ++value) {
            buckets.add(value % 3, std::as_bytes(std::span(&value, 1)));
            expected.at(value % 3).push_back(value);
        }
        for (std::size_t bucket = 0; bucket < 3; ++bucket)
            QCOMPARE(buckets.read<int>(bucket), expected.at(bucket));
    }

    void aSettingOutOfItsRangeNamesTheRange()
    {
        const std::vector<runs::Setting> declared{{"epochs", 4, {}, 1, 10}};
        QCOMPARE(runs::Settings(declared, QStringList{"epochs=7"}).integer("epochs"), 7);
        VERIFY_CONTAINS(unlessRefused([&] { runs::Settings(declared, QStringList{"epochs=2.5"}); }),
                        "whole number from 1 to 10");
        VERIFY_CONTAINS(unlessRefused([&] { runs::Settings(declared, QStringList{"epoch=2"}); }),
                        "its settings are epochs");
    }
};

LIFELENS_TEST(ModelFileTest)

} // namespace lifelens::tests

#include "model_file_test.moc"
