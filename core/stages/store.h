#pragma once

#include "core/runs/run.h"
#include "core/stages/evaluation.h"

namespace lifelens::stages {

/// A household as a run left it, in its last month.
struct Stored {
    std::string id;
    Month firstMonth = noMonth;
    Household state;
    /// As shown: noStage if it is unknown.
    Stage stage = noStage;
    float probability = 0;
    int children = 0;
    Source source = Source::Model;
};

/// A month with child-related events.
struct Evidence {
    Month month = noMonth;
    Shares shares{};
};

/// How many households went from one stage, in the month before, to another. noStage stands for the unknown.
struct Flow {
    Month month = noMonth;
    Stage from = noStage;
    Stage to = noStage;

    auto operator<=>(const Flow&) const = default;
};
using Flows = std::map<Flow, std::int64_t>;

/// What a run keeps beside its predictions.
struct Store {
    /// These two have one part for each bucket.
    tables::Table households;
    tables::Table tracks;
    /// Each month's own distribution. Its parts go round the buckets, once more for each update.
    tables::Table months;
    tables::Table flows;
    /// The test months, counted by case.
    tables::Table cases;

    static Store of(const workspace::Workspace& workspace, const runs::Run& run);
    std::map<QString, tables::Table> byName() const;

    std::size_t buckets() const { return households.parts.size(); }
    enum class Tracks : std::uint8_t { Without, With };
    /// In the order of their ids.
    std::vector<Stored> readHouseholds(std::size_t bucket, const Stages& stages, Tracks wanted) const;
    /// By household, in order. With a name, only that one's.
    std::map<std::string, std::vector<Evidence>, std::less<>> readMonths(std::size_t bucket, const Stages& stages,
                                                                         std::string_view only = {}) const;
    Flows readFlows(const Stages& stages) const;
    Scorecard::Counts readCases(const Stages& stages) const { return casesIn(cases.readAll(), stages); }
};

tables::Frame householdsFrame(std::span<const Stored> households, const Stages& stages);
tables::Frame tracksFrame(std::span<const Stored> households, const Stages& stages);
tables::Frame flowsFrame(const Flows& flows, const Stages& stages);

/// Builds rows of a household, a month and a share for each stage. A household's rows must come together.
class MonthRows {
public:
    /// The columns of shares are named by the prefix and the stage.
    MonthRows(const Stages& stages, const std::string& prefix);

    void add(std::string_view household, Month month, const Shares& shares);
    std::size_t size() const { return m_months.size(); }
    /// Leaves it empty.
    tables::Frame take();

private:
    std::vector<tables::Field> m_fields;
    tables::Texts m_households;
    tables::Times m_months;
    std::vector<tables::Probabilities> m_shares;
};

inline constexpr auto evidencePrefix = "q_";

} // namespace lifelens::stages
