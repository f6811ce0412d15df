#include "core/experiments/probability_lookup.h"

#include "core/error.h"

namespace lifelens::experiments {
namespace {

using tables::Field;
using tables::Frame;

std::vector<std::uint64_t> keysOf(const Frame& frame, const std::vector<Field>& fields)
{
    std::vector<std::uint64_t> keys(frame.rows());
    std::string text;
    for (const Field& field : fields) {
        const tables::Column& column = *frame.find(field.name);
        for (std::size_t row = 0; row < keys.size(); ++row) {
            text.clear();
            column.appendText(text, row);
            keys[row] = stableHash(text, keys[row]);
        }
    }
    return keys;
}

} // namespace

ProbabilityLookup::ProbabilityLookup(const tables::Table& foreign, std::vector<Field> keys,
                                     std::vector<Field> probabilities)
    : m_keys(std::move(keys)), m_probabilities(std::move(probabilities))
{
    for (std::size_t part = 0; part < foreign.parts.size(); ++part) {
        const Frame frame = foreign.readPart(part, foreign.fields);
        const std::vector<std::uint64_t> rowKeys = keysOf(frame, m_keys);
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            if (m_starts.try_emplace(rowKeys[row], m_values.size()).second)
                add(frame, row);
        }
    }
}

Frame ProbabilityLookup::replaced(const Frame& own) const
{
    std::vector<std::uint32_t> rows;
    std::vector<std::size_t> starts;
    const std::vector<std::uint64_t> rowKeys = keysOf(own, m_keys);
    for (std::uint32_t row = 0; row < own.rows(); ++row) {
        if (const auto found = m_starts.find(rowKeys[row]); found != m_starts.end()) {
            rows.push_back(row);
            starts.push_back(found->second);
        }
    }
    Frame frame = takeRows(own, rows);
    for (std::size_t place = 0; place < m_probabilities.size(); ++place) {
        tables::Column& column = *std::ranges::find(frame.columns, m_probabilities[place], &tables::Column::field);
        std::ranges::transform(starts, std::get<tables::Probabilities>(column.values).begin(),
                               [&](std::size_t start) { return m_values[start + place]; });
    }
    return frame;
}

void ProbabilityLookup::add(const Frame& frame, std::size_t row)
{
    for (const Field& field : m_probabilities)
        m_values.push_back(static_cast<float>((*frame.values<tables::Numbers>(field.name))[row]));
    const std::span shares = std::span(m_values).last(m_probabilities.size());
    const float total = std::reduce(shares.begin(), shares.end());
    if (shares.size() > 1 && total == 0)
        refuse(Tr::tr("A row of the predictions gives every answer a probability of zero."));
    // Scores of one against the rest need not add up.
    for (float& share : shares)
        share /= shares.size() > 1 && std::abs(total - 1) > 1e-4F ? total : 1;
}

} // namespace lifelens::experiments
