#include "core/tables/importer.h"

#include "core/parallel.h"
#include "core/tables/advice.h"
#include "core/tables/behaviours.h"
#include "core/tables/import_notes.h"
#include "core/tables/spellings.h"
#include "core/tables/survey.h"
#include "core/tables/zones.h"
#include "core/text.h"

#include <QFile>

#include <algorithm>
#include <atomic>
#include <ranges>

namespace lifelens::tables {
namespace {

constexpr std::size_t partBytes = 24U << 20U;
constexpr std::size_t previewBytes = 1U << 20U;
constexpr std::size_t rejectsShown = 5;

void checkTimeOptions(const ImportOptions& options)
{
    if (!options.dateFormat.isEmpty())
        DateFormat{options.dateFormat};
    for (const QString& zone : {options.timeZone, options.sourceZone}) {
        if (!zone.isEmpty())
            checkZone(zone);
    }
}

/// The roles in their declared order, and then the attributes.
std::vector<Field> fieldsOf(std::span<const FilePlan> plans, const Kind& kind)
{
    Table all;
    for (const FilePlan& plan : plans)
        all.addFields(plan.mapping.fields());
    std::ranges::stable_sort(all.fields, {}, [&](const Field& field) {
        return std::ranges::find(kind.roles, field.name, &Role::name) - kind.roles.begin();
    });
    return all.fields;
}

/// A file's convention that only its other values can settle.
struct UndecidedFile : std::exception {
    UndecidedFile(Undecided::Topic undecidedTopic, std::size_t file) : topic(undecidedTopic), index(file) {}
    Undecided::Topic topic;
    std::size_t index;
};

/// Converts files slice by slice, and starts a file again once its conventions are settled.
class Conversion {
public:
    Conversion(std::span<const FilePlan> plans, QString directory, Spellings spellings, Progress progress)
        : m_plans(plans),
          m_directory(std::move(directory)),
          m_spellings(std::move(spellings)),
          m_progress(std::move(progress)),
          m_readerNotes(plans.size())
    {
        for (const FilePlan& plan : plans) {
            m_conventions.push_back(plan.options.conventions);
            m_totalBytes += static_cast<double>(plan.source.bytes);
        }
    }

    Imported run()
    {
        while (true) {
            try {
                pipeline([this] { return nextItem(); });
                return collect();
            } catch (const UndecidedFile& undecided) {
                settle(undecided.topic, m_plans, undecided.index, m_conventions[undecided.index], m_progress);
                restartAt(undecided.index);
            }
        }
    }

private:
    /// What became of one slice.
    struct Piece {
        std::size_t file = 0;
        std::size_t rowCount = 0;
        RejectTally tally;
        std::vector<Reject> firstRejects;
        std::optional<Part> rows;
        std::optional<Part> rejects;
    };

    std::optional<PipelineItem> nextItem()
    {
        for (; m_file < m_plans.size(); ++m_file, m_reader.reset()) {
            const FilePlan& plan = m_plans[m_file];
            if (!m_reader)
                m_reader = plan.open();
            double done = m_reader->fractionRead() * static_cast<double>(plan.source.bytes);
            for (const FilePlan& earlier : m_plans.first(m_file))
                done += static_cast<double>(earlier.source.bytes);
            m_progress.report(done / m_totalBytes);
            if (auto slice = m_reader->next(partBytes, plan.markColumnsToRead()))
                return itemFor(std::move(*slice), m_pieces.emplace_back(Piece{m_file}));
            m_readerNotes[m_file] = m_reader->getNotes();
        }
        return std::nullopt;
    }

    PipelineItem itemFor(Slice slice, Piece& piece)
    {
        const FilePlan& plan = m_plans[piece.file];
        auto rows = std::make_shared<ConvertedRows>();
        auto convert = [this, &plan, &piece, rows, reader = m_reader, slice = std::move(slice)] {
            try {
                *rows = plan.convert(slice, m_conventions[piece.file]);
            } catch (const Undecided& undecided) {
                throw UndecidedFile(undecided.topic, piece.file);
            }
        };
        const auto write = [this, &plan, &piece, rows] {
            piece.rowCount = rows->frame.rows() + rows->rejects.size();
            piece.tally.addRejects(rows->rejects);
            std::ranges::copy(rows->rejects | std::views::take(rejectsShown), std::back_inserter(piece.firstRejects));
            if (!rows->rejects.empty() && !plan.options.skipBadRows)
                m_firstDoomedFile = std::min<std::size_t>(m_firstDoomedFile, piece.file);
            // Once the import is bound to stop, the rest is read only to count its bad rows.
            if (m_firstDoomedFile <= piece.file)
                return;
            if (rows->frame.rows() > 0)
                piece.rows = writeImportedPart(m_directory, rows->frame, plan.hashes.origin);
            if (!rows->rejects.empty())
                piece.rejects = writePart(m_directory, rejectsFrame(rows->rejects));
        };
        return {std::move(convert), [this, rows] { m_spellings.unify(rows->frame); }, write};
    }

