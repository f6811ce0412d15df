#include "core/tables/zones.h"

#include "core/tables/arrow_support.h"
#include "core/text.h"

#include <arrow/array.h>
#include <arrow/compute/api_scalar.h>
#include <arrow/compute/initialize.h>

namespace lifelens::tables {

void checkZone(const QString& zone)
{
    try {
        inZone({Time()}, zone);
    } catch (const Error&) {
        refuse(Tr::tr("%1 is not a time zone; names look like Asia/Shanghai or America/New_York.").arg(inQuotes(zone)),
               Remedy::TimeZone);
    }
}

Times inZone(const Times& times, const QString& zone, const QString& sourceZone)
{
    namespace compute = arrow::compute;
    static const arrow::Status registered = compute::Initialize();
    check(registered);

    std::shared_ptr<arrow::Array> instants = toArrow({{"", ValueType::Time}, times});
    if (!sourceZone.isEmpty()) {
        // A time that the change to or from summer time skips or repeats is still an order that happened.
        const compute::AssumeTimezoneOptions options(sourceZone.toStdString(),
                                                     compute::AssumeTimezoneOptions::AMBIGUOUS_EARLIEST,
                                                     compute::AssumeTimezoneOptions::NONEXISTENT_LATEST);
        instants = valueOf(compute::AssumeTimezone(instants, options)).make_array();
    }
    const auto zoned = valueOf(instants->View(arrow::timestamp(arrow::TimeUnit::MILLI, zone.toStdString())));
    return timesFromArrow(*valueOf(compute::LocalTimestamp(zoned)).make_array());
}

} // namespace lifelens::tables
