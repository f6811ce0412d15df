#pragma once

#include "widgets/experiments/run_table.h"

#include <QMenu>

namespace lifelens::experiments {

/// What can be done with the selected runs.
class RunActions : public QMenu {
public:
    RunActions(QWidget* page, shell::Workbench& workbench, RunTable& table);

    /// Runs a job, and selects the runs that it makes.
    void startMaking(const QString& title, const QStringList& arguments);

private:
    enum class Needs : std::uint8_t { Model, Predictions, Finished };

    QAction* addForOne(const char* name, const QString& text, Needs needs,
                       const std::function<void(const runs::Run&)>& act, const QKeySequence& shortcut = {});
    void addMaking();
    void addExports();
    void addBookkeeping();
    void deleteSelected();

    QWidget* m_page;
    shell::Workbench& m_workbench;
    RunTable& m_table;
};

} // namespace lifelens::experiments
