#include "core/tables/mapping.h"

#include "core/text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>
#include <set>

namespace lifelens::tables {
namespace {

/// Whether the column has values in its first rows, and all of them pass the test.
bool allValues(const Head& head, int column, const std::function<bool(std::string_view)>& test)
{
    auto values = head.columns[column] | std::views::transform(trimmed) |
                  std::views::filter([](std::string_view text) { return !meansMissing(text); });
    return !values.empty() && std::ranges::all_of(values, test);
}

bool hasValues(const Head& head, int column)
{
    return allValues(head, column, [](std::string_view) { return true; });
}

bool isFloatId(std::string_view text)
{
    return withoutPointZero(text) != text;
}

/// Whether enough of its values are whole numbers, and no others, for an NA or a NULL among them to be a gap.
bool holdsNumericCodes(const Head& head, int column)
{
    constexpr int enough = 20;
    const auto isCode = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(withoutPointZero(text), isDigit);
    };
    return allValues(head, column, isCode) && std::ranges::count_if(head.columns[column], isCode, trimmed) >= enough;
}

bool isNumber(std::string_view text)
{
    return parseNumber(text).under(DecimalMark::Point).has_value();
}

bool showsClock(std::string_view text)
{
    return text.find(':') != std::string_view::npos;
}

/// 8:05, or a number such as 930 that is too short to be a date.
bool isClockOrShortNumber(std::string_view text)
{
    return isClock(text) || (text.size() <= 4 && std::ranges::all_of(text, isDigit));
}

/// Unlike nameKey(), it keeps "price (USD)" and "price (EUR)" apart.
QString attributeKey(const Field& field)
{
    return toQString(labelKey(field.name)).remove(u' ').remove(u'_').remove(u'-');
}

QString joined(const std::vector<std::string>& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQString);
    return list.join(", ");
}

class Mapper {
public:
    Mapper(const Kind& kind, const Head& head, const ImportOptions& options)
        : m_kind(kind), m_head(head), m_options(options), m_isTaken(head.header.names.size())
    {
        for (const QString& name : head.header.names) {
            const auto [key, unqualifiedKey] = makeHeadingKeys(name);
            m_keys += key;
            m_unqualifiedKeys += unqualifiedKey;
        }
    }

    Mapping run()
    {
        for (const QString& name : m_options.ignored)
            ignore(name);
        m_isIgnored = m_isTaken;
        bindNamed();
        if (m_head.header.isPresent) {
            for (const bool isWeak : {false, true})
                bindGuessed(m_keys, isWeak);
            for (const bool isWeak : {false, true})
                bindGuessed(m_unqualifiedKeys, isWeak);
        } else if (m_options.columns.empty()) {
            bindByPosition();
        }
        requireLoneAlternatives();
        for (const Role& role : m_kind.roles) {
            if (const auto bound = m_bound.find(role.name); bound != m_bound.end())
                m_mapping.bindings.push_back(bound->second);
        }
        bindOthers();
        checkRequired();
        checkFirstRow();
        return m_mapping;
    }

private:
    void ignore(const QString& name)
    {
        if (const auto column = m_head.findColumn(name))
            m_isTaken[*column] = true;
        for (qsizetype column = 0; column < m_keys.size(); ++column)
            m_isTaken[column] = m_isTaken[column] || m_head.header.names[column] == name;
    }

    void ask(const QString& question)
    {
        if (!m_mapping.question)
            m_mapping.question.emplace(Error::Cause::Input, question, Remedy::Roles);
    }

    void bind(const Role& role, int column, std::optional<int> clockColumn = std::nullopt)
    {
        // It is a gap that makes pandas turn ids into floats, so a column that starts with gaps is suspect too.
        const bool hasFloatIds =
            role.type == ValueType::Id && (allValues(m_head, column, isFloatId) || !hasValues(m_head, column));
        Binding binding{role, column, clockColumn, {}, m_kind.requiresValue(role), hasFloatIds};
        binding.role.marksMeanMissing |= holdsNumericCodes(m_head, column);
        if (std::ranges::count(m_kind.key, role.name) > 0 && !role.takesAnyName)
            binding.keyHeading = m_head.header.names[column].toStdString();
        binding.headingZone =
            findHeadingZone(m_head.header.names[column] + u' ' + m_head.header.names[clockColumn.value_or(column)]);
        for (const int used : {column, clockColumn.value_or(column)}) {
            if (m_isIgnored[used])
                ask(Tr::tr("The column %1 of %2 is to be ignored, so it cannot be %3.")
                        .arg(inQuotes(m_head.columnName(used)), m_head.fileName, toQString(role.name)));
        }
        m_bound[role.name] = binding;
        m_isTaken[column] = true;
        if (clockColumn)
            m_isTaken[*clockColumn] = true;
    }

