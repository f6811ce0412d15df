#include "core/files.h"

#include "core/error.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

namespace lifelens {

AtomicFile::AtomicFile(const QString& path) : m_file(path)
{
    // Unbuffered, because QSaveFile of Qt 6.4 commits even when its last flush fails.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        refuse(Tr::tr("Cannot write %1: %2.").arg(path, m_file.errorString()));
}

void AtomicFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        failToWrite();
}

void AtomicFile::commit()
{
    // QSaveFile syncs too, but ignores the result, and a network drive may report a full disk only here.
    if (::fdatasync(m_file.handle()) != 0)
        fail(Tr::tr("Cannot write %1: %2.").arg(m_file.fileName(), qt_error_string(errno)));
    if (!m_file.commit())
        failToWrite();
}

void AtomicFile::failToWrite() const
{
    fail(Tr::tr("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString()));
}

void writeFile(const QString& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

void syncPath(const QString& path)
{
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        return;
    // Some network drives cannot sync a folder; there is nothing more to do on those.
    ::fsync(handle);
    ::close(handle);
}

} // namespace lifelens
