#include "app/commands/commands.h"
#include "core/places/exchange.h"
#include "core/runs/chosen_run.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

using namespace places;

struct ReviewArguments {
    QString workspace;
    QString dataset;
    QString run;
    Selection selection;
    std::optional<std::size_t> limit;
    QString out;
    bool showsLog = false;

    QStringList ids;
    std::pair<Verdict, Reason> verdict;
    QString note;
    QString reviewer;

    QString colleague;
    QString merged;
    QString encoding;
    bool takesTheirs = false;

    std::optional<double> reviewFrom;
    std::optional<double> expiredFrom;
    std::optional<double> target;
    bool resets = false;
};

QString findReviewedDataset(const workspace::Workspace& workspace, const ReviewArguments& given)
{
    if (!given.run.isEmpty())
        return runs::finishedRun(workspace, given.run).dataset;
    const QStringList datasets = datasetNames(workspace);
    if (given.dataset.isEmpty() && datasets.size() != 1)
        refuse(Tr::tr("Say what to review, with --data or --run."));
    return loadDataset(workspace, given.dataset.isEmpty() ? datasets.front() : given.dataset).name;
}

runs::Run reviewedRun(const workspace::Workspace& workspace, const ReviewArguments& given)
{
    if (!given.run.isEmpty())
        return runs::finishedRun(workspace, given.run);
    const QString dataset = findReviewedDataset(workspace, given);
    const std::optional<runs::Run> run = runs::chosenRun(workspace, dataset, studyName);
    if (!run)
        refuse(Tr::tr("%1 has no run of places yet; `train places` makes one, even with no checks.")
                   .arg(inQuotes(dataset)));
    return *run;
}

/// One call of the command.
class Reviewing {
public:
    Reviewing(Console& console, const ReviewArguments& given)
        : m_console(console),
          m_given(given),
          m_workspace(given.workspace),
          m_ranking(m_workspace, reviewedRun(m_workspace, given)),
          m_log(m_workspace, m_ranking.run().dataset)
    {
    }

    void run()
    {
        moveThresholds();
        if (!m_given.ids.isEmpty())
            return decide();
        if (!m_given.merged.isEmpty())
            return merge();
        if (m_given.showsLog)
            return;
        std::vector<Pick> picks = pickPlaces(m_ranking, m_thresholds, m_log, m_given.selection);
        const std::size_t all = picks.size();
        constexpr std::size_t screenful = 20;
        picks.resize(std::min(all, m_given.limit.value_or(m_given.out.isEmpty() ? screenful : all)));
        if (m_given.out.isEmpty())
            return list(picks, all);
        if (m_given.colleague.isEmpty()) {
            exportPlaces(m_ranking, m_thresholds, m_log, picks, m_given.out);
        } else {
            exportBatch(m_ranking, m_thresholds, picks, m_given.colleague, m_given.out);
            record(handOverEntries(m_ranking, m_log, picks, m_given.colleague));
        }
        m_console.showResult(Tr::tr("Places written: %1.").arg(countText(std::ssize(picks))),
                             {{"rows", static_cast<qint64>(picks.size())}, {"out", m_given.out}});
    }

private:
    void record(std::span<const Decision> entries) const
    {
        recordDecisions(m_workspace, m_ranking.run().dataset, entries);
    }

    void moveThresholds()
    {
        const runs::Run& run = m_ranking.run();
        if (m_given.resets)
            saveThresholds(m_workspace, run, std::nullopt);
        m_thresholds = thresholdsOf(m_workspace, run);
        if (m_given.target) {
            m_thresholds = m_thresholds.retarget(heldOutCurve(m_workspace, run), *m_given.target);
            saveTargetPrecision(m_workspace, run.dataset, *m_given.target);
        }
        m_thresholds.expired = m_given.expiredFrom.value_or(m_thresholds.expired);
        m_thresholds.review = m_given.reviewFrom.value_or(std::min(m_thresholds.review, m_thresholds.expired));
        if (m_given.target || m_given.reviewFrom || m_given.expiredFrom)
            saveThresholds(m_workspace, run, m_thresholds);
    }

