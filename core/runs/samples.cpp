#include "core/runs/samples.h"

#include <QJsonObject>

namespace lifelens::runs {
namespace {

std::string fullName(const RowWriter::Name& name)
{
    return std::string(name.text).append(name.detail.empty() ? "" : ":").append(name.detail);
}

} // namespace

QJsonArray Schema::toJson() const
{
    QJsonArray list;
    for (const Feature& feature : features) {
        list += QJsonObject{{"name", QString::fromStdString(feature.name)},
                            {"groups", static_cast<qint64>(feature.groups)},
                            {"shape", Feature::shapeNames.at(static_cast<std::size_t>(feature.shape))},
                            {"width", feature.width},
                            {"vocabulary", QString::fromStdString(feature.vocabulary)},
                            {"vocabulary_size", feature.vocabularySize}};
    }
    return list;
}

void Samples::reserve(const Schema& schema, std::size_t rows)
{
    numbers.reserve(rows * schema.numberWidth);
    ids.reserve(rows * schema.idWidth);
}

void Samples::append(const Samples& more)
{
    numbers.insert(numbers.end(), more.numbers.begin(), more.numbers.end());
    ids.insert(ids.end(), more.ids.begin(), more.ids.end());
    labels.insert(labels.end(), more.labels.begin(), more.labels.end());
    sideLabels.insert(sideLabels.end(), more.sideLabels.begin(), more.sideLabels.end());
    for (const std::int32_t end : more.sparse.ends)
        sparse.ends.push_back(static_cast<std::int32_t>(sparse.ids.size()) + end);
    sparse.ids.insert(sparse.ids.end(), more.sparse.ids.begin(), more.sparse.ids.end());
    sparse.values.insert(sparse.values.end(), more.sparse.values.begin(), more.sparse.values.end());
    labelShares.insert(labelShares.end(), more.labelShares.begin(), more.labelShares.end());
}

void RowWriter::numbers(const Name& name, std::span<const float> values, Feature::Shape shape)
{
    if (!wants(name.groups))
        return;
    m_samples.numbers.insert(m_samples.numbers.end(), values.begin(), values.end());
    if (m_described) {
        const auto width = static_cast<int>(values.size());
        m_described->features.push_back({fullName(name), name.groups, shape, m_described->numberWidth, width});
        m_described->numberWidth += width;
    }
}

void RowWriter::ids(const Name& name, Feature::Shape shape, std::span<const std::int32_t> values, int width,
                    std::string_view vocabulary, int vocabularySize)
{
    if (!wants(name.groups))
        return;
    m_samples.ids.insert(m_samples.ids.end(), values.begin(), values.end());
    m_samples.ids.insert(m_samples.ids.end(), width - values.size(), paddingId);
    if (m_described) {
        m_described->features.push_back({fullName(name), name.groups, shape, m_described->idWidth, width,
                                         vocabulary.empty() ? fullName(name) : std::string(vocabulary),
                                         vocabularySize});
        m_described->idWidth += width;
    }
}

void RowWriter::choice(const Name& name, int value, int choices)
{
    const std::int32_t id = value < 0 ? unknownId : firstKnownId + value;
    ids(name, Feature::Shape::Sequence, {&id, 1}, 1, {}, firstKnownId + choices);
}

} // namespace lifelens::runs
