#include "core/places/exchange.h"

#include "core/files.h"
#include "core/json.h"
#include "core/tables/export.h"
#include "core/tables/frame_builder.h"
#include "core/tables/importer.h"
#include "core/text.h"

#include <QTemporaryDir>

#include <ranges>

namespace lifelens::places {
namespace {

using tables::ValueType;
using ValueType::Id, ValueType::Label, ValueType::Number, ValueType::Text;

std::vector<tables::Field> withDecisionFields(std::vector<tables::Field> fields)
{
    fields.insert(fields.end(), {{"decision", Label},
                                 {"reason", Label},
                                 {"note", Text},
                                 {"reviewer", Text},
                                 {"decided_at_utc", ValueType::Time},
                                 {"as_of", ValueType::Month},
                                 {"audit", Label}});
    return fields;
}

template <typename... Cells>
void addDecided(tables::FrameBuilder& rows, const Decision& decision, const char* verdict, const Cells&... cells)
{
    rows.addRow(cells..., verdict, reasonNames.at(static_cast<int>(decision.reason)), decision.note, decision.reviewer,
                decision.madeAt, startOf(decision.asOf), decision.isAudit ? "yes" : "no");
}

class GeoJsonExporter : public tables::Exporter {
public:
    explicit GeoJsonExporter(const QString& path) : m_file(path)
    {
        m_file.write(R"({"type":"FeatureCollection","features":[)");
    }

    void write(const tables::Frame& frame) override
    {
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            QJsonObject properties;
            for (const tables::Column& column : frame.columns) {
                const auto* numbers = std::get_if<tables::Numbers>(&column.values);
                properties[toQString(column.field.name)] = column.isMissing(row) ? QJsonValue()
                                                           : numbers             ? QJsonValue((*numbers)[row])
                                                                                 : QJsonValue(column.text(row));
            }
            const QJsonArray point{properties.take("longitude"), properties.take("latitude")};
            const QJsonValue geometry =
                point.contains(QJsonValue()) ? QJsonValue() : QJsonObject{{"type", "Point"}, {"coordinates", point}};
            m_file.write(std::exchange(m_separator, ",\n"));
            m_file.write(jsonText(QJsonObject{{"type", "Feature"}, {"geometry", geometry}, {"properties", properties}})
                             .toStdString());
        }
    }

