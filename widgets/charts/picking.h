#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/shell/filter_state.h"

namespace lifelens::charts {

/// Carries a pick on a chart into the filter: a second click undoes the first, and a whole drag is one step back.
inline void pickInto(shell::FilterState& state, Gesture gesture, const std::function<void(cube::Filter&)>& choose)
{
    if (gesture == Gesture::Click)
        return state.toggle(choose);
    cube::Filter filter = state.filter();
    choose(filter);
    state.setFilter(filter, gesture == Gesture::Drag ? shell::Step::Continued : shell::Step::New);
}

} // namespace lifelens::charts
