#pragma once

#include "core/places/exchange.h"

#include <QWidget>

namespace lifelens::places {

/// Lists where a colleague disagrees. `onChosen` gets those of their decisions that are to stand; Cancel calls nothing.
void askAboutConflicts(QWidget* parent, const Merge& merge,
                       const std::function<void(const std::vector<Decision>& theirs)>& onChosen);

} // namespace lifelens::places
