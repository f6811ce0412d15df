#pragma once

#include "core/error.h"
#include "core/needs/taxonomy.h"
#include "core/workspace/datasets.h"

namespace lifelens::needs {

/// A dataset's events, with the roles that they lack taken from its items and places.
class EventTable {
public:
    explicit EventTable(const workspace::Dataset& dataset);

    const tables::Table& table() const { return m_events; }
    /// Whether any event can have a value for that role.
    bool has(const std::string& role) const;
    /// With a column for each of the roles, even those that it has not. A purchase whose status is a reversal or whose
    /// amount is negative has the behaviour tables::refundBehaviour. Safe from any thread.
    tables::Frame read(std::size_t part, const std::vector<std::string>& roles) const;

private:
    /// A table that events refer to by id.
    struct Reference {
        std::string eventRole;
        Dictionary ids;
        std::vector<std::uint32_t> rowOfId;
        tables::Frame values;
    };

    void refer(const std::string& eventRole, const tables::Table* table, const std::vector<std::string>& idAndRoles);
    void markRefunds(std::size_t part, tables::Texts& behaviours) const;

    const tables::Table& m_events;
    tables::Profile m_profile;
    std::vector<Reference> m_references;
};

/// The roles that meaningsOf() reads.
const std::vector<std::string>& meaningRoles();

/// Each row's own need or else its category's, the finer one first; and its own way or else that one's.
std::vector<Meaning> meaningsOf(const tables::Frame& events, const Taxonomy& taxonomy);

/// The rows of the dataset's taxonomy table; none if it has none.
tables::Frame taxonomyRows(const workspace::Dataset& dataset);
Taxonomy taxonomyOf(const workspace::Dataset& dataset);

inline constexpr std::string_view paymentBehaviour = "payment";

/// An empty behaviour is a purchase. So is a payment, unless mergePayments() finds its order.
inline bool isPurchase(std::string_view behaviour)
{
    return behaviour.empty() || behaviour == "purchase" || behaviour == paymentBehaviour;
}

/// Asks what the unknown behaviours of `events` mean, unless they are too rare to change any figure.
std::optional<Error> findBehaviourQuestion(const tables::Table& events);

/// By row, whether to count it as a purchase where payments cannot be matched to their orders: payments count only
/// if `behaviours` has no orders.
std::vector<bool> markPurchases(const tables::Texts& behaviours);

} // namespace lifelens::needs
