#include "core/runs/live_curves.h"

namespace lifelens::runs {
namespace {

/// Of models that train side by side, only one is followed: the one on the listener's thread.
std::function<void(const Curves&)>& curveListener()
{
    thread_local std::function<void(const Curves&)> listener = [](const Curves&) {};
    return listener;
}

} // namespace

void listenToCurves(std::function<void(const Curves&)> listener)
{
    curveListener() = std::move(listener);
}

void showCurves(const Curves& curves)
{
    curveListener()(curves);
}

} // namespace lifelens::runs
