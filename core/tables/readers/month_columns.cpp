#include "core/tables/readers/month_columns.h"

#include "core/error.h"
#include "core/tables/dates.h"
#include "core/tables/readers/row_buffer.h"
#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::tables {
namespace {

bool isDateHeading(const QString& heading)
{
    const std::string text = heading.toStdString();
    // Other bare numbers would pass for serial or epoch times.
    if (std::ranges::all_of(text, isDigit) && text.size() != 6 && text.size() != 8)
        return false;
    static const QRegularExpression serial(R"(^\d{5}[.,]\d+$)");
    return !heading.contains(serial) && (parseTime(text).status != ParsedTime::Status::Invalid ||
                                         parseShortMonth(text).status != ParsedTime::Status::Invalid);
}

class UnpivotReader : public Reader {
public:
    UnpivotReader(std::unique_ptr<Reader> wide, std::map<std::size_t, MonthHeading> months, QString fileName)
        : m_wide(std::move(wide)),
          m_months(std::move(months)),
          m_fileName(std::move(fileName)),
          m_header(m_wide->header()),
          m_hasSources(std::ranges::any_of(m_months, [](const auto& month) { return !month.second.source.empty(); }))
    {
        const QStringList names = std::exchange(m_header.names, {});
        for (qsizetype column = 0; column < names.size(); ++column) {
            if (!m_months.contains(column)) {
                m_repeatedColumns.push_back(column);
                m_header.names += names[column];
            }
        }
        m_header.names << "month" << "value";
        if (m_hasSources)
            m_header.names += "source";
        m_header.partitionColumns = 0;
        m_header.isDoubtful = false;
        m_header.isUnpivoted = true;
    }

    const Header& header() const override { return m_header; }
    double fractionRead() const override { return m_wide->fractionRead(); }

    QStringList getNotes() const override
    {
        return m_wide->getNotes() << Tr::tr("%1 has a column for each date from %2 to %3; each of their cells is read "
                                            "as a row.")
                                         .arg(m_fileName, toQString(m_months.begin()->second.date),
                                              toQString(m_months.rbegin()->second.date));
    }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        // A cell of a few bytes becomes a whole row.
        constexpr std::size_t growthFactor = 8;
        auto slice = m_wide->next(bytes / growthFactor, std::vector<bool>(m_wide->header().names.size(), true));
        if (!slice)
            return std::nullopt;
        return [this, wanted, wideSlice = std::move(*slice)](const auto& use) {
            wideSlice([&](const Batch& batch) { unpivotBatch(batch, wanted).forEachBatch(use); });
        };
    }

private:
    RowBuffer unpivotBatch(const Batch& batch, const std::vector<bool>& wanted) const
    {
        RowBuffer rows(wanted);
        for (const BrokenRow& row : batch.broken)
            rows.addBroken(row);
        std::deque<std::string> storage;
        std::vector<TextCells> texts;
        for (const Cells& column : batch.columns)
            texts.push_back(asText(column, storage));
        std::vector<std::string> cells(wanted.size());
        CellTypes types(wanted.size());
        const std::size_t monthIndex = m_repeatedColumns.size();
        for (std::size_t row = 0; row < batch.lines.size(); ++row) {
            const auto copyCell = [&](std::size_t column, std::size_t index) {
                cells[index] = texts[column][row];
                types[index] = std::holds_alternative<Numbers>(batch.columns[column])
                                   ? CellType::Number
                                   : getCellType(batch.getTypes(column), row);
            };
            for (std::size_t index = 0; index < monthIndex; ++index)
                copyCell(m_repeatedColumns[index], index);
            for (const auto& [column, heading] : m_months) {
                cells[monthIndex] = heading.date;
                copyCell(column, monthIndex + 1);
                if (m_hasSources)
                    cells.back() = heading.source;
                rows.add(batch.lines[row], cells, types);
            }
        }
        return rows;
    }

    std::unique_ptr<Reader> m_wide;
    std::map<std::size_t, MonthHeading> m_months;
    QString m_fileName;
    Header m_header;
    bool m_hasSources;
    std::vector<std::size_t> m_repeatedColumns;
};

} // namespace

std::optional<MonthHeading> parseMonthHeading(const QString& heading)
{
    constexpr qsizetype maxLength = 100;
    if (heading.size() > maxLength)
        return std::nullopt;
    if (isDateHeading(heading))
        return MonthHeading{heading.toStdString()};
    static const QRegularExpression labelled(
        R"(^(.*?)[\s._-]*((?<!\d)(?:19|20)\d\d(?:[-/._年]\d\d?月?(?:[-/._]?\d\d?日?)?|\d\d(?:\d\d)?)(?!\d)|)"
        R"((?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s_-]\d\d(?:\d\d)?(?!\d))[\s._-]*(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = labelled.match(heading);
    const QString date = match.captured(2).replace(u'_', u'-');
    if (!isDateHeading(date))
        return std::nullopt;
    // R puts an X before a column name that starts with a digit.
    const QString source = (match.captured(1) + u' ' + match.captured(3)).trimmed();
    return MonthHeading{date.toStdString(), source == u"X" ? "" : source.toStdString()};
}

std::unique_ptr<Reader> unpivotMonthColumns(std::unique_ptr<Reader> reader, const Source& source,
                                            const ReadOptions& options)
{
    const QStringList& names = reader->header().names;
    if (!options.isMonthName || std::ranges::any_of(names, options.isMonthName))
        return reader;
    std::map<std::size_t, MonthHeading> months;
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (const auto heading = parseMonthHeading(names[column]))
            months[column] = *heading;
    }
    if (months.empty())
        return reader;
    return std::make_unique<UnpivotReader>(std::move(reader), std::move(months), source.name());
}

} // namespace lifelens::tables
