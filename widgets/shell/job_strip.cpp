#include "widgets/shell/job_strip.h"

#include "core/text.h"
#include "widgets/shell/prompts.h"

namespace lifelens::shell {
namespace {

constexpr int barSteps = 1000;

QString timeLeftText(double seconds)
{
    if (seconds < 0)
        return {};
    return seconds < 90 ? Tr::tr("about %1 s left").arg(std::ceil(seconds))
                        : Tr::tr("about %1 min left").arg(std::round(seconds / 60));
}

} // namespace

JobStrip::JobStrip(Workbench& workbench) : m_jobs(workbench.jobs())
{
    Jobs& jobs = m_jobs;
    setObjectName("jobStrip");
    setFixedHeight(30);
    m_text->setObjectName("jobText");
    m_bar->setRange(0, barSteps);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(220);
    QAction* cancel = shell::addAction(this, "cancelJob", Tr::tr("Cancel"), [&jobs] { jobs.cancel(); });
    m_running = panel(row({m_timeLeft, m_bar, toolButton(cancel, Qt::ToolButtonTextOnly)}, 12));
    m_running->hide();
    QPushButton* showOffered =
        primary(button("showOfferedDataset", {}, [this, &workbench] { workbench.chooseDataset(m_offeredDataset); }));
    showOffered->hide();
    m_showNotes = toolButton(
        shell::addAction(this, "jobNotes", Tr::tr("Show the notes"), [this] { showInformation(this, m_text->text()); }),
        Qt::ToolButtonTextOnly);
    m_showNotes->hide();
    setLayout(row({{m_text, 1}, m_showNotes, showOffered, m_running}));
    layout()->setContentsMargins(12, 1, 8, 0);

    connect(&workbench, &Workbench::datasetOffered, this, [this, showOffered](const QString& name) {
        m_offeredDataset = name;
        showOffered->setText(asMenuText(Tr::tr("Show the dataset %1").arg(inQuotes(name))));
        showOffered->show();
    });
    connect(&workbench, &Workbench::reloaded, this, [this, &workbench, showOffered] {
        if (!workbench.datasetNames().contains(m_offeredDataset) || workbench.dataset()->name == m_offeredDataset)
            showOffered->hide();
    });
    connect(&jobs, &Jobs::progressed, this, [this](const QString& text, double fraction, double secondsLeft) {
        m_text->setText(text);
        m_timeLeft->setText(timeLeftText(secondsLeft));
        m_bar->setValue(static_cast<int>(fraction * barSteps));
        m_running->show();
        m_showNotes->hide();
    });
    connect(&jobs, &Jobs::ended, this, [this](const QString& message, const QStringList& notes) {
        m_running->hide();
        m_text->setText((QStringList(message) + notes).join("\n\n"));
        m_showNotes->setVisible(!notes.isEmpty());
    });
}

void JobStrip::showMessage(const QString& message)
{
    if (m_jobs.isBusy())
        return;
    m_text->setText(message);
    m_showNotes->hide();
}

} // namespace lifelens::shell