    void restartAt(std::size_t file)
    {
        for (; !m_pieces.empty() && m_pieces.back().file >= file; m_pieces.pop_back()) {
            for (const std::optional<Part>& part : {m_pieces.back().rows, m_pieces.back().rejects}) {
                if (part)
                    QFile::remove(part->path);
            }
        }
        if (m_firstDoomedFile >= file)
            m_firstDoomedFile = SIZE_MAX;
        m_file = file;
        m_reader.reset();
    }

    /// Refuses the import if it has bad rows that are not to be skipped, or no good one. Otherwise returns the advice
    /// about the skipped ones, if there is any.
    std::optional<Error> checkRejects() const
    {
        RejectTally tally;
        std::int64_t rowCount = 0;
        QStringList examples;
        const FilePlan* faultyPlan = &m_plans.front();
        for (const Piece& piece : m_pieces) {
            tally.merge(piece.tally);
            rowCount += static_cast<std::int64_t>(piece.rowCount);
            if (examples.isEmpty() && !piece.firstRejects.empty())
                faultyPlan = &m_plans[piece.file];
            for (const Reject& reject : piece.firstRejects)
                examples += reject.describe();
        }
        if (rowCount == 0)
            refuse(Tr::tr("%1 has no rows under its header.").arg(m_plans.front().head.fileName));
        const std::int64_t rejectCount = tally.getRejectCount();
        std::optional<Error> advice = tally.findAdvice(*faultyPlan, rowCount);
        const bool skipsBadRows = m_plans.front().options.skipBadRows;
        if (rejectCount == 0 || (skipsBadRows && rejectCount < rowCount))
            return advice;
        QString message = skipsBadRows ? Tr::tr("Every row is bad, so nothing was imported.")
                          : rejectCount == 1
                              ? Tr::tr("One row is bad, so nothing was imported.")
                              : Tr::tr("%1 rows are bad, so nothing was imported.").arg(countText(rejectCount));
        if (advice)
            message += u' ' + advice->message();
        const Remedy lastResort = rejectCount < rowCount ? Remedy::SkipBadRows : Remedy::None;
        throw Error(Error::Cause::Input, message + "\n  " + examples.mid(0, rejectsShown).join("\n  "),
                    advice ? advice->remedy() : lastResort, advice ? advice->choices() : QStringList());
    }

    Imported collect() const
    {
        const std::optional<Error> advice = checkRejects();
        Imported imported{{}, {rejectsFrame({}).fields()}};
        imported.exports.resize(m_plans.back().source.exportIndex + 1);
        std::map<QString, Profile> byFile;
        for (const Piece& piece : m_pieces) {
            const Source& source = m_plans[piece.file].source;
            if (piece.rows) {
                imported.table.parts.push_back(*piece.rows);
                imported.exports[source.exportIndex].parts.push_back(*piece.rows);
                // One partition may well hold only the rows of midnight.
                byFile[source.partitionValues.empty() ? source.name() : Tr::tr("the folder")].merge(
                    piece.rows->profile);
            }
            if (piece.rejects)
                imported.rejects.parts.push_back(*piece.rejects);
        }
        checkHoursAgree(byFile);
        for (std::size_t file = 0; file < m_plans.size(); ++file)
            imported.notes << m_readerNotes[file] << describeConventions(m_plans[file], m_conventions[file]);
        imported.notes += describeMappings(m_plans);

        if (advice)
            imported.notes += formatWithOptions(*advice);
        return imported;
    }

