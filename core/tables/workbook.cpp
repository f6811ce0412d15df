#include "core/tables/workbook.h"

#include "core/display_text.h"
#include "core/error.h"
#include "core/tables/dates.h"
#include "core/tables/xlsx_text.h"

#include <QRegularExpression>

#include <xlsxwriter.h>

namespace lifelens::tables {
namespace {

void verifyWritten(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        fail(Tr::tr("Cannot write the workbook: %1").arg(lxw_strerror(error)));
}

} // namespace

Workbook::Workbook(const QString& path) : m_file(path), m_workbook(nullptr, lxw_workbook_free)
{
    // libxlsxwriter writes only to a path, and cannot replace a file safely.
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    if (!m_scratch.isValid())
        fail(Tr::tr("Cannot write in %1: %2.").arg(QDir::tempPath(), m_scratch.errorString()));
    // By default libxlsxwriter ignores TMPDIR. It copies this string.
    QByteArray scratchPath = QFile::encodeName(m_scratch.path());
    options.tmpdir = scratchPath.data();
    m_workbook.reset(workbook_new_opt(QFile::encodeName(draftPath()).constData(), &options));
    if (!m_workbook)
        verifyWritten(LXW_ERROR_CREATING_TMPFILE);
}

void Workbook::addSheet(const QString& name)
{
    static const QRegularExpression forbidden(R"([\[\]:*?/\\'\p{Cc}\x{10000}-\x{10FFFF}]|_(?=x[[:xdigit:]]{4}_))");
    const QByteArray cleaned =
        toDisplayText(name).replace(forbidden, " ").simplified().left(LXW_SHEETNAME_MAX).toUtf8();
    m_sheet = workbook_add_worksheet(m_workbook.get(), cleaned.isEmpty() ? nullptr : cleaned.constData());
    if (!m_sheet)
        verifyWritten(LXW_ERROR_CREATING_TMPFILE);
}

lxw_format* Workbook::formatOf(const Style& style)
{
    if (style == Style())
        return nullptr;
    lxw_format*& format = m_formats[style];
    if (format)
        return format;
    format = workbook_add_format(m_workbook.get());
    format_set_num_format(format, std::string(style.numberFormat).c_str());
    if (style.isBold)
        format_set_bold(format);
    if (style.wraps)
        format_set_text_wrap(format);
    if (style.fontSize > 0)
        format_set_font_size(format, style.fontSize);
    return format;
}

void Workbook::setColumn(std::size_t column, double width, const Style& style)
{
    verifyWritten(worksheet_set_column(m_sheet, column, column, width, formatOf(style)));
}

void Workbook::freezeRows(std::size_t rows)
{
    worksheet_freeze_panes(m_sheet, rows, 0);
}

void Workbook::write(Place place, const std::string& text, const Style& style)
{
    verifyWritten(
        worksheet_write_string(m_sheet, place.row, place.column, encodeXlsxText(text).c_str(), formatOf(style)));
}

void Workbook::write(Place place, double number, const Style& style)
{
    // A workbook with NaN or an infinite number in it does not open.
    if (std::isnan(number))
        return;
    if (std::isinf(number))
        return write(place, number > 0 ? "inf" : "-inf", {});
    verifyWritten(worksheet_write_number(m_sheet, place.row, place.column, number, formatOf(style)));
}

void Workbook::write(Place place, Time time, const Style& style)
{
    write(place, std::chrono::duration<double, std::chrono::days::period>(time - fromSerial(0)).count(), style);
}

void Workbook::insertPicture(Place place, const QByteArray& png, double scale)
{
    lxw_image_options options{};
    options.x_scale = options.y_scale = scale;
    options.object_position = LXW_OBJECT_DONT_MOVE_DONT_SIZE;
    verifyWritten(worksheet_insert_image_buffer_opt(m_sheet, place.row, place.column,
                                                    reinterpret_cast<const unsigned char*>(png.constData()), png.size(),
                                                    &options));
}

void Workbook::commit()
{
    // libxlsxwriter ignores failed writes to its temporary files, and would pack the truncated sheets.
    int errorNumber = 0;
    lxw_worksheet* sheet = nullptr;
    LXW_FOREACH_WORKSHEET(sheet, m_workbook.get())
    {
        // The stream does not keep the errno of an earlier failure, so one more write reproduces it.
        if (std::ferror(sheet->optimize_tmpfile) != 0)
            std::fputc('\n', sheet->optimize_tmpfile);
        if (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0)
            errorNumber = errno != 0 ? errno : EIO;
    }
    errno = 0;
    const lxw_error error = workbook_close(m_workbook.release());
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
        errorNumber = errno;
    if (errorNumber != 0)
        fail(Tr::tr("Cannot write in %1: %2.").arg(QDir::tempPath(), qt_error_string(errorNumber)));
    verifyWritten(error);
    m_file.write(bytesOf(readFile(draftPath())));
    m_file.commit();
}

} // namespace lifelens::tables