    void bindNamed()
    {
        for (const Role& role : m_kind.roles) {
            if (const auto constant = m_options.constants.find(role.name); constant != m_options.constants.end()) {
                m_bound[role.name] = {role, {}, {}, constant->second.toStdString(), m_kind.requiresValue(role)};
            } else if (const auto named = m_options.columns.find(role.name); named != m_options.columns.end()) {
                const auto date = m_head.findColumn(named->second.section(u'+', 0, 0));
                const auto clock = m_head.findColumn(named->second.section(u'+', 1));
                if (const auto column = m_head.findColumn(named->second))
                    bind(role, *column);
                else if (role.type == ValueType::Time && date && clock)
                    bind(role, *date, clock);
            }
        }
    }

    /// A weak name is not enough if the column's values do not fit the role, as when X and Y are in metres.
    bool fitsWeakly(const Role& role, int column) const
    {
        if (!std::isfinite(role.max))
            return true;
        const auto isInRange = [&](std::string_view text) {
            const auto number = parseNumber(text).under(DecimalMark::Point);
            return number >= role.min && number <= role.max;
        };
        const bool hasOtherAxis = m_unqualifiedKeys.contains(role.name == "latitude" ? "x" : "y");
        return hasOtherAxis && allValues(m_head, column, isInRange);
    }

    /// The only column that holds the time of day of the dates in `dateColumn`.
    std::optional<int> findClockColumn(int dateColumn) const
    {
        static const QRegularExpression clockName(
            "^(order|event|transaction|下单|交易)?(time|clock|hour|时间|时刻|小时)$|^hh(mm)?$");
        static const QRegularExpression dateWord("date|day|日期");
        const auto isDate = [](std::string_view text) {
            const Time time = parseTime(text, DateOrder::DayFirst).time;
            return time == noTime ? !showsClock(text) : time == dayOf(time);
        };
        const auto isNumericClock = [](std::string_view text) {
            return text.size() <= 6 && std::ranges::all_of(text, isDigit);
        };
        if (!allValues(m_head, dateColumn, isDate))
            return std::nullopt;
        const QString pairedKey = QString(m_unqualifiedKeys[dateColumn]).replace(dateWord, "time");
        std::vector<int> clocks;
        for (int column = 0; column < m_keys.size(); ++column) {
            const QString& key = m_unqualifiedKeys[column];
            if (column != dateColumn && !m_isTaken[column] && (key == pairedKey || key.contains(clockName)) &&
                (allValues(m_head, column, isClock) || allValues(m_head, column, isNumericClock)))
                clocks.push_back(column);
        }
        return clocks.size() == 1 ? std::optional(clocks.front()) : std::nullopt;
    }

    std::vector<int> findCandidates(const Role& role, const QStringList& columnKeys, bool isWeak) const
    {
        QStringList keys = isWeak ? role.weakAliases : role.aliases + QStringList(toQString(role.name));
        std::ranges::transform(keys, keys.begin(), nameKey);
        std::vector<int> candidates;
        for (int column = 0; column < columnKeys.size(); ++column) {
            if (!m_isTaken[column] && keys.contains(columnKeys[column]) && (!isWeak || fitsWeakly(role, column)) &&
                (role.type != ValueType::Time || !allValues(m_head, column, isClockOrShortNumber)))
                candidates.push_back(column);
        }
        // A directory is partitioned by a coarser copy of a column, such as the date of a time.
        const auto isPartition = [&](int column) { return column >= m_keys.size() - m_head.header.partitionColumns; };
        if (!std::ranges::all_of(candidates, isPartition))
            std::erase_if(candidates, isPartition);
        return candidates;
    }