    std::span<const FilePlan> m_plans;
    QString m_directory;
    Spellings m_spellings;
    Progress m_progress;
    std::vector<QStringList> m_readerNotes;
    std::vector<Conventions> m_conventions;
    double m_totalBytes = 0;
    std::size_t m_file = 0;
    std::shared_ptr<Reader> m_reader;
    std::deque<Piece> m_pieces;
    std::atomic<std::size_t> m_firstDoomedFile = SIZE_MAX;
};

} // namespace

std::vector<FilePlan> planImport(const QStringList& paths, const Kind& kind, const ImportOptions& options,
                                 const Recall& recall)
{
    checkTimeOptions(options);
    std::vector<FilePlan> plans;
    std::vector<Head> heads;
    for (const Source& source : findSources(paths)) {
        plans.push_back(planFile(source, kind, options, recall, false));
        // Thousands of files must not each keep hundreds of rows.
        constexpr std::ptrdiff_t keptRowCount = 24;
        for (auto& column : plans.back().head.columns)
            column = {column.begin(), column.begin() + std::min(std::ssize(column), keptRowCount)};
        heads.push_back({plans.back().head.fileName, plans.back().head.header});
    }
    markDateColumns(plans);
    checkOptions(kind, heads, options);
    for (const FilePlan& plan : plans) {
        if (plan.mapping.question)
            throw Error(*plan.mapping.question);
    }
    return plans;
}

void enableSourceHashes(std::span<FilePlan> plans, const Kind& kind)
{
    for (FilePlan& plan : plans)
        plan.hashes = planSourceHashes(kind, plan.source, plan.head, plan.mapping, plan.options);
}

Imported convertFiles(std::span<const FilePlan> plans, const Kind& kind, const QString& directory, const Table& base,
                      const Progress& progress)
{
    Imported imported = Conversion(plans, directory, Spellings(base), progress).run();
    imported.table.fields = fieldsOf(plans, kind);
    for (Table& exported : imported.exports)
        exported.fields = imported.table.fields;
    if (kind.isLog) {
        imported.notes += describeStatuses(countWords(imported.table, "status").words.words());
        if (const std::optional<Error> question =
                askAboutBehaviours(countWords(imported.table, "behaviour").words.words()))
            imported.notes += formatWithOptions(*question);
    }
    imported.notes.removeDuplicates();
    return imported;
}

void checkHoursAgree(const std::map<QString, Profile>& sources)
{
    constexpr std::int64_t tooManyToBeChance = 24;
    const auto timed = std::ranges::find_if(sources, [](const auto& source) { return source.second.hasHours; });
    for (const auto& [name, profile] : sources) {
        if (timed != sources.end() && !profile.hasHours && profile.rows >= tooManyToBeChance)
            refuse(Tr::tr("There are times of day in %1 and only dates in %2, so they cannot be joined.")
                       .arg(timed->first, name));
    }
}

Preview previewFile(const QString& path, const Kind& kind, const ImportOptions& options, const Recall& recall,
                    bool headOnly)
{
    Preview preview;
    try {
        preview.plan = planFile(findSources({path}).front(), kind, options, recall, headOnly);
        markDateColumns(std::span(&preview.plan, 1));
        const FilePlan& plan = preview.plan;
        checkTimeOptions(options);
        if (plan.mapping.question)
            throw Error(*plan.mapping.question);
        const auto reader = plan.open();
        const auto slice = reader->next(previewBytes, plan.wanted());
        Conventions conventions = plan.options.conventions;
        while (slice) {
            try {
                preview.rows = plan.convert(*slice, conventions);
                break;
            } catch (const Undecided& undecided) {
                settle(undecided.topic, std::span(&plan, 1), 0, conventions, {});
            }
        }
        Spellings().unify(preview.rows.frame);
        preview.notes << reader->getNotes() << describeConventions(plan, conventions);
        RejectTally tally;
        tally.addRejects(preview.rows.rejects);
        preview.advice = tally.findAdvice(plan, std::ssize(preview.rows.rejects) +
                                                    static_cast<std::int64_t>(preview.rows.frame.rows()));
        if (const auto* behaviours = preview.rows.frame.values<Texts>("behaviour"); behaviours && !preview.advice)
            preview.advice = askAboutBehaviours(behaviours->words);
        if (const auto* statuses = preview.rows.frame.values<Texts>("status"); statuses && kind.isLog)
            preview.notes += describeStatuses(statuses->words);
    } catch (const Error& error) {
        preview.question = error;
    }
    return preview;
}

} // namespace lifelens::tables
