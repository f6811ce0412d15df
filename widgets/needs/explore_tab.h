#pragma once

#include "core/cube/views.h"
#include "widgets/needs/lens_bar.h"
#include "widgets/needs/map_controls.h"
#include "widgets/shell/page.h"

#include <QStackedWidget>

namespace lifelens::needs {

/// The linked views: each obeys the filter, and a brush on any sets it.
class ExploreTab : public shell::Page {
    Q_OBJECT

public:
    ExploreTab(shell::Workbench& workbench, LensBar& lensBar);

signals:
    /// The views hold the charts of the latest request.
    void drawn();

protected:
    void reload() override;
    void refilter() override;

private:
    struct Drawing {
        std::map<cube::View, cube::LinkedChart> charts;
        QString rows;
        std::vector<std::string> needs;
        bool hasCoordinates = false;
        bool hasHours = false;
    };

    charts::ChartView* makeView(cube::View view);
    QWidget* makeSide();
    void showDrawing(Drawing drawing);
    void showLegend();
    void pick(cube::View view, const charts::Marks& marks, charts::Gesture gesture);
    void pickNeed(int need, Qt::KeyboardModifiers modifiers);
    void prepare(std::size_t dimension);

    LensBar& m_lensBar;
    std::map<cube::View, charts::ChartView*> m_views;
    std::map<cube::View, decltype(cube::LinkedChart::choose)> m_choosers;
    charts::Caption* m_legend;
    QStackedWidget* m_side = new QStackedWidget;
    shell::Segments* m_sideChoice = nullptr;
    MapControls* m_mapControls = nullptr;
    std::vector<std::string> m_needs;
    int m_resolution;
    qint64 m_datasetId = 0;
    /// For a lens that needs no run, and for one that does.
    std::array<std::shared_ptr<const cube::Source>, 2> m_sources;
    /// Only the background thread touches what this points to.
    std::shared_ptr<struct Exploring> m_exploring;
    shell::Background m_drawer;
};

} // namespace lifelens::needs
