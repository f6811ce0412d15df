#include "core/cluster/scoring.h"

#include "core/cluster/profiles.h"
#include "core/runs/buckets.h"
#include "core/text.h"

#include <QTemporaryDir>

namespace lifelens::cluster {
namespace {

/// A model file, and a folder to work in that goes when it does.
struct Bench {
    explicit Bench(const QString& path)
        : file(runs::ModelFile::read(path)),
          modelId(runs::ModelFile::readId(path)),
          study(runs::studyNamed(file.manifest.value("study").toString())),
          protocol(experiments::protocolOf(study.name))
    {
        if (!scratch.isValid())
            fail(Tr::tr("Cannot write in %1: %2.").arg(QDir::tempPath(), scratch.errorString()));
        // An executor runs one of these processes on every core.
        constexpr std::size_t heldBytes = 32U << 20U;
        runs::limitHeldBytes(heldBytes);
    }

    Intake take(const Request& request, const Progress& progress) const
    {
        return {study.name, request.intake, runs::ImportContext(file), scratch.path(),
                progress.stage(0, 0, Tr::tr("Reading rows"))};
    }

    runs::ModelFile file;
    std::string modelId;
    const runs::Study& study;
    const experiments::Protocol& protocol;
    QTemporaryDir scratch;
};

/// `predict`'s columns, and for the pages all the others and the model's id after them.
void writePredictions(const Bench& bench, const tables::Table& predictions, bool isForPages, const Progress& progress)
{
    tables::Table written{bench.study.exportedFields(predictions)};
    if (isForPages) {
        written.addFields(predictions.fields);
        written.addFields({{experiments::modelIdColumn}});
    }
    tables::ArrowOutput output(written.fields);
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        progress.report(part, predictions.parts.size());
        tables::Frame frame = predictions.readPart(part, written.fields);
        if (isForPages)
            frame.columns.back().values = tables::Texts{{bench.modelId}, std::vector<Code>(frame.rows())};
        output.write(frame);
    }
    output.finish();
}

} // namespace

QJsonObject plan(const Request& request, const Progress& progress)
{
    const Bench bench(request.model);
    const Intake intake = bench.take(request, progress);
    intake.requireShareable();
    return {{"study", bench.study.name}, {"tables", intake.plan()}};
}

void summarise(const Request& request, const Progress& progress)
{
    const Bench bench(request.model);
    const workspace::Dataset share =
        bench.take(request, progress).convert(request.showNote, progress.stage(0, 1, Tr::tr("Reading rows")));
    tables::TotalsWriter totals;
    totals.add({bench.modelId, 0, 0, 1});
    addProfiles(share, totals);
    if (bench.protocol.summarise)
        bench.protocol.summarise(share, bench.file, bench.scratch.path(), totals);
    totals.finish();
}

std::int64_t score(const Request& request, std::span<const runs::ModelType> models, const Progress& progress)
{
    const Bench bench(request.model);
    const QJsonObject& manifest = bench.file.manifest;
    const runs::ModelType& model = modelNamed(models, bench.study.name, manifest["model"].toString());
    const runs::Settings settings(settingsOf(model), manifest["settings"].toObject());
    std::optional<tables::Totals> whole;
    if (!request.summary.isEmpty() && whole.emplace(request.summary).of(bench.modelId).empty())
        refuse(Tr::tr("%1 was not summarised with this model file.").arg(request.summary));

    const Intake intake = bench.take(request, progress);
    if (whole)
        intake.requireShareable();
    workspace::Dataset dataset = intake.convert(request.showNote, progress.stage(0, 0.2, Tr::tr("Reading rows")));
    runs::Shipping shipping = request.shipping;
    if (whole) {
        standInForOtherShares(dataset, *whole, bench.scratch.path());
        shipping.whole = &*whole;
    }
    const runs::Job job{dataset,
                        model,
                        settings,
                        static_cast<std::uint32_t>(manifest["seed"].toInteger()),
                        bench.scratch.path(),
                        progress.stage(0.2, 0.9),
                        nullptr,
                        &shipping};
    const runs::Outcome outcome = bench.study.apply(job, bench.file, request.showNote);
    std::ranges::for_each(outcome.validation.formatExclusions(), request.showNote);
    const tables::Table& predictions = outcome.predictions;
    writePredictions(bench, predictions, shipping.isForPages, progress.stage(0.9, 1, Tr::tr("Writing predictions")));
    return predictions.rows();
}

} // namespace lifelens::cluster
