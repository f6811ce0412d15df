#pragma once

#include "widgets/charts/backdrop_loader.h"
#include "widgets/shell/workbench.h"

#include <QSlider>

namespace lifelens::needs {

/// The hour slider under a map, and the buttons above it for the zoom and the backdrop.
class MapControls : public QWidget {
public:
    MapControls(shell::Workbench& workbench, charts::ChartView& view);

    /// With no hours, there is nothing to slide through.
    void setHasHours(bool hasHours);
    bool isPlaying() const { return m_player.isActive(); }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addMapActions();
    void setAreas(const QString& path);
    void askTiles();
    void play(bool isOn);
    void chooseHour(int hour, shell::Step step);
    void showHour();

    shell::Workbench& m_workbench;
    charts::ChartView& m_view;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_hour = shell::label({}, shell::Tone::Muted);
    QAction* m_play = nullptr;
    QTimer m_player;
    charts::BackdropLoader* m_backdrop;
};

} // namespace lifelens::needs
