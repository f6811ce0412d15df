#pragma once

#include "app/commands/commands.h"
#include "core/tables/import_options.h"

namespace lifelens::app {

/// The options that say how to read times and numbers.
template <typename Arguments>
void addValueOptions(const Command<Arguments>& command, tables::ImportOptions& options)
{
    command
        .option("--time-zone", options.timeZone, Tr::tr("The data's zone, for times in UTC; a dataset remembers it."))
        ->type_name("ZONE");
    command
        .option("--source-zone", options.sourceZone,
                Tr::tr("The zone of times with no offset, if it is not the dataset's."))
        ->type_name("ZONE");
    command.choice("--date-order", options.conventions.dateOrder, tables::dateOrderNames(),
                   Tr::tr("How to read a date such as 3/4/2012."));
    command
        .option("--date-format", options.dateFormat,
                Tr::tr("For dates in an unusual form, such as %y%m%d or dd.MM.yy HHmm."))
        ->type_name("FORMAT");
    command.choice("--decimal-mark", options.conventions.decimalMark, tables::decimalMarkNames(),
                   Tr::tr("How to read a number such as 1,234."));
}

} // namespace lifelens::app
