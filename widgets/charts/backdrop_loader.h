#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/shell/workbench.h"

namespace lifelens::charts {

/// Among the user's own settings, so that opening somebody's workspace never reaches the network.
inline constexpr auto tilesSetting = "tiles";

/// Keeps the dataset's areas and the user's tiles behind a map, each time that it is shown.
class BackdropLoader : public QObject {
public:
    /// The view owns it.
    BackdropLoader(shell::Workbench& workbench, ChartView& view);

    void load();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    shell::Workbench& m_workbench;
    ChartView& m_view;
    shell::Background m_loader;
};

} // namespace lifelens::charts