    void finish() override
    {
        m_file.write("\n]}\n");
        m_file.commit();
    }

private:
    AtomicFile m_file;
    std::string_view m_separator = "\n";
};

void writePlaces(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log,
                 std::span<const Pick> picks, const QString& reviewer, const QString& path)
{
    constexpr std::size_t rowsEach = 50'000;
    const std::vector<tables::Field> rowFields = withDecisionFields({{"place_id", Id},
                                                                     {"name", Text},
                                                                     {"category", Label},
                                                                     {"latitude", Number},
                                                                     {"longitude", Number},
                                                                     {"p_expired", Number},
                                                                     {"band", Label},
                                                                     {"popularity", Number},
                                                                     {"last_active", ValueType::Month}});
    std::vector<tables::Field> fields = rowFields;
    fields.push_back({"band_source", Label});
    const auto exporter = path.endsWith(".geojson", Qt::CaseInsensitive) ? std::make_unique<GeoJsonExporter>(path)
                                                                         : tables::openExporter(path, fields);
    for (std::size_t first = 0; first < picks.size(); first += rowsEach) {
        tables::FrameBuilder rows(rowFields);
        tables::TextsBuilder sources;
        for (const Pick pick : picks.subspan(first, std::min(rowsEach, picks.size() - first))) {
            const Ranking::Entry& entry = ranking[pick.rank];
            const Decision* made = pick.isAudit ? nullptr : log.current(entry.id);
            const auto [band, source] = ranking.assignBand(entry, thresholds, log);
            sources.add(bandSourceNames.at(static_cast<int>(source)));
            addDecided(
                rows,
                made
                    ? *made
                    : Decision{.reviewer = reviewer, .asOf = ranking.findDecisionMonth(entry), .isAudit = pick.isAudit},
                made ? verdictNames.at(static_cast<int>(made->verdict)) : "", entry.id, entry.name, entry.category,
                entry.position.latitude, entry.position.longitude, std::round(1e6 * entry.probability) / 1e6,
                bandNames.at(static_cast<int>(band)), entry.popularity, startOf(entry.lastActive));
        }
        tables::Frame frame = rows.finish();
        frame.columns.push_back({fields.back(), sources.finish()});
        exporter->write(frame);
    }
    exporter->finish();
}

const tables::Kind& decisionsKind()
{
    static const tables::Kind kind = [] {
        const std::vector<tables::Word> reasons{{"closed", {"c", "关闭", "停业"}},
                                                {"demolished", {"d", "拆除"}},
                                                {"moved", {"m", "搬迁"}},
                                                {"renamed", {"r", "更名"}}};
        std::vector<tables::Word> verdicts{{"expired", {"过期"}},
                                           {"open", {"o", "still open", "营业"}},
                                           {"unsure", {"u", "?", "not sure", "不确定"}},
                                           {"undecided", {"handed over"}}};
        verdicts.insert(verdicts.end(), reasons.begin(), reasons.end());
        return tables::Kind{
            "decisions",
            {},
            {*tables::kindNamed("places").role("place_id"),
             {.name = "decision", .type = Label, .words = verdicts, .takesOtherWords = false, .mayBeEmpty = true},
             {.name = "reason", .type = Label, .words = reasons, .takesOtherWords = false},
             {"note", Text},
             {"reviewer", Text},
             // As text, since a spreadsheet's way of writing it is no reason to refuse the decisions.
             {"decided_at_utc", Text},
             {"as_of", ValueType::Month},
             {"audit", Label}},
            {{"place_id"}, {"decision"}},
            {"place_id"}};
    }();
    return kind;
}

tables::Frame readDecisions(const QString& path, const QString& encoding)
{
    const QTemporaryDir folder;
    const tables::Kind& kind = decisionsKind();
    std::vector<tables::Field> fields;
    std::ranges::transform(kind.roles, std::back_inserter(fields), &tables::Role::field);
    if (!folder.isValid())
        fail(Tr::tr("Cannot make a temporary folder: %1").arg(folder.errorString()));
    try {
        const auto plans = tables::planImport({path}, kind, {.encoding = encoding}, {});
        return tables::convertFiles(plans, kind, folder.path(), {}, {}).table.readAll(fields);
    } catch (const Error& error) {
        // The other remedies are options of an import.
        throw Error(error.cause(), error.message(), error.remedy() == Remedy::Encoding ? error.remedy() : Remedy::None);
    }
}

Decision decisionAt(const tables::Frame& frame, std::size_t row, const QString& reviewer, Month usualMonth)
{
    const auto text = [&](const char* role) { return (*frame.values<tables::Texts>(role))[row]; };
    const auto stated = valueNamed<Reason>(reasonNames, text("decision"));
    const auto reason = stated == Reason::None ? valueNamed<Reason>(reasonNames, text("reason")) : stated;
    const bool isExpired = stated != Reason::None || (text("decision").empty() && reason != Reason::None);
    const Verdict verdict = isExpired ? Verdict::Expired : valueNamed<Verdict>(verdictNames, text("decision"));
    const Time madeAt = tables::parseTime(text("decided_at_utc")).time;
    const Month asOf = monthNumber((*frame.values<tables::Times>("as_of"))[row]);
    return {std::string(text("place_id")),
            verdict,
            verdict == Verdict::Expired ? reason : Reason::None,
            toQString(text("note")),
            text("reviewer").empty() ? reviewer : toQString(text("reviewer")),
            madeAt == noTime ? utcNow() : madeAt,
            asOf == noMonth ? usualMonth : asOf,
            labelKey(text("audit")) == "yes"};
}

} // namespace

void exportPlaces(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log,
                  std::span<const Pick> picks, const QString& path)
{
    writePlaces(ranking, thresholds, log, picks, {}, path);
}

void exportLog(const DecisionLog& log, const QString& path)
{
    tables::FrameBuilder rows(withDecisionFields({{"place_id", Id}}));
    for (const Decision& entry : log.byPlace() | std::views::values | std::views::join)
        addDecided(rows, entry, verdictNames.at(static_cast<int>(entry.verdict)), entry.place);
    exportFrame(rows.finish(), path);
}

