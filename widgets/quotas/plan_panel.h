#pragma once

#include "core/quotas/evidence.h"
#include "widgets/shell/controls.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>

namespace lifelens::quotas {

/// The sliders and fields of a plan.
class PlanPanel : public QFrame {
    Q_OBJECT

public:
    PlanPanel();

    void edit(std::shared_ptr<const Evidence> evidence, const Plan& plan);
    /// The last that made a page. What the controls show may not, and then the panel says why.
    const Plan& plan() const { return m_valid; }
    /// The weights in use, for as long as they are the fitted ones.
    void showFitted(const Weights& weights);

    void fitWeights();
    void reset();

signals:
    void changed();
    /// A change is complete: any drag has ended.
    void settled();

private:
    struct WeightRow {
        QLabel* name = nullptr;
        QSlider* slider = nullptr;
        QLabel* value = nullptr;
    };
    struct LimitRow {
        QSlider* floor = nullptr;
        QSlider* cap = nullptr;
        QLabel* value = nullptr;
    };

    QSlider* makeSlider(const QString& name, const QString& title, const std::function<void(int percent)>& onMove);
    QLayout* makeWeights();
    QLayout* makeFields();
    QWidget* makeLimits();
    void moveWeight(Source moved, int percent);
    void moveLimit(std::map<std::string, double>& limits, const std::string& need, int percent, int none);
    void readPeriods();
    void showPlan();
    void showProblem(const QString& problem);
    void accept();

    std::shared_ptr<const Evidence> m_evidence;
    Plan m_plan;
    Plan m_valid;
    Weights m_fitted{};
    /// The weights before the slider that moved last did so: the others keep these proportions, even through zero.
    std::optional<std::pair<Source, Weights>> m_beforeMove;
    bool m_isDragging = false;
    std::array<WeightRow, sources.size()> m_weights;
    std::vector<LimitRow> m_limits;
    QLabel* m_origin = shell::label({}, shell::Tone::Muted);
    QPushButton* m_fit = nullptr;
    QLineEdit* m_periods = new QLineEdit;
    QSpinBox* m_slots = new QSpinBox;
    QDoubleSpinBox* m_boost = new QDoubleSpinBox;
    QScrollArea* m_limitArea = new QScrollArea;
    QLabel* m_problem = shell::paragraph({}, shell::Tone::Warning);
};

} // namespace lifelens::quotas
