#include "widgets/shell/frame_model.h"

#include "core/text.h"
#include "widgets/shell/controls.h"

namespace lifelens::shell {
namespace {

QVariant alignmentOf(const tables::Column& column)
{
    const bool isNumeric =
        column.field.type == tables::ValueType::Number || column.field.type == tables::ValueType::Probability;
    return static_cast<int>((isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

void FrameModel::setFrame(tables::Frame frame)
{
    // Rows of the same shape are swapped in place, so that the selection and the columns' widths stay.
    if (frame.rows() > 0 && frame.rows() == m_frame.rows() && frame.fields() == m_frame.fields()) {
        m_frame = std::move(frame);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_frame = std::move(frame);
    endResetModel();
}

void FrameModel::describe(const std::string& column, const QString& heading, const QString& help, const Format& format)
{
    m_descriptions[column] = {heading, help, format};
}

int FrameModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_frame.rows());
}

int FrameModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_frame.columns.size());
}

QVariant FrameModel::data(const QModelIndex& index, int role) const
{
    constexpr qsizetype longestCell = 300;
    constexpr qsizetype longestWithNoTooltip = 24;
    if (!index.isValid())
        return {};
    const tables::Column& column = m_frame.columns[index.column()];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != sortRole)
        return {};
    if (const auto* numbers = std::get_if<tables::Numbers>(&column.values); numbers && !column.isMissing(index.row())) {
        if (role == sortRole)
            return (*numbers)[index.row()];
        const auto described = m_descriptions.find(column.field.name);
        if (role == Qt::DisplayRole && described != m_descriptions.end() && described->second.format)
            return described->second.format((*numbers)[index.row()]);
    }
    const QString text = column.text(index.row()).left(longestCell);
    if (role == Qt::ToolTipRole)
        return text.size() > longestWithNoTooltip ? asTooltip(text) : QVariant();
    return text;
}

QVariant FrameModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const tables::Column& column = m_frame.columns[section];
    const auto described = m_descriptions.find(column.field.name);
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role == Qt::ToolTipRole && described != m_descriptions.end())
        return asTooltip(described->second.help);
    if (role != Qt::DisplayRole)
        return {};
    return described == m_descriptions.end() ? toQString(column.field.name) : described->second.heading;
}

} // namespace lifelens::shell
