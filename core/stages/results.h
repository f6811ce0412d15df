#pragma once

#include "core/stages/encoder.h"
#include "core/stages/store.h"

namespace lifelens::stages {

/// A finished run, opened for reading. It holds no connection, so any thread may use it.
struct Results {
    /// Refuses a name that is no finished run of this study.
    Results(const workspace::Workspace& workspace, const QString& runName);

    runs::Run run;
    /// The tables as the run read them.
    workspace::Dataset inputs;
    Encoder encoder;
    Method method;
    MonthRange months;
    Store store;
    Births births;

    const Stages& stages() const { return encoder.stages; }
    /// "unknown" for noStage.
    QString nameOf(Stage stage) const;
    QString namesOf(std::span<const Stage> some) const;
};

/// In the reader's language.
QString formatSource(Source source);

/// To three decimals, for a list that people read.
inline double forPeople(double number)
{
    return std::round(1000 * number) / 1000;
}

enum class Shortlist : std::uint8_t { Known, SeveralChildren, Corrected, Uncertain, Everyone };

struct Found {
    /// Without their tracks; the most telling first.
    std::vector<Stored> households;
    /// With those beyond the limit.
    std::int64_t total = 0;
};

/// The households of a list, as of the last month, whose id has that text in it.
Found findHouseholds(const Results& results, Shortlist list, const QString& text, std::size_t limit);

} // namespace lifelens::stages
