#include "widgets/charts/backdrop_loader.h"

#include "core/charts/saved_areas.h"

#include <QSettings>

namespace lifelens::charts {

BackdropLoader::BackdropLoader(shell::Workbench& workbench, ChartView& view)
    : QObject(&view),
      m_workbench(workbench),
      m_view(view),
      m_loader([this](const Error& error) { emit m_workbench.failed(error.message()); })
{
    view.installEventFilter(this);
    connect(&workbench, &shell::Workbench::changed, this, &BackdropLoader::load);
}

void BackdropLoader::load()
{
    if (!m_view.isVisible() || !m_workbench.dataset())
        return;
    m_loader.run([path = m_workbench.path(), dataset = m_workbench.dataset()->name](
                     const Progress&) { return savedAreas(workspace::Workspace(path), dataset); },
                 [this](Outlines areas) {
                     m_view.map().setBackdrop({std::move(areas), QSettings().value(tilesSetting).toString()});
                 });
}

bool BackdropLoader::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show)
        load();
    return false;
}

} // namespace lifelens::charts