    void bindGuessed(const QStringList& columnKeys, bool isWeak)
    {
        for (const Role& role : m_kind.roles) {
            const auto named = m_options.columns.find(role.name);
            if (m_bound.contains(role.name) || (named != m_options.columns.end() && named->second.isEmpty()))
                continue;
            const std::vector<int> candidates = findCandidates(role, columnKeys, isWeak);
            // Nested columns such as home.city and work.city are no reason to stop an import.
            if (candidates.empty() || (candidates.size() > 1 && &columnKeys != &m_keys && !m_kind.requiresValue(role)))
                continue;
            if (candidates.size() > 1) {
                ask(Tr::tr("Both %1 and %2 in %3 could be %4, so choose one.")
                        .arg(inQuotes(m_head.columnName(candidates[0])), inQuotes(m_head.columnName(candidates[1])),
                             m_head.fileName, toQString(role.name)));
            }
            bind(role, candidates[0], role.type == ValueType::Time ? findClockColumn(candidates[0]) : std::nullopt);
        }
    }

    /// Past the required roles, a position says too little to act on, unless the kind is a small one.
    void bindByPosition()
    {
        constexpr std::size_t fewRoles = 4;
        int column = 0;
        for (const Role& role : m_kind.roles) {
            const bool leadsRequired =
                std::ranges::any_of(m_kind.required, [&](const auto& any) { return any.front() == role.name; });
            if (m_bound.contains(role.name) || (!leadsRequired && m_kind.roles.size() > fewRoles))
                continue;
            while (column < m_keys.size() && m_isTaken[column])
                ++column;
            if (column < m_keys.size())
                bind(role, column);
        }
    }

    void bindOthers()
    {
        const bool areMeasures = m_kind.otherColumns == OtherColumns::Measures;
        if (m_kind.otherColumns == OtherColumns::Dropped || (areMeasures && m_bound.contains("value")))
            return;
        QSet<QString> used;
        for (int column = 0; column < m_keys.size(); ++column) {
            // A column with no name is a spreadsheet's margin, or the index that pandas adds.
            if (m_isTaken[column] || (m_head.header.isPresent && m_head.header.names[column].isEmpty()))
                continue;
            if (m_head.header.names[column].startsWith(u"geometry.") || m_head.header.names[column] == u"feature.id")
                continue;
            if (areMeasures && hasValues(m_head, column) &&
                std::ranges::none_of(m_head.columns[column], isNumber, trimmed))
                continue;
            QString name =
                m_head.header.isPresent ? m_head.header.names[column] : "column_" + m_head.columnName(column);
            while (m_kind.role(name.toStdString()) || used.contains(name))
                name += u'_';
            used += name;
            m_mapping.bindings.push_back(
                {{name.toStdString(), areMeasures ? ValueType::Number : ValueType::Text}, column});
            Binding& added = m_mapping.bindings.back();
            added.holdsNumbers = !areMeasures && allValues(m_head, column, isNumber);
            added.role.marksMeanMissing = added.holdsNumbers;
        }
    }

    /// Where one of several roles is enough and the file has only one, every row needs it.
    void requireLoneAlternatives()
    {
        const auto isBound = [&](const std::string& role) { return m_bound.contains(role); };
        for (const std::vector<std::string>& any : m_kind.required) {
            if (std::ranges::count_if(any, isBound) == 1) {
                Binding& binding = m_bound.at(*std::ranges::find_if(any, isBound));
                binding.isRequired = !binding.role.mayBeEmpty;
            }
        }
    }

    /// Naming a column by its heading vouches for the header. Naming it by its position does not.
    void checkFirstRow()
    {
        const auto isHeading = [&](const QString& name) { return name.toInt() == 0 && m_head.findColumn(name); };
        if (m_head.header.isDoubtful && !m_options.headerRow && !m_mapping.question &&
            std::ranges::none_of(m_options.columns | std::views::values, isHeading))
            m_mapping.question.emplace(
                Error::Cause::Input,
                Tr::tr("Nothing shows whether %1 starts with a header, so give the header row, or 0 for none.")
                    .arg(m_head.fileName));
    }

    void checkRequired()
    {
        for (const std::vector<std::string>& any : m_kind.required) {
            if (std::ranges::any_of(any, [&](const std::string& role) { return m_bound.contains(role); }))
                continue;
            QStringList columns;
            constexpr int mostShown = 12;
            for (int column = 0; column < std::min<qsizetype>(m_keys.size(), mostShown); ++column)
                columns += inQuotes(m_head.columnName(column));
            const QString sentence = any.size() == 1 ? Tr::tr("%1 has no column for the role %2 among %3.")
                                                     : Tr::tr("%1 has no column for any of the roles %2 among %3.");
            ask(sentence.arg(m_head.fileName, joined(any),
                             columns.join(", ") + (m_keys.size() > mostShown ? ", …" : "")));
        }
    }

