#include "core/tables/advice.h"

#include "core/text.h"

#include <ranges>

namespace lifelens::tables {
namespace {

constexpr std::size_t maxTalliedValues = 12;

Error makeAdvice(const QString& sentence, Remedy remedy, const QStringList& options = {})
{
    return {Error::Cause::Input, sentence, remedy, options};
}

/// The options that exchange a latitude and its longitude, if the first values of the longitude would all fit.
QStringList suggestCoordinateSwap(const FilePlan& plan, const Binding& latitude)
{
    const QString longitudeRole = toQString(latitude.role.name).replace("latitude", "longitude");
    const Binding* longitude = plan.mapping.findBinding(longitudeRole.toStdString());
    if (!longitude || longitude == &latitude || !longitude->column || !latitude.column)
        return {};
    const auto fitsRole = [&](const Binding& binding, const Role& role) {
        return std::ranges::all_of(plan.head.columns[*binding.column], [&](const std::string& cell) {
            return std::abs(parseNumber(trimmed(cell)).under(DecimalMark::Point).value_or(0)) <= role.max;
        });
    };
    if (!fitsRole(*longitude, latitude.role) || !fitsRole(latitude, longitude->role))
        return {};
    return {QString("--map=%1=%2").arg(toQString(latitude.role.name), plan.head.columnName(*longitude->column)),
            QString("--map=%1=%2").arg(longitudeRole, plan.head.columnName(*latitude.column))};
}

/// The longitudes of the Americas can pass for latitudes, but only in Antarctica.
std::optional<Error> adviseOnPolarLatitudes(const FilePlan& plan)
{
    const Binding* latitude = plan.mapping.findBinding("latitude");
    if (!latitude || !latitude->column)
        return std::nullopt;
    constexpr double southernmostTown = -56;
    const std::vector<std::string>& cells = plan.head.columns[*latitude->column];
    const auto polarCount = std::ranges::count_if(cells, [](const std::string& cell) {
        return parseNumber(trimmed(cell)).under(DecimalMark::Point).value_or(0) < southernmostTown;
    });
    const QStringList swap = suggestCoordinateSwap(plan, *latitude);
    if (2 * polarCount <= std::ssize(cells) || swap.isEmpty())
        return std::nullopt;
    return makeAdvice(Tr::tr("The latitude and the longitude seem to be swapped."), Remedy::Options, swap);
}

QStringList suggestValueOptions(const Role& role, const std::set<std::string>& values)
{
    QStringList answers;
    std::ranges::transform(role.words, std::back_inserter(answers), toQString, &Word::value);
    QStringList options;
    for (const std::string& value : values)
        options += QString("--value=%1:%2=%3").arg(toQString(role.name), toQString(value), answers.join(u'|'));
    return options;
}

/// Advice for a cause that spoils most rows, and has no more specific remedy.
Error adviseOnMostRows(const FilePlan& plan, const Reject& example)
{
    if (example.role.empty())
        return makeAdvice(Tr::tr("Most rows do not fit the header, so the separator may be wrong."), Remedy::Separator);
    if (!plan.head.header.isPresent && plan.options.columns.empty())
        return makeAdvice(
            Tr::tr("%1 has no header, so column %2 was taken for %3, which most rows do not fit; give each "
                   "role the position of its column.")
                .arg(example.file, example.column, toQString(example.role)),
            Remedy::Roles);
    if (example.cause == Fault::Cause::NotDate)
        return makeAdvice(Tr::tr("Most dates in the column %1 cannot be read, so give their format, such as %2.")
                              .arg(inQuotes(example.column), example.value.size() == 6 ? "%y%m%d" : "%d/%m/%Y %H:%M"),
                          Remedy::DateFormat);
    return makeAdvice(
        Tr::tr("Most values in the column %1 do not fit the role %2, so choose another column for it, or none.")
            .arg(inQuotes(example.column), toQString(example.role)),
        Remedy::Roles);
}

} // namespace

void RejectTally::addRejects(std::span<const Reject> rejects)
{
    for (const Reject& reject : rejects) {
        CauseCount& cause = m_causes[{reject.role, reject.reason}];
        if (cause.count++ == 0)
            cause.example = reject;
        if (cause.values.size() <= maxTalliedValues)
            cause.values.emplace(trimmed(reject.value));
    }
}

void RejectTally::merge(const RejectTally& other)
{
    for (const auto& [key, added] : other.m_causes) {
        CauseCount& cause = m_causes.try_emplace(key, CauseCount{added.example}).first->second;
        cause.count += added.count;
        if (cause.values.size() <= maxTalliedValues)
            cause.values.insert(added.values.begin(), added.values.end());
    }
}

std::int64_t RejectTally::getRejectCount() const
{
    std::int64_t count = 0;
    for (const CauseCount& cause : m_causes | std::views::values)
        count += cause.count;
    return count;
}

std::optional<Error> RejectTally::findAdvice(const FilePlan& plan, std::int64_t rowCount) const
{
    if (m_causes.empty())
        return adviseOnPolarLatitudes(plan);
    for (const CauseCount& cause : m_causes | std::views::values) {
        if (const std::optional<Quoting> quoting = cause.example.validQuoting)
            return makeAdvice(*quoting == Quoting::None
                                  ? Tr::tr("The quotes in this file seem to be part of its values.")
                                  : Tr::tr("This file escapes quotes with a backslash, as Spark does."),
                              Remedy::Options, {"--quoting=" + nameOf(quotingNames(), quoting)});
    }
    const auto& [example, count, values] =
        std::ranges::max_element(m_causes, {}, [](const auto& cause) { return cause.second.count; })->second;
    const bool spoilsMostRows = 2 * count > rowCount;
    const Binding* binding = plan.mapping.findBinding(example.role);
    if (binding && example.cause == Fault::Cause::UnknownWord && values.size() <= maxTalliedValues)
        return makeAdvice(Tr::tr("Say what each unknown value in the column %1 means.").arg(inQuotes(example.column)),
                          Remedy::Values, suggestValueOptions(binding->role, values));
    if (binding && example.cause == Fault::Cause::OutOfRange && count > rowCount / 10) {
        if (const QStringList swap = suggestCoordinateSwap(plan, *binding);
            !swap.isEmpty() && (spoilsMostRows || count > 1))
            return makeAdvice(Tr::tr("The latitude and the longitude seem to be swapped."), Remedy::Options, swap);
    }
    // A word such as "open" or "unknown" that stands again and again where a date or a number belongs.
    const bool isWrongType = example.cause == Fault::Cause::NotDate || example.cause == Fault::Cause::NotNumber;
    if (binding && isWrongType && !binding->isRequired && values.size() <= 3 &&
        std::ranges::none_of(values | std::views::join, isDigit) && (spoilsMostRows || count > std::ssize(values)))
        return makeAdvice(Tr::tr("The column %1 has words where it has no value; read them as gaps to keep those rows.")
                              .arg(inQuotes(example.column)),
                          Remedy::Options, suggestValueOptions(binding->role, values));
    // Most orders may well lack a user, and skipping them is then right.
    if (example.cause == Fault::Cause::Empty ? count == rowCount
                                             : spoilsMostRows && example.cause != Fault::Cause::Other)
        return adviseOnMostRows(plan, example);
    if (spoilsMostRows && example.role.empty() && plan.source.getFormat() == FileFormat::Text && count > 1)
        return adviseOnMostRows(plan, example);
    return std::nullopt;
}

} // namespace lifelens::tables
