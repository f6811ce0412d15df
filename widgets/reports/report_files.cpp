#include "widgets/reports/report_files.h"

#include "core/files.h"
#include "core/reports/workbook_report.h"
#include "widgets/reports/html_report.h"
#include "widgets/reports/pagination.h"

namespace lifelens::reports {

void writeReport(const Document& document, const QString& path, const QPalette& palette)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"xlsx")
        writeWorkbook(document, path, [&](const Figure& figure) { return pictureOf(figure, palette).png(2); });
    else
        writeFile(path,
                  bytesOf(suffix == u"pdf" ? pdfOf(paginate(document, palette).pictures) : htmlOf(document, palette)));
}

} // namespace lifelens::reports