    const Kind& m_kind;
    const Head& m_head;
    const ImportOptions& m_options;
    QStringList m_keys;
    QStringList m_unqualifiedKeys;
    std::vector<bool> m_isTaken;
    std::vector<bool> m_isIgnored;
    std::map<std::string, Binding> m_bound;
    Mapping m_mapping;
};

} // namespace

std::vector<Field> Mapping::fields() const
{
    std::vector<Field> result;
    std::ranges::transform(bindings, std::back_inserter(result),
                           [](const Binding& binding) { return binding.role.field(); });
    return result;
}

const Binding* Mapping::findBinding(std::string_view role) const
{
    const auto found =
        std::ranges::find_if(bindings, [&](const Binding& binding) { return binding.role.name == role; });
    return found == bindings.end() ? nullptr : &*found;
}

std::vector<bool> Mapping::wantedColumns(const Head& head) const
{
    std::vector<bool> wanted(head.columns.size());
    for (const Binding& binding : bindings) {
        for (const std::optional<int> column : {binding.column, binding.clockColumn}) {
            if (column)
                wanted[*column] = true;
        }
    }
    return wanted;
}

Mapping mapColumns(const Kind& kind, const Head& head, const ImportOptions& options)
{
    return Mapper(kind, head, options).run();
}

void matchAttributes(const Kind& kind, Mapping& mapping, std::vector<Field>& known)
{
    std::map<QString, std::string> spellings;
    std::set<std::string> knownNames;
    for (const Field& field : known) {
        knownNames.insert(field.name);
        if (!kind.role(field.name))
            spellings.try_emplace(attributeKey(field), field.name);
    }
    std::set<std::string> ownNames;
    for (const Binding& binding : mapping.bindings)
        ownNames.insert(binding.role.name);
    for (Binding& binding : mapping.bindings) {
        if (kind.role(binding.role.name) || knownNames.contains(binding.role.name))
            continue;
        const auto twin = spellings.find(attributeKey(binding.role.field()));
        if (twin != spellings.end() && ownNames.insert(twin->second).second)
            binding.role.name = twin->second;
        else
            known.push_back(binding.role.field());
    }
}

void checkOptions(const Kind& kind, std::span<const Head> heads, const ImportOptions& options)
{
    const auto checkRole = [&](const std::string& name) {
        std::vector<std::string> roles;
        std::ranges::transform(kind.roles, std::back_inserter(roles), &Role::name);
        if (!kind.role(name))
            refuse(Tr::tr("%1 is not a role of %2; its roles are %3.")
                       .arg(inQuotes(toQString(name)), toQString(kind.name), joined(roles)));
    };
    const auto isAnywhere = [&](const QString& name) {
        return std::ranges::any_of(heads, [&](const Head& head) { return head.findColumn(name).has_value(); });
    };
    QStringList named = options.ignored;
    for (const auto& [role, column] : options.columns) {
        checkRole(role);
        named += isAnywhere(column) ? QStringList(column) : column.split(u'+', Qt::SkipEmptyParts);
    }
    std::ranges::for_each(options.constants | std::views::keys, checkRole);
    std::ranges::for_each(options.values | std::views::keys, checkRole);
    for (const QString& name : named) {
        if (!isAnywhere(name))
            refuse(Tr::tr("%1 has no column %2.").arg(heads.front().fileName, inQuotes(name)));
    }
}

const Kind& guessKind(const Head& head)
{
    return *std::ranges::max_element(allKinds(), {}, [&](const Kind& kind) {
        // A doubtful header is no question here: names that fit a kind settle it.
        const Mapping mapping = mapColumns(kind, head, {.headerRow = 1});
        const auto roles = std::ranges::count_if(mapping.bindings,
                                                 [&](const Binding& binding) { return kind.role(binding.role.name); });
        const bool isNamed = nameKey(head.fileName).contains(nameKey(toQString(kind.name)));
        // Where no kind fits, the first, events, is the likeliest.
        return mapping.question ? std::tuple(false, isNamed, 0L)
                                : std::tuple(true, isNamed, head.header.isPresent ? roles : 0L);
    });
}

} // namespace lifelens::tables
