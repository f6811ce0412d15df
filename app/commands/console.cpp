#include "app/commands/console.h"

#include "core/json.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>

namespace lifelens::app {
namespace {

std::atomic<bool>& isCancelled()
{
    static std::atomic<bool> cancelled = false;
    return cancelled;
}

/// The errno of the last failed write to standard output, which the stream itself does not keep.
std::atomic<int> standardOutputError = EIO;

void put(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    const bool hasFailed =
        std::fwrite(bytes.constData(), 1, bytes.size(), stream) != static_cast<std::size_t>(bytes.size()) ||
        std::fflush(stream) != 0;
    if (hasFailed && stream == stdout)
        standardOutputError = errno;
}

/// A file's text must not be able to steer the terminal.
void putLine(std::FILE* stream, QString text)
{
    const auto isControl = [](QChar character) {
        return (character < u' ' && character != u'\n') || (character >= u'\x7f' && character <= u'\x9f');
    };
    std::ranges::replace_if(text, isControl, QChar(u' '));
    put(stream, text + u'\n');
}

/// In a terminal, where Chinese takes two columns.
qsizetype columnsTaken(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               return (character >= u'\u2e80' && character <= u'\ud7a3') ||
                      (character >= u'\uff01' && character <= u'\uff60');
           });
}

} // namespace

Console::Console()
{
    struct sigaction cancel{};
    cancel.sa_handler = [](int) { isCancelled() = true; };
    // A second signal ends the program at once.
    cancel.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    isCancelled() = false;
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &cancel, nullptr);
    // A limit on file sizes is then an error that can be told, as a full disk is.
    std::signal(SIGXFSZ, SIG_IGN);
}

void Console::writesTo(const QString& out)
{
    m_isOutputTaken = out == u"-";
    if (m_isOutputTaken && m_isJson)
        refuse(Tr::tr("Standard output cannot carry both CSV and --json; give --out a file."));
}

void Console::writesArrow()
{
    if (m_isJson)
        refuse(Tr::tr("Standard output cannot carry both Arrow and --json."));
    if (isatty(STDOUT_FILENO) != 0)
        refuse(Tr::tr("This writes Arrow, which is not text; send standard output to a file or a program."));
    m_isOutputTaken = true;
}

Progress Console::progress()
{
    return Progress([this](const QString& stage, double fraction) { return report(stage, fraction); });
}

bool Console::report(const QString& stage, double fraction)
{
    constexpr int intervalMilliseconds = 100;
    constexpr int barWidth = 24;
    const std::scoped_lock lock(m_mutex);
    if (stage != m_stage || !m_sinceReport.isValid() || m_sinceReport.hasExpired(intervalMilliseconds)) {
        m_sinceReport.start();
        m_stage = stage;
        fraction = std::clamp(fraction, 0.0, 1.0);
        if (m_isJson) {
            putLine(stdout,
                    jsonText(QJsonObject{
                        {"type", "progress"}, {"stage", stage}, {"fraction", std::round(fraction * 1e4) / 1e4}}));
        } else if (isatty(STDERR_FILENO) != 0 && !m_isOutputTaken) {
            const QString bar = QString(static_cast<int>(fraction * barWidth), u'#').leftJustified(barWidth);
            put(stderr,
                QString("\r[%1] %2% %3\033[K").arg(bar, QString::number(static_cast<int>(100 * fraction)), stage));
            m_hasBar = true;
        }
    }
    return !isCancelled();
}

void Console::eraseBar()
{
    if (std::exchange(m_hasBar, false))
        put(stderr, "\r\033[K");
}

void Console::showNote(const QString& text)
{
    const std::scoped_lock lock(m_mutex);
    eraseBar();
    if (m_isJson)
        putLine(stdout, jsonText(QJsonObject{{"type", "note"}, {"message", text}}));
    else
        putLine(stderr, text);
}

void Console::showCurves(const std::map<QString, std::vector<double>>& curves)
{
    QJsonObject named;
    for (const auto& [name, values] : curves)
        named[name] = jsonArray(values);
    const std::scoped_lock lock(m_mutex);
    if (m_isJson)
        putLine(stdout, jsonText(QJsonObject{{"type", "curves"}, {"curves", named}}));
}

void Console::showResult(const QString& text, QJsonObject json)
{
    eraseBar();
    json["type"] = "result";
    json["message"] = text;
    putLine(m_isOutputTaken ? stderr : stdout, m_isJson ? jsonText(json) : text);
}

void Console::showError(const Error& error)
{
    eraseBar();
    putLine(stderr, QCoreApplication::applicationName() + ": " + formatWithOptions(error));
    if (m_isJson) {
        putLine(stdout, jsonText(QJsonObject{{"type", "error"},
                                             {"message", error.message()},
                                             {"remedy_choices", QJsonArray::fromStringList(error.choices())},
                                             {"remedy", remedyNames.at(static_cast<std::size_t>(error.remedy()))}}));
    }
}

int finishStandardOutput(int exitCode)
{
    put(stdout, {});
    if (exitCode != 0 || std::ferror(stdout) == 0)
        return exitCode;
    putLine(stderr, QString("%1: %2").arg(
                        program_invocation_short_name,
                        Tr::tr("Cannot write to standard output: %1.").arg(qt_error_string(standardOutputError))));
    return 1;
}

QString textTable(const std::vector<QStringList>& rows)
{
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsTaken(row[column]));
    }
    QStringList lines;
    for (QStringList row : rows) {
        while (!row.isEmpty() && row.back().isEmpty())
            row.removeLast();
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            row[column] += QString(widths[column] - columnsTaken(row[column]), u' ');
        lines += row.join("  ");
    }
    return lines.join(u'\n');
}

} // namespace lifelens::app
