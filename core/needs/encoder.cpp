#include "core/needs/encoder.h"

#include "core/json.h"
#include "core/stages/timeline.h"

namespace lifelens::needs {

void Encoder::save(runs::ModelFile& file) const
{
    QJsonArray used;
    for (const Input input : inputs)
        used += inputNames.at(static_cast<std::size_t>(input));
    QJsonArray profiles;
    for (const Grouping& grouping : groupings)
        profiles += grouping.toJson();
    file.manifest["needs"] = jsonArray(taxonomy.needs());
    file.manifest["split"] = split.toJson();
    file.manifest["inputs"] = used;
    file.manifest["profiles"] = profiles;
    file.manifest["delivered_shares"] = jsonArray(deliveredShares);
    file.manifest["has_both_ways"] = hasBothWays;

    for (const tables::Column& column : taxonomy.rows().columns) {
        std::vector<std::string> cells(column.size());
        for (std::size_t row = 0; row < cells.size(); ++row)
            column.appendText(cells[row], row);
        file.putWords("taxonomy." + column.field.name, cells);
    }
    for (std::size_t words = 0; words < vocabularies.size(); ++words)
        file.putWords(std::string("vocabulary.") + wordsNames.at(words), vocabularies.at(words).words());
    timeline.save(file);
    context.save(file);
    if (lifeStages)
        lifeStages->save(file);
}

Encoder Encoder::load(const runs::ModelFile& file, const workspace::Dataset& dataset)
{
    tables::Frame savedRows;
    for (const tables::Field& field : taxonomyFields())
        savedRows.columns.push_back({field, tables::textsOf(file.words("taxonomy." + field.name))});
    Encoder encoder{
        Taxonomy(jsonStrings(file.manifest["needs"]), dataset.table("taxonomy") ? taxonomyRows(dataset) : savedRows),
        Split::fromJson(file.manifest["split"].toObject())};
    for (std::size_t input = 0; input < inputNames.size(); ++input) {
        if (file.manifest["inputs"].toArray().contains(inputNames.at(input)))
            encoder.inputs.insert(static_cast<Input>(input));
    }
    for (const auto grouping : file.manifest["profiles"].toArray())
        encoder.groupings.push_back(Grouping::fromJson(grouping.toObject()));
    for (std::size_t words = 0; words < encoder.vocabularies.size(); ++words)
        encoder.vocabularies.at(words) =
            runs::Vocabulary(file.words(std::string("vocabulary.") + wordsNames.at(words)));
    encoder.timeline = Timeline::load(file);
    encoder.context = Context::load(file, encoder.taxonomy.size());
    encoder.deliveredShares = jsonNumbers(file.manifest["delivered_shares"]);
    encoder.hasBothWays = file.manifest["has_both_ways"].toBool();
    encoder.lifeStages = stages::Timeline::load(file, dataset);
    return encoder;
}

} // namespace lifelens::needs