    void decide()
    {
        QSet<QString> left(m_given.ids.begin(), m_given.ids.end());
        std::vector<Decision> entries;
        const Decision what{.verdict = m_given.verdict.first,
                            .reason = m_given.verdict.second,
                            .note = m_given.note,
                            .reviewer = m_given.reviewer.isEmpty() ? usualReviewer() : m_given.reviewer};
        // The list that the reviewer worked from comes first, since only it knows the audits.
        for (const View view : {m_given.selection.view == View::Audit ? View::Audit : View::Queue, View::All}) {
            for (const Pick pick : pickPlaces(m_ranking, m_thresholds, m_log, {view})) {
                if (!left.isEmpty() && left.remove(toQString(m_ranking[pick.rank].id)))
                    entries.push_back(decisionOn(m_ranking, m_log, pick, what));
            }
        }
        if (!left.isEmpty())
            refuse(Tr::tr("%1 is not a place of the run %2, so nothing was decided.")
                       .arg(inQuotes(*left.begin()), inQuotes(m_ranking.run().name)));
        for (Decision& entry : entries) {
            if (const Decision* current = m_log.current(entry.place); current && entry.verdict == Verdict::Undecided)
                entry.asOf = current->asOf;
        }
        record(entries);
        m_console.showResult(Tr::tr("%1: %2.").arg(what.title(), countText(std::ssize(entries))),
                             {{"decided", static_cast<qint64>(entries.size())}});
    }

    void merge()
    {
        const Merge merge = planMerge(m_ranking, m_log, m_given.merged, m_given.reviewer, m_given.encoding);
        std::vector<Decision> entries = merge.added;
        std::vector<QStringList> rows{{Tr::tr("Place"), Tr::tr("Mine"), Tr::tr("Theirs")}};
        QJsonArray conflicts;
        for (const auto& [mine, theirs, title] : merge.conflicts) {
            rows.push_back({toQString(mine.place), mine.sentence(), theirs.sentence()});
            conflicts += QJsonObject{{"place_id", toQString(mine.place)},
                                     {"mine", verdictNames.at(static_cast<int>(mine.verdict))},
                                     {"theirs", verdictNames.at(static_cast<int>(theirs.verdict))}};
            if (m_given.takesTheirs)
                entries.push_back(theirs);
        }
        record(entries);
        QStringList lines{merge.summary()};
        if (!conflicts.isEmpty())
            lines << textTable(rows)
                  << (m_given.takesTheirs ? Tr::tr("Theirs were taken.")
                                          : Tr::tr("Yours were kept; --conflicts theirs takes the others."));
        m_console.showResult(lines.join(u'\n'), {{"added", static_cast<qint64>(merge.added.size())},
                                                 {"known", static_cast<qint64>(merge.known)},
                                                 {"blank", static_cast<qint64>(merge.blank)},
                                                 {"unknown_places", QJsonArray::fromStringList(merge.strangers)},
                                                 {"conflicts", conflicts}});
    }

    void list(std::span<const Pick> picks, std::size_t all)
    {
        std::vector<QStringList> rows{{Tr::tr("Place"), Tr::tr("Name"), Tr::tr("Expired"), Tr::tr("Band"),
                                       Tr::tr("Set by"), Tr::tr("Last active"), Tr::tr("Decision")}};
        QJsonArray listed;
        for (const Pick pick : picks) {
            const Ranking::Entry& entry = m_ranking[pick.rank];
            const auto [band, source] = m_ranking.assignBand(entry, m_thresholds, m_log);
            const Decision* made = m_ranking.standing(entry, m_log);
            rows.push_back({toQString(entry.id), toQString(entry.name), percentText(entry.probability),
                            pick.isAudit ? Tr::tr("%1 (audit)").arg(bandTitle(band)) : bandTitle(band),
                            formatBandSource(source),
                            entry.lastActive == noMonth ? QString() : monthText(entry.lastActive),
                            made ? made->sentence() : QString()});
            listed += QJsonObject{{"place_id", toQString(entry.id)},
                                  {"p_expired", entry.probability},
                                  {"band", bandNames.at(static_cast<int>(band))},
                                  {"band_source", bandSourceNames.at(static_cast<int>(source))},
                                  {"audit", pick.isAudit},
                                  {"decision", made ? verdictNames.at(static_cast<int>(made->verdict)) : ""}};
        }
        const auto [expired, review, open] = countBands(unsettledProbabilities(m_ranking, m_log), m_thresholds);
        const std::int64_t decided = countDecided(m_ranking, m_log);
        const QString bandText =
            describeExpiredBand(m_ranking, m_log, heldOutCurve(m_workspace, m_ranking.run()), m_thresholds);
        const QStringList lines{
            textTable(rows),
            Tr::tr("Shown: %1 of %2. Decided: %3. Not yet settled: %4 expired, %5 to review, %6 open.")
                .arg(countText(std::ssize(picks)), countText(static_cast<std::int64_t>(all)), countText(decided),
                     countText(expired), countText(review), countText(open)),
            bandText};
        m_console.showResult(lines.join(u'\n'), {{"run", m_ranking.run().name},
                                                 {"places", listed},
                                                 {"rows", static_cast<qint64>(all)},
                                                 {"decided", static_cast<qint64>(decided)},
                                                 {"thresholds", m_thresholds.toJson()},
                                                 {"expired_band", bandText}});
    }

