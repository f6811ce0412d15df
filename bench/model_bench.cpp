// Times one network's training and scoring on random rows of the shape that a model file gives. Prints a JSON line.
// usage: model_bench MODEL_FILE ROWS [cuda]

#include "core/json.h"
#include "core/random.h"
#include "core/runs/device.h"
#include "core/runs/study.h"
#include "models/catalogue.h"
#include "models/kernels/matrix_product.h"

#include <iostream>

using namespace lifelens;

namespace {

runs::Schema schemaOf(const QJsonObject& manifest)
{
    const bool isOfNeeds = manifest["study"] == "needs";
    runs::Schema schema{.classes = isOfNeeds ? static_cast<int>(manifest["needs"].toArray().size()) : 2,
                        .sideClasses = isOfNeeds ? 2 : 0};
    for (const auto entry : manifest["schema"].toArray()) {
        const QJsonObject json = entry.toObject();
        const auto& shapes = runs::Feature::shapeNames;
        runs::Feature feature{
            json["name"].toString().toStdString(),
            static_cast<runs::Groups>(json["groups"].toInt()),
            static_cast<runs::Feature::Shape>(std::ranges::find(shapes, json["shape"].toString()) - shapes.begin()),
            0,
            json["width"].toInt(),
            json["vocabulary"].toString().toStdString(),
            json["vocabulary_size"].toInt()};
        int& width = feature.holdsIds() ? schema.idWidth : schema.numberWidth;
        feature.offset = std::exchange(width, width + feature.width);
        schema.features.push_back(feature);
    }
    return schema;
}

/// Its bags are half full.
runs::Samples randomSamples(const runs::Schema& schema, int rows)
{
    Random random(0);
    runs::Samples samples;
    for (int row = 0; row < rows; ++row) {
        for (const runs::Feature& feature : schema.features) {
            for (int column = 0; column < feature.width; ++column) {
                const bool isPadding = feature.shape == runs::Feature::Shape::Bag && 2 * column >= feature.width;
                if (feature.holdsIds())
                    samples.ids.push_back(isPadding ? runs::paddingId : 1 + random.below(feature.vocabularySize - 1));
                else
                    samples.numbers.push_back(static_cast<float>(random.uniform()));
            }
        }
        samples.labels.push_back(random.below(schema.classes));
        samples.sideLabels.push_back(schema.sideClasses > 0 ? random.below(2) : -1);
    }
    return samples;
}

/// The best of three, as the rivals get.
double secondsOf(const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::max();
    for (int trial = 0; trial < 3; ++trial) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

double productLimit()
{
    constexpr std::int64_t side = 1536;
    const std::vector<float> operand(side * side, 0.5F);
    std::vector<float> sums(side * side);
    return 2 * std::pow(side, 3) /
           secondsOf([&] { models::addProduct(sums.data(), operand.data(), operand.data(), side, side, side); });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    runs::chooseDevice(arguments.value(3) == u"cuda" ? runs::Device::Cuda : runs::Device::Cpu);
    const QJsonObject manifest = runs::ModelFile::read(arguments.value(1)).manifest;
    const runs::ModelType& type =
        runs::modelNamed(*lifelensModels(), manifest["study"].toString(), manifest["model"].toString());
    QJsonObject settings = manifest["settings"].toObject();
    settings["epochs"] = 1;
    const runs::Schema schema = schemaOf(manifest);
    const auto model = type.create(schema, runs::Settings(settingsOf(type), settings));
    const int rows = arguments.value(2).toInt();
    const auto samples = std::make_shared<const runs::Samples>(randomSamples(schema, rows));

    double training = 0;
    for (int trial = 0; trial < 3; ++trial) {
        const runs::FitReport report =
            model->fit({rows, 1, [&](std::size_t) { return std::shared_ptr(samples); }}, 0, {});
        training = std::max(training, report.details["training_rows_per_second"].toDouble());
    }
    const double scoring = rows / secondsOf([&] { model->score(*samples); });
    std::cout
        << jsonText(QJsonObject{{"training", training}, {"scoring", scoring}, {"limit", productLimit()}}).toStdString()
        << '\n';
}
