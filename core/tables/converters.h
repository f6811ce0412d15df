#pragma once

#include "core/tables/mapping.h"

namespace lifelens::tables {

/// A cell that makes its row a bad one.
struct Fault {
    enum class Cause : std::uint8_t { Other, Empty, UnknownWord, NotNumber, OutOfRange, NotDate };

    std::size_t row = 0;
    QString reason;
    Cause cause = Cause::Other;
};

/// Thrown at the first cell that cannot be read until the rest of its column has been seen.
struct Undecided : std::exception {
    /// The members of Conventions.
    enum class Topic : std::uint8_t { DateOrder, DecimalMark, ClockDigits, SwappedDates, LateClocks };

    explicit Undecided(Topic undecidedTopic) : topic(undecidedTopic) {}
    Topic topic;
};

/// What a converter knows besides its role.
struct ConversionRules {
    Conventions conventions;
    const Header& header;
    const ImportOptions& options;
};

/// The user's replacements for the values of one role, in which case and spacing make no difference.
class Replacements {
public:
    Replacements(const Role& role, const ImportOptions& options);

    bool isEmpty() const { return m_byKey.empty(); }
    std::string_view apply(std::string_view text) const { return isEmpty() ? text : lookUp(text); }

private:
    std::string_view lookUp(std::string_view text) const;

    std::map<std::string, std::string> m_byKey;
};

/// Types the cells of one role. A cell with a fault becomes a missing value, so that all columns keep step.
class Converter {
public:
    Converter() = default;
    virtual ~Converter() = default;
    Q_DISABLE_COPY_MOVE(Converter)

    virtual void reserve(std::size_t rowCount) = 0;
    virtual void append(const Cells& cells, const CellTypes& types, std::vector<Fault>& faults) = 0;
    /// Times are not yet cut to the day or month of their role.
    virtual Values finish() = 0;
};

std::unique_ptr<Converter> makeConverter(const Binding& binding, const ConversionRules& rules);
std::unique_ptr<Converter> makeTimeConverter(const Binding& binding, const ConversionRules& rules);

Fault makeEmptyFault(std::size_t row);

/// The readings of a number, less one that the role's range rules out: 40,719 is no latitude of forty thousand.
NumberReadings readingsFor(const Role& role, std::string_view text);

} // namespace lifelens::tables
