#pragma once

#include "core/cube/cube.h"
#include "widgets/shell/filter_state.h"

#include <QFrame>

namespace lifelens::shell {

/// The facets that can be picked from a list or a calendar: those in which the scenes differ.
std::vector<std::string> pickableFacets(const cube::Cube& cube);

/// A pop-up that changes one facet's condition as it is used.
class FacetPicker : public QFrame {
public:
    FacetPicker(QWidget* parent, FilterState& state, const cube::Cube& cube, const std::string& facet);

private:
    QLayout* dateEditors(const cube::Cube& cube);
    QLayout* checkList(const cube::Cube& cube);
    void change(const cube::Filter& filter);

    FilterState& m_state;
    std::string m_facet;
    Step m_step = Step::New;
};

} // namespace lifelens::shell
