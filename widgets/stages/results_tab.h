#pragma once

#include "core/stages/results.h"
#include "widgets/shell/page.h"

namespace lifelens::stages {

/// A tab of the Life stages page. It reads a run only once it is seen.
class ResultsTab : public QWidget {
public:
    void setResults(std::shared_ptr<const Results> results)
    {
        m_results = std::move(results);
        m_isStale = true;
        if (isVisible())
            catchUp();
    }

protected:
    /// There is another run to show.
    virtual void reload() = 0;
    /// Null until there is a run. Work in the background takes a copy.
    const std::shared_ptr<const Results>& results() const { return m_results; }

    void showEvent(QShowEvent*) override { catchUp(); }

private:
    void catchUp()
    {
        if (std::exchange(m_isStale, false))
            reload();
    }

    std::shared_ptr<const Results> m_results;
    bool m_isStale = false;
};

} // namespace lifelens::stages
