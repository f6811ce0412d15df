#pragma once

#include "core/places/encoder.h"
#include "core/places/labels.h"

// Finds the inputs that a model must not see: those that give the label away, and columns that are no activity.
namespace lifelens::places {

class LeakageTest {
public:
    /// With `keepsGiveaways`, an input that gives the label away is reported but kept. `places` and `report` must
    /// outlive the test.
    LeakageTest(std::span<const LabelledPlace> places, bool keepsGiveaways, validation::ValidationReport& report);

    /// Returns the sources and roles that remain. At least one source always does.
    InputSelection selectInputs(const PlaceLog& log) const;
    /// `values` has one text for each labelled place.
    bool acceptsAttribute(const Encoder::Attribute& attribute, std::span<const std::string> values) const;

private:
    /// Reports `name` as a giveaway, and returns whether it is left out.
    bool reportGiveaway(const std::string& name) const;
    std::vector<std::string> selectSources(const PlaceLog& log) const;
    QStringList findExcludedRoles() const;
    bool isGiveawaySource(const PlaceLog& log, int source) const;

    std::span<const LabelledPlace> m_places;
    /// The latest label of each place: 1 if it had closed.
    std::vector<std::int32_t> m_labels;
    bool m_keepsGiveaways;
    validation::ValidationReport& m_report;
};

} // namespace lifelens::places
