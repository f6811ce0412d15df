#include "core/stages/births.h"

#include "core/error.h"
#include "core/stages/editable_rows.h"
#include "core/text.h"

namespace lifelens::stages {

Births::Births(const workspace::Dataset& dataset, Time cutoff)
{
    const tables::Frame rows = rowsOf(dataset, "births");
    const auto& households = *rows.values<tables::Texts>("user_id");
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const auto getTime = [&](const char* role) { return (*rows.values<tables::Times>(role))[row]; };
        const bool isExact = getTime("birth_date") != noTime;
        const Time latest = getTime(isExact ? "birth_date" : "born_to");
        const Birth birth{monthNumber(isExact ? latest : getTime("born_from")), monthNumber(latest)};
        if (birth.first == noMonth || birth.last < birth.first)
            refuse(Tr::tr("A child of %1 in births needs a birth_date, or a born_from that is not after its born_to.")
                       .arg(inQuotes(toQString(households[row]))));
        if (latest >= cutoff)
            continue;
        m_latestMonth = std::max(m_latestMonth, birth.last);
        const Code household = m_households.add(households[row]);
        m_children.resize(m_households.size());
        std::vector<Birth>& children = m_children[household];
        const auto place = std::ranges::lower_bound(children, middleOf(birth), std::greater(), middleOf);
        if (place == children.end() || middleOf(*place) != middleOf(birth))
            children.insert(place, birth);
    }
}

std::span<const Birth> Births::of(std::string_view household) const
{
    const Code code = m_households.find(household);
    return code == noCode ? std::span<const Birth>() : m_children[code];
}

std::string formatBirths(std::span<const Birth> births)
{
    std::string text;
    for (const Birth birth : births) {
        if (!text.empty())
            text += ';';
        appendTime(text, startOf(birth.first), Precision::Month);
        if (birth.last != birth.first)
            appendTime(text += '/', startOf(birth.last), Precision::Month);
    }
    return text;
}

std::vector<Birth> parseBirths(std::string_view text)
{
    std::vector<Birth> births;
    if (text.empty())
        return births;
    for (const QString& range : toQString(text).split(u';')) {
        const Month first = parseMonth(range.section(u'/', 0, 0));
        births.push_back({first, std::max(first, parseMonth(range.section(u'/', -1)))});
    }
    return births;
}

} // namespace lifelens::stages
