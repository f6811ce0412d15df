#pragma once

#include "core/tables/table.h"

#include <QStringList>

#include <optional>

namespace lifelens::needs {

/// A need's place in the taxonomy's list.
using Need = std::int8_t;
inline constexpr Need noNeed = -1;

enum class Way : std::int8_t { Unknown = -1, InStore, Delivery };

Way wayNamed(std::string_view name);
/// Empty if it is unknown.
std::string_view wayName(Way way);

struct Meaning {
    Need need = noNeed;
    Way way = Way::Unknown;
};

/// The needs, and the categories that meet them.
class Taxonomy {
public:
    /// From a table's rows, and the needs that events name themselves. With neither, the ten default needs. A category
    /// that has a need's name meets that need, unless a row says otherwise.
    Taxonomy(const tables::Frame& rows, const std::vector<std::string>& ownNeeds);
    /// The same with the needs of a trained model: rows that name others are left out.
    Taxonomy(const std::vector<std::string>& needs, const tables::Frame& rows);

    /// In alphabetical order.
    const std::vector<std::string>& needs() const { return m_needs.words(); }
    int size() const { return m_needs.size(); }

    Meaning ofCategory(std::string_view category) const;
    Meaning ofNeed(std::string_view need) const;

    /// The rows that give this taxonomy again.
    const tables::Frame& rows() const { return m_rows; }

private:
    Labels m_needs;
    std::vector<Way> m_ways;
    std::map<std::string, Meaning> m_byCategory;
    tables::Frame m_rows;
};

/// The columns of Taxonomy::rows().
std::vector<tables::Field> taxonomyFields();

struct DefaultNeed {
    QString name;
    Way way = Way::Unknown;
    /// In English and Chinese.
    QStringList keywords;
};

const std::vector<DefaultNeed>& defaultNeeds();

/// The need that a category's name points to: one of `inUse` where one fits, and otherwise a default one. May be empty.
QString suggestNeed(const QString& category, const QStringList& inUse);

} // namespace lifelens::needs
