#include "core/quotas/need_rows.h"

#include "core/error.h"
#include "core/tables/kinds.h"
#include "core/text.h"

namespace lifelens::quotas {

tables::Frame readRoles(const tables::Table& table, const std::string& kind)
{
    std::vector<tables::Field> fields;
    std::ranges::transform(tables::kindNamed(kind).roles, std::back_inserter(fields), &tables::Role::field);
    return table.readAll(fields);
}

std::vector<Code> waysOf(const tables::Frame& scenes)
{
    return recoded(*scenes.values<tables::Texts>("way"),
                   [](const std::string& name) { return static_cast<Code>(needs::wayNamed(name)); });
}

NeedRows readNeedRows(const tables::Table& table, const std::string& kind, const needs::Taxonomy& taxonomy,
                      QStringList& notes)
{
    NeedRows rows{readRoles(table, kind)};
    const tables::Texts& named = rows.texts("need");
    const auto* categories = rows.frame.values<tables::Texts>("category");
    const auto own = recoded(named, [&](const std::string& word) { return taxonomy.ofNeed(word).need; });
    const auto met = categories
                         ? recoded(*categories, [&](const std::string& word) { return taxonomy.ofCategory(word).need; })
                         : own;
    for (std::size_t row = 0; row < own.size(); ++row)
        rows.needs.push_back(static_cast<needs::Need>(named.codes[row] == noCode ? met[row] : own[row]));

    const auto unknown = std::ranges::count(rows.needs, needs::noNeed);
    if (unknown == 0)
        return rows;
    const auto first = std::ranges::find(rows.needs, needs::noNeed) - rows.needs.begin();
    const QString example =
        inQuotes(toQString(named[first].empty() && categories ? (*categories)[first] : named[first]));
    if (unknown == std::ssize(rows.needs))
        refuse(Tr::tr("No row of the %1 table has one of the orders' needs: it has %2, and they have needs such as %3.")
                   .arg(toQString(kind), example, inQuotes(toQString(taxonomy.needs().front()))));
    notes += Tr::tr("Rows of the %1 table that have none of the orders' needs, such as %2, are left out: %3.")
                 .arg(toQString(kind), example, countText(unknown));
    return rows;
}

} // namespace lifelens::quotas
