#include "core/tables/readers/xlsx_package.h"

#include "core/error.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <zip.h>

namespace lifelens::tables {
namespace {

constexpr std::uint64_t maxUnpackedBytes = 2ULL << 30U;

[[noreturn]] void refuseDamaged(const QString& name)
{
    refuse(Tr::tr("%1 is not an xlsx workbook, or it is damaged or protected by a password.").arg(name));
}

class ZipEntryDevice : public QIODevice {
public:
    ZipEntryDevice(zip_file_t* file, std::int64_t size) : m_file(file, zip_fclose), m_size(size), m_left(size)
    {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    qint64 size() const override { return m_size; }

protected:
    // An archive can lie about a size, so nothing past the stated one is unpacked.
    qint64 readData(char* data, qint64 most) override
    {
        const qint64 count = zip_fread(m_file.get(), data, std::min<std::int64_t>(most, m_left + 1));
        m_left -= std::max<qint64>(count, 0);
        return count > 0 && m_left >= 0 ? count : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    std::int64_t m_size;
    std::int64_t m_left;
};

} // namespace

XmlEntry::XmlEntry(std::unique_ptr<QIODevice> device, QString workbookName)
    : m_device(std::move(device)), m_workbookName(std::move(workbookName)), m_xml(m_device.get())
{
}

void XmlEntry::checkXml() const
{
    if (m_xml.hasError())
        refuseDamaged(m_workbookName);
}

bool XmlEntry::findNext(QStringView name)
{
    while (!m_xml.atEnd()) {
        if (m_xml.readNext() == QXmlStreamReader::StartElement && is(name))
            return true;
    }
    checkXml();
    return false;
}

bool XmlEntry::nextChild()
{
    const bool isThere = m_xml.readNextStartElement();
    checkXml();
    return isThere;
}

QString XmlEntry::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

bool XmlEntry::isAttributeTrue(QStringView name) const
{
    const QString value = attribute(name);
    return value == u"1" || value == u"true";
}

QString XmlEntry::takeText()
{
    if (is(u"t") || is(u"v"))
        return m_xml.readElementText();
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!nextChild())
            --depth;
        else if (is(u"t"))
            text += m_xml.readElementText();
        else if (is(u"r"))
            ++depth;
        else
            skip();
    }
    return text;
}

double XmlEntry::fractionRead() const
{
    return static_cast<double>(m_xml.characterOffset()) / static_cast<double>(m_device->size() + 1);
}

XlsxPackage::XlsxPackage(const Source& source) : m_name(source.name())
{
    zip_t* archive = zip_open(QFile::encodeName(source.path).constData(), ZIP_RDONLY, nullptr);
    if (!archive)
        refuseDamaged(m_name);
    m_archive.reset(archive, zip_discard);
    std::uint64_t unpacked = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(archive, index, 0, &entry);
        unpacked += std::min<std::uint64_t>(entry.size, maxUnpackedBytes + 1);
        if (unpacked > maxUnpackedBytes)
            refuse(Tr::tr("%1 unpacks to more than 2 GiB, which is the limit; save it as CSV.").arg(m_name));
    }
}

std::unique_ptr<QIODevice> XlsxPackage::unpack(const QString& path) const
{
    zip_stat_t entry{};
    if (zip_stat(m_archive.get(), path.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        return nullptr;
    zip_file_t* file = zip_fopen_index(m_archive.get(), entry.index, 0);
    if (!file)
        refuseDamaged(m_name);
    return std::make_unique<ZipEntryDevice>(file, static_cast<std::int64_t>(entry.size));
}

std::unique_ptr<XmlEntry> XlsxPackage::find(const QString& path) const
{
    auto device = unpack(path);
    return device ? std::make_unique<XmlEntry>(std::move(device), m_name) : nullptr;
}

std::vector<Relationship> XlsxPackage::readRelationships(const QString& path) const
{
    const QString directory = path.left(path.lastIndexOf(u'/') + 1);
    std::vector<Relationship> relationships;
    for (const auto xml = find(directory + "_rels/" + path.mid(directory.size()) + ".rels");
         xml && xml->findNext(u"Relationship");) {
        const QString target = xml->attribute(u"Target");
        relationships.push_back({xml->attribute(u"Id"), xml->attribute(u"Type").section(u'/', -1),
                                 target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(directory + target)});
    }
    return relationships;
}

QStringList XlsxPackage::mergedRanges(const QString& path, std::int64_t mostBytes) const
{
    // They come after all the rows. Searching the bytes for them takes a tenth of the time of parsing.
    static const QRegularExpression merged(R"(<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+))");
    const auto device = unpack(path);
    QStringList ranges;
    QByteArray text;
    for (QByteArray more; device->size() <= mostBytes && !(more = device->read(1 << 16)).isEmpty();) {
        text += more;
        const qsizetype wholeTags = text.lastIndexOf('>') + 1;
        if (text.contains("mergeCell")) {
            for (const auto& match : merged.globalMatch(QString::fromUtf8(text.first(wholeTags))))
                ranges += match.captured(1);
        }
        constexpr qsizetype longestTag = 100;
        text = text.sliced(wholeTags).right(longestTag);
    }
    return ranges;
}

std::unique_ptr<XmlEntry> XlsxPackage::open(const QString& path) const
{
    auto entry = find(path);
    if (!entry)
        refuseDamaged(m_name);
    return entry;
}

} // namespace lifelens::tables
