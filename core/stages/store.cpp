#include "core/stages/store.h"

#include "core/stages/declared_answer.h"
#include "core/tables/frame_builder.h"

namespace lifelens::stages {
namespace {

using tables::Frame;
using tables::Numbers;
using tables::Probabilities;
using tables::Texts;
using tables::Times;
using tables::ValueType;

constexpr std::array<std::pair<const char*, tables::Table Store::*>, 5> storeTables{{{"households", &Store::households},
                                                                                     {"tracks", &Store::tracks},
                                                                                     {"months", &Store::months},
                                                                                     {"flows", &Store::flows},
                                                                                     {"cases", &Store::cases}}};

std::string_view storedName(Stage stage, const Stages& stages)
{
    return stage == noStage ? std::string_view() : stages.names()[stage];
}

std::vector<Month> monthColumn(const Frame& frame, const char* name)
{
    std::vector<Month> months(frame.rows());
    std::ranges::transform(*frame.values<Times>(name), months.begin(), monthNumber);
    return months;
}

std::vector<int> wholeColumn(const Frame& frame, const char* name)
{
    const Numbers& numbers = *frame.values<Numbers>(name);
    return {numbers.begin(), numbers.end()};
}

std::vector<Stage> stageColumn(const Frame& frame, const char* name, const Stages& stages)
{
    const Texts& texts = *frame.values<Texts>(name);
    std::vector<Stage> ofWord{noStage};
    for (const std::string& word : texts.words)
        ofWord.push_back(stages.named(word));
    std::vector<Stage> found;
    for (const Code code : texts.codes)
        found.push_back(ofWord[code + 1]);
    return found;
}

/// The last columns of a frame, as pointers to their rows.
std::vector<const float*> lastShares(const Frame& frame, std::size_t count)
{
    std::vector<const float*> columns;
    for (const tables::Column& column : std::span(frame.columns).last(count))
        columns.push_back(std::get<Probabilities>(column.values).data());
    return columns;
}

std::vector<Track> tracksIn(const Frame& frame, const Stages& stages)
{
    const std::vector<Month> opened = monthColumn(frame, "opened");
    const std::vector<Month> moved = monthColumn(frame, "moved");
    const std::vector<Month> born = monthColumn(frame, "born");
    const std::vector<int> counts = wholeColumn(frame, "count");
    const std::vector<int> tentative = wholeColumn(frame, "tentative");
    const std::vector<const float*> cells = lastShares(frame, stages.span() + 1);
    std::vector<Track> tracks;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        tracks.push_back({Ages(cells.size()), opened[row], moved[row], born[row], counts[row], tentative[row] != 0});
        std::ranges::transform(cells, tracks.back().ages.begin(), [&](const float* column) { return column[row]; });
    }
    return tracks;
}

} // namespace

Store Store::of(const workspace::Workspace& workspace, const runs::Run& run)
{
    Store store;
    for (const auto& [name, table] : storeTables)
        store.*table = sideTableOf(workspace, run, name);
    return store;
}

std::map<QString, tables::Table> Store::byName() const
{
    std::map<QString, tables::Table> named;
    for (const auto& [name, table] : storeTables)
        named[name] = this->*table;
    return named;
}

tables::Frame householdsFrame(std::span<const Stored> households, const Stages& stages)
{
    tables::FrameBuilder rows({{"user_id", ValueType::Id},
                               {"first_month", ValueType::Month},
                               {"last_related", ValueType::Month},
                               {"related_months", ValueType::Number},
                               {"corrected", ValueType::Month},
                               {"declared", ValueType::Number},
                               {"tracks", ValueType::Number},
                               {"stage", ValueType::Label},
                               {"probability", ValueType::Number},
                               {"children", ValueType::Number},
                               {sourceColumn, ValueType::Label},
                               {declaredBirthsColumn, ValueType::Text}});
    for (const auto& [id, firstMonth, state, stage, probability, children, source] : households)
        rows.addRow(id, startOf(firstMonth), startOf(state.lastRelated), state.relatedMonths, startOf(state.corrected),
                    state.isAlwaysKnown, state.tracks.size(), storedName(stage, stages), probability, children,
                    getSourceName(source), formatBirths(state.declaredBirths));
    return rows.finish();
}

tables::Frame tracksFrame(std::span<const Stored> households, const Stages& stages)
{
    tables::FrameBuilder rows({{"opened", ValueType::Month},
                               {"moved", ValueType::Month},
                               {"born", ValueType::Month},
                               {"count", ValueType::Number},
                               {"tentative", ValueType::Number}});
    std::vector<const Track*> tracks;
    for (const Stored& household : households) {
        for (const Track& track : household.state.tracks) {
            rows.addRow(startOf(track.opened), startOf(track.moved), startOf(track.born), track.count,
                        track.isTentative);
            tracks.push_back(&track);
        }
    }
    Frame frame = rows.finish();
    std::vector<Probabilities> cells(stages.span() + 1, Probabilities(tracks.size()));
    for (std::size_t row = 0; row < tracks.size(); ++row) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            cells[cell][row] = tracks[row]->ages[cell];
    }
    for (int cell = 0; cell <= stages.span(); ++cell)
        frame.columns.push_back(
            {{"age_" + std::to_string(stages.firstAge() + cell), ValueType::Probability}, std::move(cells[cell])});
    return frame;
}