    Console& m_console;
    const ReviewArguments& m_given;
    workspace::Workspace m_workspace;
    Ranking m_ranking;
    DecisionLog m_log;
    Thresholds m_thresholds;
};

void runReview(Console& console, const ReviewArguments& given)
{
    console.writesTo(given.out);
    if (!given.showsLog || given.resets || given.target || given.reviewFrom || given.expiredFrom)
        Reviewing(console, given).run();
    if (!given.showsLog)
        return;
    // The log belongs to the dataset, so it requires no run.
    const workspace::Workspace workspace(given.workspace);
    exportLog(DecisionLog(workspace, findReviewedDataset(workspace, given)), given.out);
    console.showResult(Tr::tr("Wrote the log of decisions."), {{"out", given.out}});
}

std::map<std::string, std::pair<Verdict, Reason>> verdictWords()
{
    std::map<std::string, std::pair<Verdict, Reason>> words{{"expired", {Verdict::Expired, Reason::None}},
                                                            {"open", {Verdict::Open, Reason::None}},
                                                            {"unsure", {Verdict::Unsure, Reason::None}},
                                                            {"undecided", {}}};
    for (std::size_t reason = 1; reason < reasonNames.size(); ++reason)
        words[reasonNames.at(reason)] = {Verdict::Expired, static_cast<Reason>(reason)};
    return words;
}

} // namespace

void addReview(CLI::App& program, Console& console)
{
    const Command<ReviewArguments> command(program, "review",
                                           Tr::tr("List flagged places, decide on them, and share the work."),
                                           [&](ReviewArguments& given) { runReview(console, given); });
    std::map<std::string, View> views;
    for (const char* name : viewNames)
        views[name] = valueNamed<View>(viewNames, name);
    command.workspace(command->workspace);
    CLI::Option* dataset = command.dataset(command->dataset);
    command.option("--run", command->run, Tr::tr("A run of places; the dataset's chosen one by default."))
        ->excludes(dataset);
    command.choice("--show", command->selection.view, views, Tr::tr("Which places; the queue by default."));
    command.option("--search", command->selection.search, Tr::tr("Words in the id, the name or the category."));
    command.option("--category", command->selection.category, Tr::tr("Only this category."));
    command.option("--limit", command->limit, Tr::tr("Only the first so many."))->check(CLI::PositiveNumber);
    CLI::Option* out =
        command.out(command->out)
            ->description(help(Tr::tr("A .csv, .xlsx, .parquet or .geojson file, or - for CSV on standard output.")));
    CLI::Option* log = command.flag("--log", command->showsLog, Tr::tr("Write every entry of the log."))->needs(out);

    CLI::Option* ids = command.option("--place", command->ids, Tr::tr("A place to decide on; give it again for more."));
    CLI::Option* decide =
        command
            .choice("--decide", command->verdict, verdictWords(), Tr::tr("What you found; undecided takes it back."))
            ->needs(ids)
            ->excludes(out);
    ids->type_name("ID")->needs(decide);
    command.option("--note", command->note, Tr::tr("A note on the decision."))->needs(decide);
    command.option("--reviewer", command->reviewer, Tr::tr("Who decided; your account's name by default."));

    command.option("--hand-over", command->colleague, Tr::tr("Write a batch for a colleague; it leaves your queue."))
        ->type_name("NAME")
        ->needs(out)
        ->excludes(log);
    CLI::Option* merge = command.option("--merge", command->merged, Tr::tr("Take in a colleague's decisions."))
                             ->type_name("FILE")
                             ->excludes(out, decide);
    command.option("--encoding", command->encoding, Tr::tr("That file's encoding, if not UTF-8."))->needs(merge);
    command
        .choice("--conflicts", command->takesTheirs, std::map<std::string, bool>{{"mine", false}, {"theirs", true}},
                Tr::tr("Whose decision stands where they differ; yours by default."))
        ->needs(merge);

    command.option("--review-from", command->reviewFrom, Tr::tr("Move the start of the review band."))
        ->check(CLI::Range(0.0, 1.0));
    command.option("--expired-from", command->expiredFrom, Tr::tr("Move the start of the expired band; 2 empties it."))
        ->check(CLI::Range(0.0, Thresholds::never));
    command
        .option("--target", command->target, Tr::tr("Set the dataset's target precision, and both thresholds from it."))
        ->check(CLI::Range(Thresholds::minTarget, Thresholds::maxTarget));
    command.flag("--reset-thresholds", command->resets, Tr::tr("Go back to the run's own."));
}

} // namespace lifelens::app
