#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QString>

#include <string_view>

namespace lifelens {

/// A file that is written under a temporary name, synced, and only then given its own. Without commit(), whatever had
/// that name stays as it was.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void failToWrite() const;

    QSaveFile m_file;
};

void writeFile(const QString& path, std::string_view bytes);
QByteArray readFile(const QString& path);

/// Makes a file, or the names in a folder, outlast a power cut.
void syncPath(const QString& path);

inline std::string_view bytesOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace lifelens
