#include "core/experiments/foreign_predictions.h"

#include "core/experiments/comparison.h"
#include "core/experiments/probability_lookup.h"
#include "core/needs/predictions.h"
#include "core/tables/importer.h"
#include "core/text.h"

#include <QFileInfo>

namespace lifelens::experiments {
namespace {

using tables::Field;
using tables::Frame;
using tables::ValueType;

/// The importer reads the files as it would any table, with a role for each column.
tables::Kind kindFor(const std::vector<Field>& keys, const std::vector<Field>& others)
{
    tables::Kind kind{"predictions"};
    for (const Field& key : keys)
        kind.roles.push_back({key.name, key.type});
    for (const auto& [name, type] : others) {
        if (kind.role(name))
            continue;
        // Labels were tidied when they were first read, and stay as the model spelt them.
        kind.roles.push_back(type == ValueType::Probability
                                 ? tables::Role{.name = name, .type = ValueType::Number, .min = 0, .max = 1}
                                 : tables::Role{.name = name,
                                                .type = type == ValueType::Label ? ValueType::Text : type,
                                                .mayBeEmpty = true});
    }
    for (const tables::Role& role : kind.roles)
        kind.required.push_back({role.name});
    return kind;
}

/// Makes one run of some files.
class PredictionImport {
public:
    PredictionImport(const workspace::Workspace& workspace, const ForeignRequest& request, const Progress& progress)
        : m_workspace(workspace),
          m_request(request),
          m_progress(progress),
          m_like(runs::finishedRun(workspace, request.like)),
          m_protocol(protocolOf(m_like.study)),
          m_own(workspace.loadTable(m_like.predictionsId)),
          m_file(runs::ModelFile::read(m_like.modelPath)),
          m_inputs(inputsOf(workspace, m_like)),
          m_options(request.options),
          m_source(QFileInfo(QDir::cleanPath(request.paths.front())).fileName())
    {
        if (m_like.dataset.isEmpty())
            refuse(Tr::tr("%1 is a model with no data; apply it to a dataset first.").arg(inQuotes(m_like.name)));
        const workspace::Dataset dataset = loadDataset(workspace, m_like.dataset);
        m_inputs.isSimulated = dataset.isSimulated;
        if (m_options.timeZone.isEmpty())
            m_options.timeZone = dataset.timeZone;
    }

    runs::Run run() const
    {
        const tables::Kind keys = kindFor(m_protocol.keyFields, {});
        const QStringList columnNames =
            readHead(tables::findSources(m_request.paths).front(), readOptionsFor(keys, m_options)).header.names;
        const bool isScored = columnNames.contains(modelIdColumn);
        runs::Run made = isScored ? m_like : runs::Run{0, {}, m_like.dataset, m_like.study, runs::foreignModel};
        made.name = runs::freeRunName(m_workspace, m_request.name, m_source.section(u'.', 0, 0).left(60));
        return recordRun(m_workspace, m_inputs, made, [&](const QString& folder, const std::function<void()>& begin) {
            runs::Outcome outcome = isScored ? adoptScored(columnNames, folder) : adoptForeign(folder);
            // Even where it made none of the predictions, it has the classes and what else describes the rows.
            outcome.modelFile = m_file;
            for (const char* key : {"needs", "split", "optimistic", "labels", "last_decision"}) {
                if (!outcome.details.contains(key))
                    outcome.details.insert(key, m_like.details[key]);
            }
            outcome.details[runs::importedFromKey] = m_source;
            for (const auto note : outcome.details.value("notes").toArray())
                m_request.showNote(note.toString());
            begin();
            return outcome;
        });
    }

private:
    tables::Table read(const std::vector<Field>& fields, const tables::ImportOptions& options,
                       const QString& folder) const
    {
        const tables::Kind kind = kindFor(m_protocol.keyFields, fields);
        return convertFiles(planImport(m_request.paths, kind, options, {}), kind, folder, {},
                            m_progress.stage(0, 0.4, Tr::tr("Reading predictions")))
            .table;
    }

    Arrival arrivalOf(tables::Table rows, const QString& folder) const
    {
        return {m_like,          m_inputs, m_file,
                std::move(rows), folder,   m_progress.stage(0.6, 1, Tr::tr("Saving predictions"))};
    }

    /// Of a study that leaves it to its test rows.
    void measure(runs::Outcome& outcome) const
    {
        if (!outcome.metrics.empty() || !outcome.predictions.has(runs::partColumn))
            return;
        runs::Run run = m_like;
        for (const QString& key : outcome.details.keys())
            run.details.insert(key, outcome.details.value(key));
        outcome.metrics = metricsOf(m_protocol.testRows(m_workspace, run, outcome.predictions));
    }

