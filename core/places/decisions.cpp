#include "core/places/decisions.h"

#include "core/error.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::places {
namespace {

/// Newest data first, without those that were taken back.
std::vector<const Decision*> lastWordsOf(std::span<const Decision> entries)
{
    std::map<Month, const Decision*, std::greater<>> byMonth;
    for (const Decision& entry : entries)
        byMonth[entry.asOf] = &entry;
    std::vector<const Decision*> words;
    std::ranges::copy_if(byMonth | std::views::values, std::back_inserter(words),
                         [](const Decision* entry) { return entry->verdict != Verdict::Undecided; });
    return words;
}

} // namespace

QString Decision::title() const
{
    const std::array verdicts{Tr::tr("Taken back"), Tr::tr("Expired"), Tr::tr("Still open"), Tr::tr("Unsure"),
                              Tr::tr("Handed over")};
    const std::array reasons{QString(), Tr::tr("closed"), Tr::tr("demolished"), Tr::tr("moved"), Tr::tr("renamed")};
    const QString& name = verdicts.at(static_cast<int>(verdict));
    return reason == Reason::None ? name : Tr::tr("%1 (%2)").arg(name, reasons.at(static_cast<int>(reason)));
}

QString Decision::sentence() const
{
    const QString when =
        QLocale().toString(QDateTime::fromSecsSinceEpoch(madeAt.time_since_epoch().count()), "yyyy-MM-dd HH:mm");
    const QString made = reviewer.isEmpty() ? Tr::tr("%1, on %2").arg(title(), when)
                                            : Tr::tr("%1, by %2 on %3").arg(title(), reviewer, when);
    return note.isEmpty() ? made : Tr::tr("%1: %2").arg(made, note);
}

Time Decision::computeFindingTime() const
{
    // Checks are dated at midnight, so a decision follows a check of the same day.
    constexpr std::chrono::seconds second(1);
    return std::clamp<Time>(madeAt, startOf(asOf) + second, startOf(asOf + 1) - second);
}

bool Decision::holds(Month now, Month lastActive) const
{
    constexpr int monthsToTell = 3;
    switch (verdict) {
    case Verdict::Expired:
        return lastActive < asOf;
    case Verdict::Open:
    case Verdict::HandedOver:
        return now < asOf + monthsToTell;
    case Verdict::Unsure:
        return now <= asOf;
    default:
        return false;
    }
}

DecisionLog::DecisionLog(const workspace::Workspace& workspace, const QString& dataset, qint64 lastId)
{
    const Database& database = workspace.database();
    // As bytes, because SQLite's conversion to UTF-16 replaces U+FFFE and U+FFFF.
    for (auto row = database.run("SELECT decisions.id, CAST(place_id AS BLOB), verdict, reason, CAST(note AS BLOB), "
                                 "CAST(reviewer AS BLOB), made_at, as_of, "
                                 "is_audit FROM decisions JOIN datasets ON datasets.id = dataset_id "
                                 "WHERE name = ? AND decisions.id <= ? ORDER BY decisions.id",
                                 {dataset, lastId});
         database.next(row);) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        m_lastId = row.value(0).toLongLong();
        add({text(1).toStdString(), valueNamed<Verdict>(verdictNames, text(2).toStdString()),
             valueNamed<Reason>(reasonNames, text(3).toStdString()), text(4), text(5),
             timeFromSeconds(row.value(6).toLongLong()), parseMonth(text(7)), row.value(8).toBool()});
    }
}

std::span<const Decision> DecisionLog::of(std::string_view place) const
{
    const auto found = m_byPlace.find(place);
    return found == m_byPlace.end() ? std::span<const Decision>() : found->second;
}

const Decision* DecisionLog::current(std::string_view place) const
{
    const std::vector<const Decision*> words = lastWordsOf(of(place));
    return words.empty() ? nullptr : words.front();
}

Decision DecisionLog::undoing(const Decision& decision) const
{
    for (const Decision* word : lastWordsOf(of(decision.place))) {
        if (word->asOf == decision.asOf)
            return *word;
    }
    return {.place = decision.place, .reviewer = decision.reviewer, .madeAt = utcNow(), .asOf = decision.asOf};
}

std::vector<std::pair<std::string_view, Finding>> DecisionLog::findings() const
{
    std::vector<std::pair<std::string_view, Finding>> findings;
    for (const auto& [place, entries] : m_byPlace) {
        for (const Decision* word : lastWordsOf(entries)) {
            if (word->isFinding())
                findings.emplace_back(place, Finding{word->computeFindingTime(), word->verdict == Verdict::Expired,
                                                     word->isAudit ? Origin::Audit : Origin::Queue});
        }
    }
    return findings;
}

void recordDecisions(const workspace::Workspace& workspace, const QString& dataset, std::span<const Decision> decisions)
{
    const Database& database = workspace.database();
    database.transaction([&] {
        const QVariant id = database.scalar("SELECT id FROM datasets WHERE name = ?", {dataset});
        if (!id.isValid())
            refuse(Tr::tr("There is no dataset %1 any more, so the decision was not saved.").arg(inQuotes(dataset)));
        for (const Decision& made : decisions)
            database.run("INSERT INTO decisions (dataset_id, place_id, verdict, reason, note, reviewer, made_at, "
                         "as_of, is_audit) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {id, toQString(made.place), verdictNames.at(static_cast<int>(made.verdict)),
                          reasonNames.at(static_cast<int>(made.reason)), made.note, made.reviewer,
                          static_cast<qint64>(made.madeAt.time_since_epoch().count()), monthText(made.asOf),
                          made.isAudit});
    });
}

Time utcNow()
{
    return timeFromSeconds(QDateTime::currentSecsSinceEpoch());
}

QString usualReviewer()
{
    return qEnvironmentVariable("USER", QDir::home().dirName());
}

} // namespace lifelens::places