std::vector<Decision> handOverEntries(const Ranking& ranking, const DecisionLog& log, std::span<const Pick> picks,
                                      const QString& colleague)
{
    std::vector<Decision> entries;
    for (const Pick pick : picks) {
        // An answer stays, so that a second opinion can conflict with it.
        if (const Decision* mine = ranking.standing(ranking[pick.rank], log); !mine || !mine->isAnswer())
            entries.push_back(decisionOn(ranking, log, pick, {.verdict = Verdict::HandedOver, .reviewer = colleague}));
    }
    return entries;
}

void exportBatch(const Ranking& ranking, const Thresholds& thresholds, std::span<const Pick> picks,
                 const QString& colleague, const QString& path)
{
    if (picks.empty())
        refuse(Tr::tr("There is no place to hand over."));
    if (path.endsWith(".geojson", Qt::CaseInsensitive))
        refuse(Tr::tr("A batch must be a table that can come back: .csv, .xlsx or .parquet."));
    writePlaces(ranking, thresholds, {}, picks, colleague, path);
}

QString Merge::summary() const
{
    QString text =
        Tr::tr("New decisions: %1. Already known: %2. Left blank: %3. Conflicts: %4.")
            .arg(countText(std::ssize(added)), countText(known), countText(blank), countText(std::ssize(conflicts)));
    if (!strangers.isEmpty())
        text += u' ' + Tr::tr("Skipped as no place of this run: %1, such as %2.")
                           .arg(countText(strangers.size()), inQuotes(strangers.front()));
    return text;
}

Merge planMerge(const Ranking& ranking, const DecisionLog& log, const QString& path, const QString& reviewer,
                const QString& encoding)
{
    const tables::Frame frame = readDecisions(path, encoding);
    // Of several rows on one place and month, as in an exported log, the last counts.
    std::map<std::pair<std::string, Month>, Decision> rows;
    tsl::robin_map<std::string, const Ranking::Entry*, std::hash<std::string_view>, std::equal_to<void>> entries;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const Decision theirs = decisionAt(frame, row, reviewer, ranking.asOf());
        rows[{theirs.place, theirs.asOf}] = theirs;
        entries[theirs.place] = nullptr;
    }
    for (const Ranking::Entry& entry : ranking.entries()) {
        if (const auto found = entries.find(entry.id); found != entries.end())
            found.value() = &entry;
    }

    Merge merge;
    for (Decision& theirs : rows | std::views::values) {
        const Ranking::Entry* entry = entries.at(theirs.place);
        if (entry && theirs.asOf == ranking.asOf())
            theirs.asOf = ranking.findDecisionMonth(*entry);
        const Decision mine = log.undoing(theirs);
        theirs.isAudit |= mine.isAudit;
        const bool wasMerged = std::ranges::any_of(log.of(theirs.place), [&](const Decision& old) {
            return std::tie(old.verdict, old.reason, old.note, old.reviewer, old.asOf) ==
                   std::tie(theirs.verdict, theirs.reason, theirs.note, theirs.reviewer, theirs.asOf);
        });
        const bool amSure = mine.isAnswer() && mine.verdict != Verdict::Unsure;
        if (!entry)
            merge.strangers += toQString(theirs.place);
        else if (!theirs.isAnswer())
            ++merge.blank;
        else if ((wasMerged && mine.isAnswer()) || (amSure && theirs.verdict == Verdict::Unsure))
            ++merge.known;
        else if (amSure &&
                 (mine.verdict != theirs.verdict || (mine.reason != theirs.reason && mine.reason != Reason::None)))
            merge.conflicts.push_back({mine, theirs, toQString(entry->title())});
        else
            merge.added.push_back(theirs);
    }
    if (std::cmp_equal(merge.strangers.size(), rows.size()))
        refuse(Tr::tr("No id in %1, such as %2, is a place of the run %3.")
                   .arg(QFileInfo(path).fileName(), inQuotes(merge.strangers.front()), inQuotes(ranking.run().name)));
    return merge;
}

} // namespace lifelens::places
