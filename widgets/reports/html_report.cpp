#include "widgets/reports/html_report.h"

#include "core/display_text.h"
#include "core/files.h"
#include "widgets/reports/pagination.h"

namespace lifelens::reports {
namespace {

/// Nothing, for no text.
QString element(const QString& tag, const QString& text, const QString& attributes = {})
{
    return text.isEmpty() ? text : QString("<%1%2>%3</%1>\n").arg(tag, attributes, text.toHtmlEscaped());
}

QString tableHtml(const charts::Sheet& sheet)
{
    QString html =
        element("h4", sheet.title) + element("p", sheet.subtitle, " class='note'") + element("p", sheet.noData);
    if (sheet.noData.isEmpty() && !sheet.rows.empty()) {
        QStringList attributes;
        for (std::size_t column = 0; column < sheet.rows.front().size(); ++column)
            attributes += sheet.holdsFigures(column) ? " class='figure'" : "";
        html += "<div class='wide'><table>\n";
        for (const std::vector<charts::Cell>& row : sheet.rows) {
            html += "<tr>";
            for (qsizetype column = 0; column < attributes.size(); ++column)
                html += QString("<%1%2>%3</%1>")
                            .arg(&row == sheet.rows.data() ? "th" : "td", attributes[column],
                                 column < std::ssize(row) ? row[column].text.toHtmlEscaped() : QString());
            html += "</tr>\n";
        }
        html += "</table></div>\n";
    }
    return html + element("p", sheet.source, " class='note source'");
}

QString figureHtml(const Figure& figure, const QPalette& palette)
{
    QString html = "<figure>\n";
    if (const auto* sheet = std::get_if<charts::Sheet>(&figure.exhibit)) {
        html += tableHtml(*sheet);
    } else {
        const QString svg = QString::fromUtf8(pictureOf(figure, palette).svg());
        html += svg.mid(svg.indexOf("<svg"));
    }
    return html + element("figcaption", figure.caption) + "</figure>\n";
}

} // namespace

QByteArray htmlOf(const Document& document, const QPalette& palette)
{
    QString html =
        QString(
            "<!DOCTYPE html>\n<html lang='%1'>\n<head>\n<meta charset='utf-8'>\n"
            "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
            "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n")
            .arg(QLocale().language() == QLocale::Chinese ? "zh-CN" : "en");
    html += element("title", document.title);
    html += QString("<style>\n:root { --paper: %1; --ink: %2; --muted: %3; --rule: %4; --accent: %5; "
                    "}\n%6</style>\n</head>\n<body>\n")
                .arg(palette.base().color().name(), palette.text().color().name(),
                     palette.placeholderText().color().name(), palette.mid().color().name(),
                     palette.highlight().color().name(), QString::fromUtf8(readFile(":/report.css")));
    html += element("h1", document.title) + element("p", document.subtitle, " class='subtitle'");
    for (const Section& section : document.sections) {
        html += element("h2", section.heading);
        for (const Topic& topic : section.topics) {
            html += element("h3", topic.name) + "<ul>\n";
            for (const QString& sentence : topic.sentences)
                html += element("li", sentence);
            html += "</ul>\n";
        }
        for (const Figure& figure : section.figures)
            html += figureHtml(figure, palette);
    }
    return toDisplayText(html + "</body>\n</html>\n").toUtf8();
}

} // namespace lifelens::reports
