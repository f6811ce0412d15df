#include "widgets/shell/filter_state.h"

namespace lifelens::shell {

void FilterState::show(cube::SavedView view, Step step)
{
    m_isOpen = m_isOpen && step == Step::Continued;
    if (view == this->view())
        return;
    m_position += std::exchange(m_isOpen, true) ? 0 : 1;
    m_history.resize(m_position);
    m_history.push_back(std::move(view));
    emit changed();
}

void FilterState::toggle(const std::function<void(cube::Filter&)>& choose)
{
    cube::Filter next = filter();
    choose(next);
    if (next == filter()) {
        cube::Filter touched;
        choose(touched);
        for (const std::string& facet : touched.facets())
            next.lift(facet);
    }
    setFilter(next);
}

void FilterState::reset()
{
    m_history.assign(1, {});
    m_position = 0;
    m_isOpen = false;
    emit changed();
}

void FilterState::goBack()
{
    m_position -= canGoBack() ? 1 : 0;
    m_isOpen = false;
    emit changed();
}

void FilterState::goForward()
{
    m_position += canGoForward() ? 1 : 0;
    m_isOpen = false;
    emit changed();
}

} // namespace lifelens::shell
