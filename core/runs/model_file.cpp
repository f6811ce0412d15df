#include "core/runs/model_file.h"

#include "core/dictionary.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"

#include <QtEndian>

#include <bit>

namespace lifelens::runs {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

constexpr int modelFormat = 2;
constexpr qsizetype lengthBytes = sizeof(quint64);

QString checksumOf(const QString& manifest, std::string_view data)
{
    return QString::number(stableHash(data, stableHash(manifest.toStdString())), 16);
}

/// Writes out what a model of format 1 meant by the settings that it lacks.
void migrateFormatOne(QJsonObject& manifest, const QString& id)
{
    manifest["format_1_id"] = id;
    if (manifest["study"] != "needs")
        return;
    QJsonObject settings = manifest["settings"].toObject();
    settings["location"] = "order";
    settings["session_gap"] = 0;
    manifest["settings"] = settings;
    manifest[ModelFile::migratedSettingsKey] = QJsonArray{"location", "session_gap"};
}

QString computeFileId(const QByteArray& bytes)
{
    return "model-" + QString::number(stableHash(bytesOf(bytes)), 16);
}

} // namespace

void ModelFile::putWords(const std::string& name, const std::vector<std::string>& words)
{
    const std::string json = jsonText(jsonArray(words)).toStdString();
    m_tensors[name] = {typeName<std::uint8_t>(), {std::ssize(json)}, json};
}

std::vector<std::string> ModelFile::words(const std::string& name) const
{
    return jsonStrings(parseJson(toQString(bytesOf(name, typeName<std::uint8_t>()))).array());
}

void ModelFile::nest(const std::string& prefix, const ModelFile& inner)
{
    for (const auto& [name, tensor] : inner.m_tensors)
        m_tensors[prefix + name] = tensor;
}

ModelFile ModelFile::nested(const std::string& prefix) const
{
    ModelFile inner;
    for (const auto& [name, tensor] : m_tensors) {
        if (name.starts_with(prefix))
            inner.m_tensors[name.substr(prefix.size())] = tensor;
    }
    return inner;
}

const std::string& ModelFile::bytesOf(const std::string& name, const QString& type) const
{
    const auto found = m_tensors.find(name);
    if (found == m_tensors.end() || found->second.type != type)
        refuseDamaged(name);
    return found->second.bytes;
}

void ModelFile::refuseDamaged(const std::string& part)
{
    refuse(Tr::tr("The model file is damaged, at %1.").arg(inQuotes(toQString(part))));
}

void ModelFile::write(const QString& path) const
{
    QJsonObject header;
    std::string data;
    // The widest types first, so that every tensor is aligned with no gaps.
    for (const QString& type : {typeName<std::int64_t>(), typeName<float>(), typeName<std::uint8_t>()}) {
        for (const auto& [name, tensor] : m_tensors) {
            if (tensor.type != type)
                continue;
            const std::array offsets{data.size(), data.size() + tensor.bytes.size()};
            header[toQString(name)] =
                QJsonObject{{"dtype", type}, {"shape", jsonArray(tensor.shape)}, {"data_offsets", jsonArray(offsets)}};
            data += tensor.bytes;
        }
    }
    header["__metadata__"] = QJsonObject{{"lifelens_format", QString::number(modelFormat)},
                                         {"manifest", jsonText(manifest)},
                                         {"checksum", checksumOf(jsonText(manifest), data)}};
    std::string text = jsonText(header).toStdString();
    text.append((lengthBytes - text.size() % lengthBytes) % lengthBytes, ' ');

    AtomicFile file(path);
    const auto length = std::bit_cast<std::array<char, lengthBytes>>(static_cast<quint64>(text.size()));
    file.write({length.data(), length.size()});
    file.write(text);
    file.write(data);
    file.commit();
}

std::string ModelFile::readId(const QString& path)
{
    return read(path).manifest.value("format_1_id").toString(computeFileId(readFile(path))).toStdString();
}

ModelFile ModelFile::read(const QString& path)
{
    const QByteArray bytes = readFile(path);
    const quint64 length = bytes.size() < lengthBytes ? 0 : qFromLittleEndian<quint64>(bytes.constData());
    const auto headerBytes = static_cast<qsizetype>(std::min<quint64>(length, bytes.size()));
    QJsonObject header = QJsonDocument::fromJson(bytes.mid(lengthBytes, headerBytes)).object();
    const QJsonObject metadata = header.take("__metadata__").toObject();
    const int format = metadata["lifelens_format"].toString().toInt();
    if (format < 1 || lengthBytes + headerBytes > bytes.size())
        refuse(Tr::tr("%1 is not a Lifelens model file.").arg(path));
    if (format > modelFormat)
        refuse(Tr::tr("A newer Lifelens saved %1; update Lifelens to open it.").arg(path));

    const std::string_view data = lifelens::bytesOf(bytes).substr(lengthBytes + headerBytes);
    if (checksumOf(metadata["manifest"].toString(), data) != metadata["checksum"].toString())
        refuseDamaged("checksum");
    ModelFile file;
    file.manifest = parseJson(metadata["manifest"].toString()).object();
    if (format == 1)
        migrateFormatOne(file.manifest, computeFileId(bytes));
    for (auto entry = header.constBegin(); entry != header.constEnd(); ++entry) {
        const qint64 begin = (*entry)[u"data_offsets"][0].toInteger(-1);
        const qint64 end = (*entry)[u"data_offsets"][1].toInteger(-1);
        if (begin < 0 || end < begin || end > std::ssize(data))
            refuseDamaged(entry.key().toStdString());
        const std::vector<double> shape = jsonNumbers((*entry)[u"shape"]);
        file.m_tensors[entry.key().toStdString()] = {
            (*entry)[u"dtype"].toString(), {shape.begin(), shape.end()}, std::string(data.substr(begin, end - begin))};
    }
    // Format 1 listed the users of every needs model, though only one that embeds them reads the list.
    if (format == 1 && file.m_tensors.contains("vocabulary.users") &&
        !file.manifest.value("settings")[u"user_id"].toBool())
        file.putWords("vocabulary.users", {});
    return file;
}

} // namespace lifelens::runs
