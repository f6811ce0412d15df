#pragma once

#include "core/tables/readers/reader.h"

#include <QIODevice>
#include <QXmlStreamReader>

struct zip;

namespace lifelens::tables {

/// One XML file of a workbook, unpacked as it is read.
class XmlEntry {
public:
    XmlEntry(std::unique_ptr<QIODevice> device, QString workbookName);

    /// Moves to the next element of that name, at any depth. Refuses a damaged file.
    bool findNext(QStringView name);
    /// Moves to the next child of the current element.
    bool nextChild();
    /// Whether the current element has that name.
    bool is(QStringView name) const { return m_xml.name() == name; }
    /// By its local name, whatever the prefix.
    QString attribute(QStringView name) const;
    bool isAttributeTrue(QStringView name) const;
    /// The current element's text. Of a rich string, that of its runs without their phonetic guides.
    QString takeText();
    void skip() { m_xml.skipCurrentElement(); }
    double fractionRead() const;

private:
    void checkXml() const;

    std::unique_ptr<QIODevice> m_device;
    QString m_workbookName;
    QXmlStreamReader m_xml;
};

/// A link from one entry of a package to another.
struct Relationship {
    QString id;
    /// The last segment of its type's URI, such as "worksheet".
    QString type;
    QString path;
};

/// The zip archive that an xlsx file is.
class XlsxPackage {
public:
    explicit XlsxPackage(const Source& source);

    /// Null if there is no such entry.
    std::unique_ptr<XmlEntry> find(const QString& path) const;
    std::unique_ptr<XmlEntry> open(const QString& path) const;

    /// The relationships of the entry at `path`, or of the package itself if `path` is empty.
    std::vector<Relationship> readRelationships(const QString& path) const;

    /// The ranges of a sheet's merged cells, such as A3:A5; none if the sheet is larger than `mostBytes`.
    QStringList mergedRanges(const QString& path, std::int64_t mostBytes) const;

private:
    std::unique_ptr<QIODevice> unpack(const QString& path) const;

    QString m_name;
    std::shared_ptr<zip> m_archive;
};

} // namespace lifelens::tables
