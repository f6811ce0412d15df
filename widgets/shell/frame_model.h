#pragma once

#include "core/tables/frame.h"

#include <QAbstractTableModel>

#include <map>

namespace lifelens::shell {

/// Shows rows that are in memory. A column that has a format or a heading keeps it from one frame to the next.
class FrameModel : public QAbstractTableModel {
public:
    /// A proxy that sorts by this role puts numbers in their order.
    static constexpr int sortRole = Qt::UserRole;
    using Format = std::function<QString(double)>;

    using QAbstractTableModel::QAbstractTableModel;

    void setFrame(tables::Frame frame);
    const tables::Frame& frame() const { return m_frame; }
    void describe(const std::string& column, const QString& heading, const QString& help = {},
                  const Format& format = {});

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Description {
        QString heading;
        QString help;
        Format format;
    };

    tables::Frame m_frame;
    std::map<std::string, Description> m_descriptions;
};

} // namespace lifelens::shell
