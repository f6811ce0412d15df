#include "core/reports/report_store.h"

#include "core/json.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/text.h"
#include "core/workspace/snapshots.h"

#include <nlohmann/json.hpp>

// A report is stored as CBOR, which unlike JSON has NaN. The names of the members below are part of the workspace's
// format: a member may be added, but not renamed.
NLOHMANN_JSON_NAMESPACE_BEGIN

template <>
struct adl_serializer<QString> {
    static void to_json(json& stored, const QString& text) { stored = text.toStdString(); }
    static void from_json(const json& stored, QString& text) { text = QString::fromStdString(stored); }
};

template <>
struct adl_serializer<lifelens::Day> {
    static void to_json(json& stored, lifelens::Day day) { stored = day.time_since_epoch().count(); }
    static void from_json(const json& stored, lifelens::Day& day)
    {
        day = lifelens::Day(std::chrono::days(stored.get<int>()));
    }
};

template <>
struct adl_serializer<lifelens::cube::SavedView> {
    static void to_json(json& stored, const lifelens::cube::SavedView& view)
    {
        stored = lifelens::jsonText(view.toJson());
    }
    static void from_json(const json& stored, lifelens::cube::SavedView& view)
    {
        view = lifelens::cube::SavedView::fromJson(lifelens::parseJson(stored.get<QString>()).object());
    }
};

template <typename Value>
struct adl_serializer<std::optional<Value>> {
    static void to_json(json& stored, const std::optional<Value>& value) { stored = value ? json(*value) : json(); }
    static void from_json(const json& stored, std::optional<Value>& value)
    {
        Value read{};
        if (!stored.is_null())
            adl_serializer<Value>::from_json(stored, read);
        value = stored.is_null() ? std::nullopt : std::optional(std::move(read));
    }
};

NLOHMANN_JSON_NAMESPACE_END

// NOLINTBEGIN(readability-identifier-naming): the library's macros name things in its own way.
#define STORED NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

namespace lifelens {
STORED(Coordinates, latitude, longitude)
namespace places {
STORED(Thresholds, review, expired, target)
}
namespace quotas {
STORED(Kld, value, low, high, noiseFloor, orders)
}
namespace charts {
STORED(Series, name, colour, values, counts, lows, highs, isChosen, keys, notes)
STORED(Key, name, colour)
STORED(Marker, first, last, name, colour)
STORED(MapFrame, x, y, width)
STORED(Chart, type, title, subtitle, categoryTitle, valueTitle, unit, categories, series, chosen, hexagons, scaleTop,
       diverges, isHorizontal, noData, keys, markers, pin, marked, countTitle, startsAtZero, source, frame)
STORED(Cell, text, number, unit, day)
STORED(Sheet, title, subtitle, rows, noData, source)
} // namespace charts
} // namespace lifelens

NLOHMANN_JSON_NAMESPACE_BEGIN

template <>
struct adl_serializer<lifelens::reports::Exhibit> {
    static void to_json(json& stored, const lifelens::reports::Exhibit& exhibit)
    {
        std::visit([&](const auto& kept) { stored = kept; }, exhibit);
    }
    static void from_json(const json& stored, lifelens::reports::Exhibit& exhibit)
    {
        if (stored.contains("series"))
            exhibit = stored.get<lifelens::charts::Chart>();
        else
            exhibit = stored.get<lifelens::charts::Sheet>();
    }
};

NLOHMANN_JSON_NAMESPACE_END

