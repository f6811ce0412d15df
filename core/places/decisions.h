#pragma once

#include "core/places/place.h"
#include "core/workspace/datasets.h"

namespace lifelens::places {

enum class Verdict : std::uint8_t {
    Undecided, ///< Takes an earlier entry back.
    Expired,
    Open,
    Unsure,
    HandedOver, ///< In a colleague's batch.
};
enum class Reason : std::uint8_t { None, Closed, Demolished, Moved, Renamed };

/// As the log, files and the command line write them.
inline constexpr std::array verdictNames{"undecided", "expired", "open", "unsure", "handed over"};
inline constexpr std::array reasonNames{"", "closed", "demolished", "moved", "renamed"};

/// The value at that name's place in the list; the first if it is not there.
template <typename Value>
Value valueNamed(std::span<const char* const> names, std::string_view name)
{
    return static_cast<Value>((std::ranges::find(names, name) - names.begin()) % std::ssize(names));
}

/// One entry of the log.
struct Decision {
    std::string place;
    Verdict verdict = Verdict::Undecided;
    Reason reason = Reason::None;
    QString note;
    QString reviewer;
    /// In UTC, since colleagues' clocks differ.
    Time madeAt = noTime;
    /// The reviewer saw the activity before this month.
    Month asOf = noMonth;
    /// The place was drawn at random, not picked by a model or a person.
    bool isAudit = false;

    bool isAnswer() const { return verdict != Verdict::Undecided && verdict != Verdict::HandedOver; }
    bool isFinding() const { return verdict == Verdict::Expired || verdict == Verdict::Open; }
    /// The time by which it is ordered against checks: `madeAt`, limited to the month `asOf`.
    Time computeFindingTime() const;
    /// Such as "Expired (moved)".
    QString title() const;
    /// The same with who, when and the note.
    QString sentence() const;
    /// Whether there is no new evidence, in a run of the months before `now`.
    bool holds(Month now, Month lastActive) const;

    bool operator==(const Decision&) const = default;
};

/// A dataset's decisions, by place. Entries are only ever added.
class DecisionLog {
public:
    DecisionLog() = default;
    /// As it was when the entry with that id was its last.
    DecisionLog(const workspace::Workspace& workspace, const QString& dataset,
                qint64 lastId = std::numeric_limits<qint64>::max());

    qint64 lastId() const { return m_lastId; }
    /// Each place's entries, oldest first.
    const std::map<std::string, std::vector<Decision>, std::less<>>& byPlace() const { return m_byPlace; }
    std::span<const Decision> of(std::string_view place) const;
    /// The last word on the latest data that has one; null if there is none.
    const Decision* current(std::string_view place) const;
    /// The entry that would put things back as they are now, were that one added.
    Decision undoing(const Decision& decision) const;
    /// The last word on each state of the data, as labels and verifications.
    std::vector<std::pair<std::string_view, Finding>> findings() const;

    /// In memory only.
    void add(const Decision& decision) { m_byPlace[decision.place].push_back(decision); }

private:
    std::map<std::string, std::vector<Decision>, std::less<>> m_byPlace;
    qint64 m_lastId = 0;
};

/// All of them or none. They are on disk when it returns.
void recordDecisions(const workspace::Workspace& workspace, const QString& dataset,
                     std::span<const Decision> decisions);

Time utcNow();
/// The name of the user's account.
QString usualReviewer();

} // namespace lifelens::places
