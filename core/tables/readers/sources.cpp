#include "core/tables/readers/sources.h"

#include "core/error.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace lifelens::tables {
namespace {

bool hasExtension(const QString& path, const QString& pattern)
{
    return path.contains(QRegularExpression("\\.(" + pattern + ")$", QRegularExpression::CaseInsensitiveOption));
}

/// These formats keep deleted and superseded files beside the current ones.
void refuseLoggedTable(const QDir& directory)
{
    QString format;
    if (directory.exists("_delta_log"))
        format = "Delta Lake";
    else if (directory.exists(".hoodie"))
        format = "Hudi";
    else if (!QDir(directory.filePath("metadata")).entryList({"*.metadata.json"}).isEmpty())
        format = "Iceberg";
    if (!format.isEmpty())
        refuse(Tr::tr("%1 is a %2 table, and only its transaction log says which files are current; export it as "
                      "plain Parquet or CSV.")
                   .arg(directory.path(), format));
}

void listFiles(const QDir& directory, const Source& parent, std::vector<Source>& files)
{
    refuseLoggedTable(directory);
    QFileInfoList entries = directory.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(entries, collator, [](const QFileInfo& entry) { return entry.fileName(); });
    for (const QFileInfo& entry : entries) {
        const QString name = entry.fileName();
        // Spark's _SUCCESS and _temporary are not data, nor is the lock file of an open workbook.
        if ((name.startsWith(u'_') && !name.contains(u'=')) || name.startsWith(u"~$"))
            continue;
        Source source{entry.filePath(), parent.partitionValues, entry.size()};
        if (!entry.isDir() || entry.isSymLink()) {
            files.push_back(std::move(source));
            continue;
        }
        const auto decode = [](const QString& text) { return QUrl::fromPercentEncoding(text.toUtf8()); };
        const QString value = decode(name.section(u'=', 1));
        if (name.contains(u'='))
            source.partitionValues.emplace_back(decode(name.section(u'=', 0, 0)),
                                                value == u"__HIVE_DEFAULT_PARTITION__" ? "" : value.toStdString());
        listFiles(QDir(entry.filePath()), source, files);
    }
}

bool isPartFile(const Source& source)
{
    static const QRegularExpression partName(R"(/(part-(\w-)?\d{5}|\d{6}_\d)[^/]*$)");
    return !source.partitionValues.empty() || source.path.contains(partName);
}

/// The Parquet files under `path`, or its other tables if it has none.
std::vector<Source> listTables(const QString& path)
{
    for (QDir parent(QDir(path).absolutePath()); parent.dirName().contains(u'=') && parent.cdUp();)
        refuseLoggedTable(parent);
    std::vector<Source> files;
    listFiles(QDir(path), {}, files);
    // Spark and Hive write an empty file for a task that had no rows.
    std::erase_if(files, [](const Source& file) { return file.bytes == 0 && isPartFile(file); });
    const auto isParquet = [](const Source& file) { return file.getFormat() == FileFormat::Parquet; };
    const bool hasParquet = std::ranges::any_of(files, isParquet);
    std::vector<Source> tables;
    QStringList skippedFiles;
    for (Source& file : files) {
        const bool isTable =
            hasParquet ? isParquet(file)
                       : isPartFile(file) || hasExtension(file.path, R"((csv|tsv|jsonl|ndjson)(\.gz|\.zst)?|xlsx)");
        if (isTable)
            tables.push_back(std::move(file));
        else
            skippedFiles += QDir(path).relativeFilePath(file.path);
    }
    if (tables.empty())
        refuse(Tr::tr("The folder %1 holds no Parquet, CSV, TSV, JSON Lines or xlsx files.").arg(path));
    tables.front().skippedFiles = skippedFiles;
    return tables;
}

} // namespace

QString Source::name() const
{
    // Spark gives the files of different partitions the same name.
    return path.section(u'/', -1 - std::ssize(partitionValues));
}

FileFormat Source::getFormat() const
{
    if (hasExtension(path, "parquet|parq|pq"))
        return FileFormat::Parquet;
    if (hasExtension(path, "xls|xlsb|ods|numbers|zip|7z|rar|bz2|xz|tar|tar.gz|tgz|orc|avro|feather|deflate"))
        return FileFormat::Unsupported;
    if (hasExtension(path, "arrows"))
        return FileFormat::ArrowStream;
    if (hasExtension(path, "xlsx|xlsm"))
        return FileFormat::Workbook;
    if (hasExtension(path, "sqlite|sqlite3|db|db3"))
        return FileFormat::Sqlite;
    if (hasExtension(path, R"((jsonl|ndjson|json|geojson|geojsonl)(\.gz|\.zst)?)"))
        return FileFormat::Json;
    QFile file(path);
    const bool hasMagicNumber =
        QFileInfo(path).suffix().isEmpty() && file.open(QIODevice::ReadOnly) && file.read(4) == "PAR1";
    return hasMagicNumber ? FileFormat::Parquet : FileFormat::Text;
}

std::vector<Source> findSources(const QStringList& paths)
{
    std::vector<Source> sources;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.exists())
            refuse(Tr::tr("There is no file %1.").arg(path));
        if (!info.isDir() && !info.isFile())
            refuse(Tr::tr("%1 is a pipe or a device, and Lifelens may need to read a file twice; save it first.")
                       .arg(path));
        bool followsPartFile = false;
        for (Source& source : info.isDir() ? listTables(path) : std::vector<Source>{{path, {}, info.size()}}) {
            const bool continuesExport = std::exchange(followsPartFile, isPartFile(source)) && followsPartFile;
            source.exportIndex = sources.empty() ? 0 : sources.back().exportIndex + (continuesExport ? 0 : 1);
            sources.push_back(std::move(source));
        }
    }
    return sources;
}

} // namespace lifelens::tables