namespace lifelens::reports {

STORED(Recipe, exhibit, dataset, runs, view, choices, frame, snapshot)
STORED(NamedCount, name, count)
STORED(Standing::Week, first, last, orders, variances, userCount)
STORED(Standing::Population, month, households, arrived, moved, left, mostFrom, mostTo, most)
STORED(Standing::Turnover, flagged, cleared, flaggedNames, clearedNames)
STORED(Standing::Flagging, thresholds, places, flagged, turnover)
STORED(Standing, study, origin, versions, week, kld, population, flagging)
STORED(Item, recipe, title, caption, kept)
STORED(Report, opensWithFindings, items, standings, day, earlier, earlierDay)
#undef STORED
// NOLINTEND(readability-identifier-naming)

namespace {

/// Empty if there is no such report.
QByteArray storedReport(const workspace::Workspace& workspace, const QString& name)
{
    return workspace.database().scalar("SELECT content FROM reports WHERE name = ?", {name.trimmed()}).toByteArray();
}

Report reportFrom(const workspace::Workspace& workspace, const QByteArray& content, const QString& name)
{
    Report report = content.isEmpty() ? Report{.day = toDay(QDate::currentDate())}
                                      : nlohmann::json::from_cbor(content.begin(), content.end()).get<Report>();
    report.name = name.trimmed();
    // The items of a format 1 report name no snapshot; the migration linked the report to one of each dataset.
    for (Item& item : report.items) {
        if (item.recipe.snapshot == 0 && !item.kept)
            item.recipe.snapshot =
                workspace.database()
                    .scalar("SELECT snapshot_id FROM report_snapshots JOIN reports ON reports.id = report_id "
                            "JOIN snapshots ON snapshots.id = snapshot_id WHERE name = ? AND dataset_id = ?",
                            {report.name, item.recipe.dataset})
                    .toLongLong();
    }
    return report;
}

[[noreturn]] void refuseUnknownReport(const QString& name)
{
    refuse(Tr::tr("There is no report %1 in this workspace.").arg(inQuotes(name)));
}

/// Gives the items that lack a snapshot one of their dataset as it is now. Call it within Workspace::change().
void insertReport(const workspace::Workspace& workspace, Report report)
{
    const QString name = workspace::checkedName(report.name);
    if (!storedReport(workspace, name).isEmpty())
        refuse(Tr::tr("There is already a report %1; choose another name.").arg(inQuotes(name)));
    for (Item& item : report.items) {
        if (item.recipe.snapshot == 0 && !item.kept)
            item.recipe.snapshot = createSnapshot(workspace, item.recipe.dataset);
    }
    std::string content;
    nlohmann::json::to_cbor(report, content);
    const qint64 id = workspace.database().insert("INSERT INTO reports (name, content) VALUES (?, ?)",
                                                  {name, QByteArray::fromStdString(content)});
    for (const Item& item : report.items)
        workspace.database().run("INSERT INTO report_snapshots SELECT ?, id FROM snapshots WHERE id = ?",
                                 {id, item.recipe.snapshot});
}

} // namespace

QStringList reportNames(const workspace::Workspace& workspace)
{
    return workspace.database().texts("SELECT name FROM reports ORDER BY id DESC");
}

Report loadReport(const workspace::Workspace& workspace, const QString& name)
{
    const QByteArray content = storedReport(workspace, name);
    if (content.isEmpty())
        refuseUnknownReport(name);
    return reportFrom(workspace, content, name);
}

void addReport(Library& library, Report report, const QString& name)
{
    if (std::exchange(report.name, name).isEmpty()) {
        std::erase_if(report.items, [&](Item& item) {
            bool hasData = false;
            unlessRefused([&] {
                const Exhibit exhibit = makeExhibit(library, item.recipe);
                item.title = titleOf(exhibit);
                hasData = !isEmpty(exhibit);
            });
            return !hasData;
        });
    }
    completeStandings(library, report);
    library.workspace().change([&] { insertReport(library.workspace(), report); });
}

void changeReport(Library& library, const QString& name, const std::function<void(Report&)>& change)
{
    const workspace::Workspace& workspace = library.workspace();
    // Standings can take seconds, which is too long to hold the write lock for.
    for (bool isSaved = false; !isSaved;) {
        const QByteArray before = storedReport(workspace, name);
        Report report = reportFrom(workspace, before, name);
        change(report);
        completeStandings(library, report);
        workspace.change([&] {
            isSaved = storedReport(workspace, name) == before;
            if (!isSaved)
                return;
            workspace.database().run("DELETE FROM reports WHERE name = ?", {name.trimmed()});
            insertReport(workspace, report);
        });
    }
}

void deleteReport(const workspace::Workspace& workspace, const QString& name)
{
    workspace.changeUsingReserve([&] {
        if (workspace.database().run("DELETE FROM reports WHERE name = ?", {name.trimmed()}).numRowsAffected() == 0)
            refuseUnknownReport(name);
    });
}

} // namespace lifelens::reports
