#include "core/cube/cube_store.h"

#include "core/files.h"
#include "core/json.h"
#include "core/needs/real_orders.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <QFile>

namespace lifelens::cube {
namespace {

Cube cubeOfRun(const tables::Table& predictions, const runs::Run& run, const Progress& progress)
{
    std::vector<tables::Field> fields = predictions.fields;
    std::erase_if(fields, [](const tables::Field& field) {
        return field.name == "venue_id" || field.name == "way_delivery" || field.name == "first_purchase" ||
               field.name == "likeliest_new_need";
    });
    Cube cube = makeCube(jsonStrings(run.details["needs"]), predictions.parts.size(), [&](std::size_t part) {
        progress.report(part, predictions.parts.size());
        return predictions.readPart(part, fields);
    });
    cube.excluded = needs::ExcludedRows::fromRun(run, predictions.rows());
    return cube;
}

Cube cubeOfOrders(const workspace::Dataset& dataset, const QString& scratchFolder, const Progress& progress)
{
    const needs::RealOrders orders(dataset, scratchFolder, progress.stage(0, 0.7));
    Cube cube = makeCube(orders.taxonomy().needs(), orders.pieces(), [&](std::size_t piece) {
        progress.stage(0.7, 1).report(piece, orders.pieces());
        return orders.read(piece);
    });
    cube.excluded = orders.getExcludedRows();
    return cube;
}

std::string_view columnBytes(const std::vector<std::uint16_t>& values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(std::uint16_t)};
}

/// A line of JSON, and then the columns as they lie in memory, each with its hash in that line.
void writeCube(const Cube& cube, const QString& path)
{
    const auto describe = [](const std::vector<std::uint16_t>& values) {
        return QJsonObject{{"size", static_cast<qint64>(values.size())},
                           {"hash", QString::number(stableHash(columnBytes(values)))}};
    };
    QJsonArray dimensions;
    for (const Dimension& each : cube.dimensions)
        dimensions +=
            QJsonArray{toQString(each.name), jsonArray(each.labels), describe(each.bins), each.exceedsMaxBins};
    AtomicFile file(path);
    file.write(jsonText(QJsonArray{dimensions, describe(cube.probabilities), cube.hasHours, describe(cube.userHashes),
                                   static_cast<qint64>(cube.excluded.purchasesWithoutNeed),
                                   static_cast<qint64>(cube.excluded.strayDates)})
                   .toStdString() +
               '\n');
    for (const Dimension& each : cube.dimensions)
        file.write(columnBytes(each.bins));
    file.write(columnBytes(cube.probabilities));
    file.write(columnBytes(cube.userHashes));
    file.commit();
}

/// None if the file is missing or damaged.
std::optional<Cube> readCube(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const auto readColumn = [&](const QJsonValue& described, std::vector<std::uint16_t>& values) {
        values.resize(std::clamp<qint64>(described["size"].toInteger(), 0, file.size() / 2));
        file.read(reinterpret_cast<char*>(values.data()), std::ssize(columnBytes(values)));
        return QString::number(stableHash(columnBytes(values))) == described["hash"].toString();
    };
    const QJsonDocument head = QJsonDocument::fromJson(file.readLine());
    Cube cube{.excluded = {head[4].toInteger(), head[5].toInteger()}, .hasHours = head[2].toBool()};
    for (const QJsonValue described : head[0].toArray()) {
        cube.dimensions.push_back(
            {described[0].toString().toStdString(), jsonStrings(described[1]), {}, described[3].toBool()});
        if (!readColumn(described[2], cube.dimensions.back().bins))
            return std::nullopt;
    }
    if (!readColumn(head[1], cube.probabilities) || !readColumn(head[3], cube.userHashes))
        return std::nullopt;
    cube.readLabels();
    return cube;
}

} // namespace

std::shared_ptr<const Cube> CubeStore::load(const workspace::Workspace& workspace, const Source& source,
                                            const Progress& progress)
{
    const workspace::Dataset& dataset = source.dataset;
    const std::optional<runs::Run>& run = source.run;
    const tables::Table predictions = run ? workspace.loadTable(run->predictionsId) : tables::Table();
    // Two runs may have the same predictions, and differ in the rows that they left out.
    QString sources =
        LIFELENS_VERSION + predictions.digest() + (run ? jsonText(run->details["validation"].toArray()) : QString());
    for (const std::string& kind : runs::studyNamed("needs").kinds) {
        if (!run && dataset.table(kind))
            sources += toQString(kind) + dataset.table(kind)->digest();
    }
    const QString folder = workspace.absolute("cache");
    const QString path = QString("%1/cube-%2").arg(folder, QString::number(stableHash(sources.toStdString()), 16));

    const std::scoped_lock lock(m_mutex);
    if (path == m_path)
        return m_cube;
    std::optional<Cube> cube = readCube(path);
    if (!cube) {
        workspace.createSubdirectory("cache");
        cube =
            run ? cubeOfRun(predictions, *run, progress) : cubeOfOrders(dataset, workspace.scratchFolder(), progress);
        try {
            writeCube(*cube, path);
        } catch (const Error&) {
            // A workspace that is read-only or full can still be explored.
            QFile::remove(path);
        }
    }
    m_path = path;
    m_cube = std::make_shared<const Cube>(std::move(*cube));
    return m_cube;
}

void cacheAhead(const workspace::Workspace& workspace, const runs::Run& run)
{
    constexpr std::int64_t slowToRead = 1'000'000;
    if (run.study != u"needs" || workspace.loadTable(run.predictionsId).rows() < slowToRead)
        return;
    try {
        CubeStore().load(workspace, {{}, run, {Measure::Predicted}});
    } catch (const Error&) {
        return; // The run is sound; the page will say why it cannot be explored.
    }
}

} // namespace lifelens::cube