    runs::Outcome adoptScored(const QStringList& columnNames, const QString& folder) const
    {
        const Field modelId{modelIdColumn};
        tables::Table typed{m_own.fields};
        // `score` writes this column only on request.
        if (!columnNames.contains(needs::lifeStageColumn))
            std::erase_if(typed.fields, [](const Field& field) { return field.name == needs::lifeStageColumn; });
        if (m_protocol.shippedFields)
            typed.addFields(m_protocol.shippedFields(m_file));
        std::vector<Field> fields = typed.fields;
        fields.push_back(modelId);
        tables::ImportOptions options = m_options;
        for (const Field& field : fields)
            options.columns[field.name] = toQString(field.name);
        // Another model's columns may differ, which would hide the cause.
        requireOwnModel(
            tables::previewFile(m_request.paths.front(), kindFor({modelId}, {}), m_options, {}, true).rows.frame);

        const tables::Table rows = read(fields, options, folder);
        for (std::size_t part = 0; part < rows.parts.size(); ++part) {
            m_progress.stage(0.4, 0.6, Tr::tr("Reading predictions")).report(part, rows.parts.size());
            requireOwnModel(rows.readPart(part, {modelId}));
            Frame frame = rows.readPart(part, typed.fields);
            for (tables::Column& column : frame.columns) {
                if (column.field.type == ValueType::Probability) {
                    const tables::Numbers numbers = std::get<tables::Numbers>(std::move(column.values));
                    column.values = tables::Probabilities(numbers.begin(), numbers.end());
                }
            }
            typed.parts.push_back(writePart(folder, frame));
        }
        runs::Outcome outcome = m_protocol.adoptScored(arrivalOf(typed, folder));
        measure(outcome);
        outcome.details["parent"] = m_like.name;
        outcome.details["notes"] = QJsonArray{Tr::tr("Its %1 predictions were made elsewhere, by the model of %2.")
                                                  .arg(countText(outcome.predictions.rows()), inQuotes(m_like.name))};
        return outcome;
    }

    void requireOwnModel(const Frame& rows) const
    {
        const auto* ids = rows.values<tables::Texts>(modelIdColumn);
        if (m_like.model == runs::foreignModel || (ids && !ids->words.empty() && ids->words != std::vector{m_modelId}))
            refuse(Tr::tr("The model of %1 did not make %2; name the run whose model was exported.")
                       .arg(inQuotes(m_like.name), m_source));
    }

    tables::Table matched(const tables::Table& own, const ProbabilityLookup& lookup, const QString& folder) const
    {
        const auto derive = m_protocol.makeDeriver ? m_protocol.makeDeriver(m_like) : [](Frame&) {};
        tables::Table rows{own.fields};
        for (std::size_t part = 0; part < own.parts.size(); ++part) {
            m_progress.stage(0.4, 0.6, Tr::tr("Matching rows")).report(part, own.parts.size());
            Frame frame = lookup.replaced(own.readPart(part, own.fields));
            derive(frame);
            if (frame.rows() > 0)
                rows.parts.push_back(writePart(folder, frame));
        }
        return rows;
    }

    runs::Outcome adoptForeign(const QString& folder) const
    {
        std::vector<Field> probabilities = m_own.fields;
        std::erase_if(probabilities, [](const Field& field) { return !field.name.starts_with("p_"); });
        const ProbabilityLookup lookup(read(probabilities, m_options, folder), m_protocol.keyFields, probabilities);
        const tables::Table rows = matched(m_own, lookup, folder);
        if (rows.parts.empty())
            refuse(Tr::tr("No row of %1 is a row of %2; write the keys as `predict` does.")
                       .arg(m_source, inQuotes(m_like.name)));
        const tables::Table tested = m_own.has(runs::partColumn)
                                         ? rows
                                         : matched(sideTableOf(m_workspace, m_like, runs::testTable), lookup, folder);
        runs::Outcome outcome = m_protocol.adoptForeign(arrivalOf(rows, folder), tested);
        measure(outcome);
        outcome.validation = m_like.getValidationReport();
        const auto testRowsIn = [](const runs::Metrics& metrics) {
            return countText(metrics.contains("test_rows") ? std::llround(metrics.at("test_rows")) : 0);
        };
        outcome.details["notes"] = QJsonArray{
            Tr::tr("It has %1 of the %2 test rows of %3. Whether it learned from them, Lifelens cannot know.")
                .arg(testRowsIn(outcome.metrics), testRowsIn(m_like.metrics), inQuotes(m_like.name))};
        return outcome;
    }

    const workspace::Workspace& m_workspace;
    const ForeignRequest& m_request;
    const Progress& m_progress;
    runs::Run m_like;
    const Protocol& m_protocol;
    tables::Table m_own;
    runs::ModelFile m_file;
    std::string m_modelId = runs::ModelFile::readId(m_like.modelPath);
    workspace::Dataset m_inputs;
    tables::ImportOptions m_options;
    QString m_source;
};

} // namespace

runs::Run importPredictions(const workspace::Workspace& workspace, const ForeignRequest& request,
                            const Progress& progress)
{
    return PredictionImport(workspace, request, progress).run();
}

} // namespace lifelens::experiments
