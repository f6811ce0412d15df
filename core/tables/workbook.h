#pragma once

#include "core/calendar.h"
#include "core/files.h"

#include <QTemporaryDir>

#include <map>
#include <memory>

struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;

namespace lifelens::tables {

/// An .xlsx file being written, sheet after sheet and row after row. Text is never taken for a formula. An existing
/// file is replaced only by commit().
class Workbook {
public:
    static constexpr std::size_t mostRows = 1'048'576;

    struct Style {
        /// As spreadsheets write it, such as "0.0%" or "yyyy-mm-dd".
        std::string_view numberFormat;
        bool isBold = false;
        bool wraps = false;
        int fontSize = 0;

        auto operator<=>(const Style&) const = default;
    };
    struct Place {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    explicit Workbook(const QString& path);

    /// The name is cut and cleaned to what a sheet can have, and must then be new.
    void addSheet(const QString& name = {});
    void setColumn(std::size_t column, double width, const Style& style);
    void freezeRows(std::size_t rows);
    void write(Place place, const std::string& text, const Style& style);
    void write(Place place, double number, const Style& style);
    void write(Place place, Time time, const Style& style);
    void insertPicture(Place place, const QByteArray& png, double scale);
    void commit();

private:
    lxw_format* formatOf(const Style& style);
    QString draftPath() const { return m_scratch.filePath("draft.xlsx"); }

    AtomicFile m_file;
    QTemporaryDir m_scratch;
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> m_workbook;
    lxw_worksheet* m_sheet = nullptr;
    std::map<Style, lxw_format*> m_formats;
};

} // namespace lifelens::tables
