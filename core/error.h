#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <array>
#include <exception>
#include <string>

namespace lifelens {

/// The one translation context, for the worker and the window alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// The choice that would get the user past an error. The command line names its option; the window asks for it.
enum class Remedy : std::uint8_t {
    None,
    Roles,
    Encoding,
    DateOrder,
    DecimalMark,
    TimeZone,
    Sheet,
    SkipBadRows,
    DateFormat,
    Separator,
    Options, ///< The error's choices are import options that fix it as they are.
    Values,  ///< The error's choices are `--value` options, each with its possible answers.
};
inline constexpr std::array remedyNames{"",          "roles", "encoding",      "date-order",  "decimal-mark",
                                        "time-zone", "sheet", "skip-bad-rows", "date-format", "separator",
                                        "options",   "values"};

/// Every failure, with a message that is fit for the user.
class Error : public std::exception {
public:
    enum class Cause : std::uint8_t { Input, System, Cancelled };

    Error(Cause cause, QString message, Remedy remedy = Remedy::None, QStringList choices = {})
        : m_cause(cause),
          m_remedy(remedy),
          m_choices(std::move(choices)),
          m_message(std::move(message)),
          m_utf8(m_message.toStdString())
    {
    }

    Cause cause() const { return m_cause; }
    Remedy remedy() const { return m_remedy; }
    /// The answers that the remedy can take, where only the file knows them.
    const QStringList& choices() const { return m_choices; }
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.c_str(); }

private:
    Cause m_cause;
    Remedy m_remedy;
    QStringList m_choices;
    QString m_message;
    std::string m_utf8;
};

/// Stops because of something that the user gave us.
[[noreturn]] inline void refuse(QString message, Remedy remedy = Remedy::None)
{
    throw Error(Error::Cause::Input, std::move(message), remedy);
}

/// Stops because of something that is not the user's input: the disk, the memory, a damaged workspace.
[[noreturn]] inline void fail(QString message)
{
    throw Error(Error::Cause::System, std::move(message));
}

/// The message of `error`, with the command-line options of its remedy at the end of its first line.
QString formatWithOptions(const Error& error);

/// The exception being handled, whatever its type, as an Error. Call it from a catch block.
Error currentError();

/// Does the work, and returns why it was refused, if it was. Other failures are still thrown.
template <typename Work>
QString unlessRefused(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::Input)
            throw;
        return error.message();
    }
    return {};
}

} // namespace lifelens
