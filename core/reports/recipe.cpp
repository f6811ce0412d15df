#include "core/reports/recipe.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::reports {

qsizetype Recipe::choiceAmong(const QString& key, const QStringList& allowed) const
{
    const qsizetype place = choice(key).isEmpty() ? 0 : allowed.indexOf(choice(key));
    if (place < 0)
        refuse(Tr::tr("%1 is no choice for %2, which can be %3.").arg(inQuotes(choice(key)), key, listText(allowed)));
    return place;
}

} // namespace lifelens::reports
