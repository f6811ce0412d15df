#include "core/tables/spellings.h"

#include "core/error.h"
#include "core/parallel.h"
#include "core/tables/kinds.h"

#include <algorithm>
#include <numeric>

namespace lifelens::tables {

Spellings::Spellings(const Table& table)
{
    std::vector<Field> labels = table.fields;
    std::erase_if(labels, [](const Field& field) { return field.type != ValueType::Label; });
    mapInOrder(
        table.parts.size(), [&](std::size_t part) { return table.readPart(part, labels); },
        [&](std::size_t, Frame frame) { unify(frame); });
}

void Spellings::unify(Frame& frame)
{
    for (Column& column : frame.columns) {
        if (column.field.type != ValueType::Label)
            continue;
        auto& texts = std::get<Texts>(column.values);
        Labels& labels = m_byColumn[column.field.name];
        const std::vector<std::int64_t> counts = wordCounts(texts);
        std::vector<Code> commonestFirst(texts.words.size());
        std::iota(commonestFirst.begin(), commonestFirst.end(), 0);
        std::ranges::stable_sort(commonestFirst, std::greater(), [&](Code code) { return counts[code]; });

        Dictionary unified;
        std::vector<Code> renumbered(texts.words.size());
        for (const Code code : commonestFirst)
            renumbered[code] = unified.add(labels[labels.add(texts.words[code])]);
        for (Code& code : texts.codes)
            code = code == noCode ? noCode : renumbered[code];
        texts.words = unified.words();

        if (column.field.name == "need" && labels.size() > maxNeeds)
            refuse(
                Tr::tr("The column need has more than %1 different needs, which is the limit; if they are categories, "
                       "import them as category.")
                    .arg(maxNeeds));
    }
}

} // namespace lifelens::tables
