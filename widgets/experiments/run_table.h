#pragma once

#include "widgets/shell/frame_model.h"
#include "widgets/shell/workbench.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace lifelens::experiments {

/// The runs of one study, in every dataset and of every status, to sort, filter and select.
class RunTable : public QWidget {
    Q_OBJECT

public:
    explicit RunTable(shell::Workbench& workbench);

    void showStudy(const QString& study);
    void find(const QString& text) { m_sorted->setFilterFixedString(text); }
    /// Once they are listed.
    void select(const QStringList& names);

    bool isEmpty() const { return m_runs.empty(); }
    /// In the order in which they were selected.
    std::vector<runs::Run> selected() const;
    QString noteOf(const runs::Run& run) const { return m_notes.contains(run.id) ? m_notes.at(run.id) : QString(); }

signals:
    /// Also when the list has been read again.
    void selectionChanged();

private:
    void refresh();
    void showRuns();

    shell::Workbench& m_workbench;
    QString m_study;
    std::vector<runs::Run> m_runs;
    std::map<qint64, QString> m_notes;
    std::vector<qint64> m_selected;
    QStringList m_wanted;
    bool m_isFilling = false;
    shell::FrameModel* m_model = new shell::FrameModel(this);
    QSortFilterProxyModel* m_sorted = new QSortFilterProxyModel(this);
    QTableView* m_view;
    shell::Background m_reader;
};

} // namespace lifelens::experiments
