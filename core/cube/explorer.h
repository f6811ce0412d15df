#pragma once

#include "core/cube/index.h"
#include "core/cube/lens.h"

namespace lifelens::cube {

/// Puts a dimension's bins into fewer groups, such as days into weeks.
struct Groups {
    QStringList names;
    /// -1 for a bin that is in none.
    std::vector<int> ofBin;
};

struct DateGroups : Groups {
    std::vector<DateRange> ranges;
    /// What one of them is called.
    QString title;
};

struct HexagonGroups : Groups {
    std::vector<Hexagon> hexagons;
};

/// What the lens shows of each need in each group.
struct Readings {
    std::size_t needs = 0;
    /// A row of needs for each group; NaN where there are no orders.
    std::vector<double> values;
    std::vector<double> orders;

    std::span<const double> of(std::size_t group) const { return std::span(values).subspan(group * needs, needs); }
};

/// A cube, seen through a filter and a lens. For one thread at a time.
class Explorer {
public:
    explicit Explorer(std::shared_ptr<const Cube> cube);

    /// `source` says in words where the scenes come from.
    void look(const Filter& filter, const Lens& lens, const QString& source = {});
    /// Gets ready for a brush on that dimension.
    void prepare(std::size_t dimension);

    const std::shared_ptr<const Cube>& sharedCube() const { return m_cube; }
    const Cube& cube() const { return *m_cube; }
    const QString& source() const { return m_source; }
    const Filter& filter() const { return m_filter; }
    const Lens& lens() const { return m_lens; }

    /// `groupsOf` is asked for the filter's groups and for the pinned one's, which may differ.
    Readings read(Grouping grouping, const std::function<Groups(const Filter&)>& groupsOf) const;
    Readings read(Grouping grouping, const Groups& groups) const;
    /// One group of all that the filter keeps, or that the pinned one does, in any measure.
    Readings total(Measure measure, bool ofPinned = false) const;

    /// Days, weeks, months or years, whichever a timeline has room for.
    const DateGroups& dates() const { return m_dates; }
    const Groups& areas() const { return m_areas; }
    /// Those that hold any scene at that resolution, or at the cube's own if that is wider.
    const HexagonGroups& hexagons(int resolution) const;

private:
    Filter withRows(Filter filter) const;
    Readings fold(const Tally& tally, const Groups& groups, Measure measure) const;

    std::shared_ptr<const Cube> m_cube;
    QString m_source;
    Filter m_filter;
    Lens m_lens;
    std::optional<Index> m_index;
    const Tallies* m_tallies = nullptr;
    Tallies m_pinned;
    DateGroups m_dates;
    Groups m_areas;
    mutable std::map<int, HexagonGroups> m_hexagons;
};

} // namespace lifelens::cube
