#include "core/experiments/protocol.h"

#include "core/needs/needs_protocol.h"
#include "core/places/places_protocol.h"
#include "core/stages/stages_protocol.h"
#include "core/text.h"

namespace lifelens::experiments {

const Protocol& protocolOf(const QString& study)
{
    static const std::map<QString, Protocol> protocols{
        {"needs", needs::needsProtocol()}, {"stages", stages::stagesProtocol()}, {"places", places::placesProtocol()}};
    return protocols.at(runs::studyNamed(study).name);
}

tables::Table testTableOf(const workspace::Workspace& workspace, const runs::Run& run)
{
    if (!run.metrics.contains("test_rows"))
        refuse(Tr::tr("The run %1 has no test rows; apply it to data that has some.").arg(inQuotes(run.name)));
    const tables::Table predictions = workspace.loadTable(run.predictionsId);
    return predictions.has(runs::partColumn) ? predictions : sideTableOf(workspace, run, runs::testTable);
}

TestRows testRowsOf(const workspace::Workspace& workspace, const runs::Run& run)
{
    return protocolOf(run.study).testRows(workspace, run, testTableOf(workspace, run));
}

void appendSamples(tables::Frame& frame, const runs::Schema& schema, const runs::Samples& samples)
{
    for (const runs::Feature& feature : schema.features) {
        for (int place = 0; place < feature.width; ++place) {
            const std::size_t column = feature.offset + place;
            tables::Numbers values(samples.rows());
            for (std::size_t row = 0; row < values.size(); ++row) {
                values[row] = feature.holdsIds() ? static_cast<double>(samples.ids[row * schema.idWidth + column])
                                                 : samples.numbers[row * schema.numberWidth + column];
            }
            const std::string name =
                feature.width == 1 ? feature.name : feature.name + '[' + std::to_string(place) + ']';
            frame.columns.push_back({{"f_" + name, tables::ValueType::Number}, std::move(values)});
        }
    }
}

} // namespace lifelens::experiments
