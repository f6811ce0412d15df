#pragma once

#include "core/hexagons.h"
#include "core/month.h"
#include "core/tables/frame.h"
#include "core/tables/kinds.h"

#include <QStringList>

namespace lifelens::places {

inline constexpr auto studyName = "places";

/// A sample sees this many full months.
inline constexpr int windowMonths = 36;
using tables::maxSources;

/// The inputs that come from the table of places, besides attributes. Model files store these names.
inline constexpr auto categoryRole = "category";
inline constexpr auto coordinatesRole = "coordinates";
inline constexpr auto createdRole = "created_on";
inline constexpr auto verifiedRole = "verified_on";

/// The inputs that a model sees.
struct InputSelection {
    /// In the model's order. Empty selects all sources.
    std::vector<std::string> sources;
    /// Those of the roles above that leak the label.
    QStringList excludedRoles;
    /// For one share of a platform, which is too small to tell which dates are stray.
    bool keepsStrayRows = false;
};

/// Some activity of one source in one month.
struct Reading {
    std::int16_t month = 0;
    std::int16_t source = 0;
    float value = 0;
};

enum class Origin : std::uint8_t {
    Check,
    ClosingDate,     ///< A `closed_on` date.
    LateClosingDate, ///< A `closed_on` date after the last open check, as a label.
    Audit,           ///< A decision on a place that was drawn at random.
    Queue,           ///< A decision on a place that a model picked.
    Presumed,        ///< Nobody looked: the place is busy, and so is taken to be open.
};

/// What somebody found at a place.
struct Finding {
    Time time = noTime;
    bool isClosed = false;
    Origin origin = Origin::Check;

    Month month() const { return monthNumber(time); }
    /// Whether it may be tested on.
    bool isFair() const { return origin == Origin::Check || origin == Origin::ClosingDate || origin == Origin::Audit; }
    bool isImported() const { return origin == Origin::Check || origin == Origin::ClosingDate; }
};

/// What the table of places says of one, other than in words.
struct Listing {
    Coordinates position{tables::noNumber, tables::noNumber};
    double popularity = tables::noNumber;
    /// Some fifty metres across; 0 with no position.
    Hexagon spot = 0;
    /// The same for all spellings of the category; 0 with none.
    std::uint64_t categoryKey = 0;
    Month created = noMonth;
    Month verified = noMonth;
};

/// All the rows of one place. Its text belongs to the bucket that it was read from.
struct Place {
    std::string_view id;
    std::string_view name;
    std::string_view category;
    std::vector<std::string_view> attributes;
    Listing listing;
    /// In no order.
    std::vector<Reading> readings;
    /// Oldest first.
    std::vector<Finding> findings;
    /// When it was created or first active, whichever is earlier; noMonth if neither is known.
    Month start = noMonth;
};

} // namespace lifelens::places
