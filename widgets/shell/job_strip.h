#pragma once

#include "widgets/shell/controls.h"
#include "widgets/shell/workbench.h"

#include <QProgressBar>

namespace lifelens::shell {

/// The bottom of the window: the running job with its progress, or else what happened last.
class JobStrip : public QFrame {
public:
    explicit JobStrip(Workbench& workbench);

    void showMessage(const QString& message);

private:
    Jobs& m_jobs;
    QLabel* m_text = new ElidedLabel(Tone::Plain);
    QLabel* m_timeLeft = label({}, Tone::Muted);
    QProgressBar* m_bar = new QProgressBar;
    QWidget* m_running = nullptr;
    QWidget* m_showNotes = nullptr;
    QString m_offeredDataset;
};

} // namespace lifelens::shell