std::vector<Stored> Store::readHouseholds(std::size_t bucket, const Stages& stages, Tracks wanted) const
{
    const Frame frame = households.readPart(bucket, households.fields);
    const Texts& ids = *frame.values<Texts>("user_id");
    const std::vector<Month> first = monthColumn(frame, "first_month");
    const std::vector<Month> lastRelated = monthColumn(frame, "last_related");
    const std::vector<int> related = wholeColumn(frame, "related_months");
    const std::vector<Month> corrections = monthColumn(frame, "corrected");
    const std::vector<int> declared = wholeColumn(frame, "declared");
    const std::vector<int> trackCounts = wholeColumn(frame, "tracks");
    const std::vector<Stage> shown = stageColumn(frame, "stage", stages);
    const Numbers& probabilities = *frame.values<Numbers>("probability");
    const std::vector<int> children = wholeColumn(frame, "children");
    // A format 1 run has neither.
    const auto* sources = frame.values<Texts>(sourceColumn);
    const auto* births = frame.values<Texts>(declaredBirthsColumn);
    std::vector<std::vector<Birth>> birthsByCode(1);
    if (births)
        std::ranges::transform(births->words, std::back_inserter(birthsByCode), parseBirths);

    std::vector<Track> all =
        wanted == Tracks::With ? tracksIn(tracks.readPart(bucket, tracks.fields), stages) : std::vector<Track>();
    auto next = std::make_move_iterator(all.begin());
    std::vector<Stored> read;
    read.reserve(frame.rows());
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const auto own = std::exchange(next, next + (wanted == Tracks::With ? trackCounts[row] : 0));
        read.push_back(
            {std::string(ids[row]), first[row],
             Household{std::vector<Track>(own, next), lastRelated[row], static_cast<std::uint32_t>(related[row]),
                       corrections[row], declared[row] != 0, birthsByCode[births ? births->codes[row] + 1 : 0]},
             shown[row], static_cast<float>(probabilities[row]), children[row],
             sources && (*sources)[row] == getSourceName(Source::Declared) ? Source::Declared : Source::Model});
    }
    return read;
}

std::map<std::string, std::vector<Evidence>, std::less<>> Store::readMonths(std::size_t bucket, const Stages& stages,
                                                                            std::string_view only) const
{
    std::map<std::string, std::vector<Evidence>, std::less<>> found;
    for (std::size_t part = bucket; part < months.parts.size(); part += buckets()) {
        const Frame frame = months.readPart(part, months.fields);
        const Texts& ids = *frame.values<Texts>("user_id");
        const std::vector<Month> when = monthColumn(frame, "month");
        const std::vector<const float*> shares = lastShares(frame, stages.size());
        std::vector<Evidence>* own = nullptr;
        for (std::size_t row = 0; row < when.size(); ++row) {
            if (row == 0 || ids.codes[row] != ids.codes[row - 1])
                own = only.empty() || ids[row] == only ? &found[std::string(ids[row])] : nullptr;
            if (own)
                std::ranges::transform(shares, own->emplace_back(Evidence{when[row]}).shares.begin(),
                                       [&](const float* column) { return column[row]; });
        }
    }
    return found;
}

tables::Frame flowsFrame(const Flows& flows, const Stages& stages)
{
    tables::FrameBuilder rows({{"month", ValueType::Month},
                               {"from", ValueType::Label},
                               {"to", ValueType::Label},
                               {"households", ValueType::Number}});
    for (const auto& [flow, households] : flows)
        rows.addRow(startOf(flow.month), storedName(flow.from, stages), storedName(flow.to, stages), households);
    return rows.finish();
}

Flows Store::readFlows(const Stages& stages) const
{
    const Frame frame = flows.readAll();
    const std::vector<Month> when = monthColumn(frame, "month");
    const std::vector<Stage> from = stageColumn(frame, "from", stages);
    const std::vector<Stage> to = stageColumn(frame, "to", stages);
    const std::vector<int> counts = wholeColumn(frame, "households");
    Flows read;
    for (std::size_t row = 0; row < when.size(); ++row)
        read[{when[row], from[row], to[row]}] = counts[row];
    return read;
}

MonthRows::MonthRows(const Stages& stages, const std::string& prefix)
    : m_fields(stages.shareFields(prefix)), m_shares(stages.size())
{
}

void MonthRows::add(std::string_view household, Month month, const Shares& shares)
{
    if (m_households.words.empty() || m_households.words.back() != household)
        m_households.words.emplace_back(household);
    m_households.codes.push_back(static_cast<Code>(m_households.words.size()) - 1);
    m_months.push_back(startOf(month));
    for (std::size_t stage = 0; stage < m_shares.size(); ++stage)
        m_shares[stage].push_back(shares[stage]);
}

tables::Frame MonthRows::take()
{
    Frame frame;
    frame.columns.push_back({{"user_id", ValueType::Id}, std::exchange(m_households, {})});
    frame.columns.push_back({{"month", ValueType::Month}, std::exchange(m_months, {})});
    for (std::size_t stage = 0; stage < m_shares.size(); ++stage)
        frame.columns.push_back({m_fields[stage], std::exchange(m_shares[stage], {})});
    return frame;
}

} // namespace lifelens::stages
