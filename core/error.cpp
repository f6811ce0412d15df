#include "core/error.h"

#include <QRegularExpression>

namespace lifelens {

Error currentError()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return {Error::Cause::System, Tr::tr("There is not enough memory for this job.")};
    } catch (const std::exception& error) {
        // As LibTorch says it, of the processor's memory and of a card's; and as a thread that has no stack does.
        static const QRegularExpression memory("can't allocate memory|out of memory|Resource temporarily unavailable");
        if (QString::fromUtf8(error.what()).contains(memory))
            return {Error::Cause::System, Tr::tr("There is not enough memory for this job.")};
        // LibTorch appends a stack trace to its first line.
        const QString firstLine = QString::fromUtf8(error.what()).section(u'\n', 0, 0);
        return {Error::Cause::System, Tr::tr("Something went wrong inside Lifelens: %1").arg(firstLine)};
    }
}

} // namespace lifelens
