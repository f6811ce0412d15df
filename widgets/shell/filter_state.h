#pragma once

#include "core/charts/chart.h"
#include "core/cube/lens.h"

#include <QObject>

namespace lifelens::shell {

/// A drag is one step of the history, however often it changes the filter.
enum class Step : std::uint8_t { New, Continued };

/// The one filter that every page obeys and sets, with the lens that it is seen through, and their history.
class FilterState : public QObject {
    Q_OBJECT

public:
    const cube::SavedView& view() const { return m_history[m_position]; }
    const cube::Filter& filter() const { return view().filter; }
    const cube::Lens& lens() const { return view().lens; }

    void show(cube::SavedView view, Step step = Step::New);
    void setFilter(const cube::Filter& filter, Step step = Step::New) { show({filter, lens()}, step); }
    void setLens(const cube::Lens& lens) { show({filter(), lens}); }
    /// Sets some conditions. If they were just so already, it lifts them: a second click undoes the first.
    void toggle(const std::function<void(cube::Filter&)>& choose);
    /// Starts again with no history, as for another dataset.
    void reset();

    bool canGoBack() const { return m_position > 0; }
    bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void goBack();
    void goForward();

signals:
    void changed();

private:
    std::vector<cube::SavedView> m_history{1};
    std::size_t m_position = 0;
    /// Whether the present entry was made by the gesture that is going on.
    bool m_isOpen = false;
};

} // namespace lifelens::shell
