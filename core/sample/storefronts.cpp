// docs/places.md lists what is planted here.

#include "core/sample/storefronts.h"

#include "core/month.h"
#include "core/tables/frame_builder.h"

namespace lifelens::sample {
namespace {

constexpr std::int64_t storefrontsPerPart = 20'000;
constexpr int activeMonths = 39;
/// Payments were first recorded this long before the end.
constexpr int paymentMonths = 10;

/// A count with about that mean.
double countAround(double mean, Random& random)
{
    constexpr double large = 12;
    if (mean > large)
        return std::max(std::round(mean + std::sqrt(mean) * random.normal()), 0.0);
    double count = 0;
    double term = std::exp(-mean);
    for (double left = random.uniform() - term; left > 0 && term > 0; left -= term)
        term *= mean / ++count;
    return count;
}

/// In months from the first of the activity.
struct Life {
    int opened = 0;
    int closed = std::numeric_limits<int>::max();
    /// Months of decline before it closes.
    int fading = 0;
    double orders = 0;
    bool isSeasonal = false;
    bool takesPayments = false;

    Life(bool mayClose, std::string_view category, Random& random)
        : opened(random.chance(0.25) && mayClose ? random.below(activeMonths - 1) : -1 - random.below(60)),
          orders(std::exp(1 + 1.4 * random.normal())),
          isSeasonal(category == "Boat tour" || category == "Theme park" || category == "Homestay"),
          takesPayments(random.chance(0.6))
    {
        if (mayClose && random.chance(0.14)) {
            closed = std::max(activeMonths - 1 - random.below(16), opened + 2);
            fading = random.chance(0.5) ? 2 + random.below(6) : 0;
        }
    }

    double ordersIn(int month, int calendarMonth) const
    {
        constexpr std::array summer{0.0, 0.0, 0.1, 0.6, 1.2, 1.8, 2.4, 2.4, 1.6, 0.9, 0.1, 0.0};
        const double season = isSeasonal ? summer.at(calendarMonth) : 0.9 + 0.1 * summer.at(calendarMonth);
        const double strength = std::min(static_cast<double>(closed - month) / (fading + 1), 1.0);
        return month < closed ? orders * season * strength : 0;
    }
};

} // namespace

struct Storefronts::Rows {
    using enum tables::ValueType;
    tables::FrameBuilder places{{{"place_id", Id},
                                 {"name", Text},
                                 {"category", Label},
                                 {"latitude", Number},
                                 {"longitude", Number},
                                 {"created_on", Date},
                                 {"verified_on", Date},
                                 {"business", Text}}};
    tables::FrameBuilder activity{
        {{"place_id", Id}, {"month", Month}, {"orders", Number}, {"reviews", Number}, {"payments", Number}}};
    tables::FrameBuilder checks{{{"place_id", Id}, {"checked_on", Date}, {"status", Label}}};
};

Storefronts::Storefronts(const City& city, std::int64_t places, std::uint64_t seed) : m_places(places), m_seed(seed)
{
    for (const Area& area : city.areas()) {
        for (const std::vector<Venue>& venues : area.venues) {
            for (const Venue& venue : venues)
                m_venues.push_back(&venue);
        }
    }
    const Month end = monthNumber(City::firstDay() + std::chrono::days(city.days() - 1)) + 1;
    for (Month month = end - activeMonths; month <= end; ++month)
        m_months.push_back(startOf(month));
    if (m_places == 0)
        m_places = std::ssize(m_venues) + 4000;
}

std::size_t Storefronts::parts() const
{
    return (m_places + storefrontsPerPart - 1) / storefrontsPerPart;
}

std::map<std::string, tables::Frame> Storefronts::part(std::size_t index) const
{
    Rows rows;
    const auto first = static_cast<std::int64_t>(index) * storefrontsPerPart;
    for (std::int64_t place = first; place < std::min(first + storefrontsPerPart, m_places); ++place)
        simulate(place, rows);
    return {{"places", rows.places.finish()}, {"activity", rows.activity.finish()}, {"checks", rows.checks.finish()}};
}

void Storefronts::simulate(std::int64_t index, Rows& rows) const
{
    Random random(mix(mix(m_seed, stableHash("storefronts")), index));
    // Venues take no more than every other place, so that a small map has closures too.
    const bool isVenue = index < std::min(std::ssize(m_venues), (m_places + 1) / 2);
    const Venue& venue = *m_venues[isVenue ? index : random.below(static_cast<int>(m_venues.size()))];
    const std::string id = isVenue ? venue.id : 'p' + std::to_string(index + 1);
    // A larger map is wider, not denser.
    const double spread = isVenue ? 0 : 4e-5 * std::sqrt(static_cast<double>(m_places));
    const auto near = [&](double degrees) { return std::round((degrees + spread * random.normal()) * 1e5) / 1e5; };
    const double latitude = near(venue.position.latitude);
    const double longitude = near(venue.position.longitude);
    const Life life(!isVenue, venue.category, random);
    const Month first = monthNumber(m_months.front());
    const int visited = activeMonths - 1 - random.below(30);
    const bool isVerified = random.chance(0.4) && visited >= life.opened && visited < life.closed;
    rows.places.addRow(id, std::string(venue.category) + ' ' + std::to_string(index + 1), venue.category, latitude,
                       longitude, startOf(first + life.opened), isVerified ? m_months[visited] : noTime,
                       random.chance(life.closed < activeMonths ? 0.12 : 0.3) ? "chain" : "independent");

    for (int month = std::max(life.opened, 0); month < std::min(life.closed, activeMonths); ++month) {
        const double mean = life.ordersIn(month, (first + month) % monthsPerYear) * (0.6 + 0.8 * random.uniform());
        const double orders = countAround(mean, random);
        const double reviews = countAround(0.1 * mean, random);
        const bool hasPayments = life.takesPayments && month >= activeMonths - paymentMonths;
        const double payments = hasPayments ? countAround(1.5 * mean, random) : tables::noNumber;
        if (orders + reviews > 0 || payments > 0)
            rows.activity.addRow(id, m_months[month], orders, reviews, payments);
    }
    constexpr double enoughChecks = 2000;
    if (random.chance(std::min(0.4, enoughChecks / static_cast<double>(m_places))))
        rows.checks.addRow(id, m_months.back(), life.closed < activeMonths ? "closed" : "open");
}

} // namespace lifelens::sample
