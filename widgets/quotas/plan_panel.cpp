#include "widgets/quotas/plan_panel.h"

#include "core/quotas/comparison.h"
#include "core/text.h"

#include <QGridLayout>
#include <QWheelEvent>

namespace lifelens::quotas {
namespace {

constexpr int wholePage = 100;

/// Leaves the wheel to the list that it is in, so that scrolling past it changes no saved quota.
class QuietSlider : public QSlider {
public:
    QuietSlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void showPercent(QSlider* slider, double share)
{
    const QSignalBlocker blocker(slider);
    slider->setValue(qRound(wholePage * share));
}

/// Whole per cent, unless the command line set something finer.
QString limitText(double share)
{
    return percentText(share, std::abs(std::remainder(wholePage * share, 1)) < 1e-6 ? 0 : 1);
}

} // namespace

PlanPanel::PlanPanel()
{
    using namespace shell;
    setProperty("role", "card");
    setFixedWidth(284);
    setEnabled(false);
    m_fit = button("fitWeights", Tr::tr("Fit"), [this] { fitWeights(); });
    m_fit->setToolTip(Tr::tr("Go back to the weights that were fitted on the validation rows"));
    m_problem->setObjectName("planProblem");
    m_problem->hide();
    m_limitArea->setWidgetResizable(true);
    m_limitArea->setAccessibleName(Tr::tr("Floors and caps"));
    m_limitArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_limitArea->viewport()->setBackgroundRole(QPalette::Base);
    QPushButton* lift = button("clearLimits", Tr::tr("Clear"), [this] {
        m_plan.floors.clear();
        m_plan.caps.clear();
        accept();
    });
    setLayout(column({row({label(Tr::tr("Weights"), Tone::Heading), {m_origin, 1}, m_fit}),
                      makeWeights(),
                      makeFields(),
                      row({label(Tr::tr("Floors and caps"), Tone::Heading), Stretch(), lift}),
                      {m_limitArea, 1},
                      m_problem}));
    layout()->setContentsMargins(12, 8, 10, 8);
}

QSlider* PlanPanel::makeSlider(const QString& name, const QString& title, const std::function<void(int)>& onMove)
{
    auto* slider = new QuietSlider;
    slider->setObjectName(name);
    slider->setAccessibleName(title);
    slider->setToolTip(shell::asTooltip(title));
    slider->setRange(0, wholePage);
    slider->setPageStep(5);
    connect(slider, &QSlider::valueChanged, this, onMove);
    connect(slider, &QSlider::sliderPressed, this, [this] { m_isDragging = true; });
    connect(slider, &QSlider::sliderReleased, this, [this] {
        m_isDragging = false;
        emit settled();
    });
    return slider;
}

QLayout* PlanPanel::makeWeights()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    for (const Source source : sources) {
        WeightRow& row = m_weights.at(source);
        row = {shell::label(sourceTitle(source)),
               makeSlider(QString("weight:") + sourceNames.at(source), sourceTitle(source),
                          [this, source](int percent) { moveWeight(source, percent); }),
               shell::label()};
        row.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.value->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("no data")));
        grid->addWidget(row.name, source, 0);
        grid->addWidget(row.slider, source, 1);
        grid->addWidget(row.value, source, 2);
    }
    return grid;
}

QLayout* PlanPanel::makeFields()
{
    using namespace shell;
    const auto named = [](QWidget* field, const char* name, const QString& title, const QString& help) {
        field->setObjectName(name);
        field->setToolTip(help);
        QLabel* caption = label(title);
        caption->setBuddy(field);
        return row({caption, {field, 1}});
    };
    m_slots->setRange(1, maxSlots);
    m_boost->setRange(1, maxBoost);
    m_boost->setSingleStep(0.1);
    m_slots->setKeyboardTracking(false);
    m_boost->setKeyboardTracking(false);
    connect(m_periods, &QLineEdit::editingFinished, this, &PlanPanel::readPeriods);
    connect(m_slots, &QSpinBox::valueChanged, this, [this](int count) {
        m_plan.slotCount = count;
        accept();
    });
    connect(m_boost, &QDoubleSpinBox::valueChanged, this, [this](double boost) {
        m_plan.boost = boost;
        accept();
    });
    return column(
        {named(m_periods, "periods", Tr::tr("Periods start at"),
               Tr::tr("The hours at which periods start, such as 0, 6, 12, 18")),
         row({named(m_slots, "slots", Tr::tr("Slots"), Tr::tr("The length of a final list")),
              named(m_boost, "boost", Tr::tr("Boost"), Tr::tr("Guess-you-like's factor for the likelier way"))})},
        6);
}

QWidget* PlanPanel::makeLimits()
{
    using namespace shell;
    m_limits.clear();
    QBoxLayout* rows = column({}, 5);
    for (const std::string& need : m_evidence->needs) {
        const QString name = toQString(need);
        const LimitRow& own = m_limits.emplace_back(
            LimitRow{makeSlider("floor:" + name, Tr::tr("The floor of %1").arg(name),
                                [this, need](int percent) { moveLimit(m_plan.floors, need, percent, 0); }),
                     makeSlider("cap:" + name, Tr::tr("The cap of %1").arg(name),
                                [this, need](int percent) { moveLimit(m_plan.caps, need, percent, wholePage); }),
                     label()});
        auto* title = new ElidedLabel(Tone::Plain);
        title->setText(name);
        rows->addLayout(column({row({{title, 1}, own.value}), row({own.floor, own.cap})}, 0));
    }
    rows->addStretch();
    return panel(rows, {0, 0, 2, 0});
}

void PlanPanel::edit(std::shared_ptr<const Evidence> evidence, const Plan& plan)
{
    m_evidence = std::move(evidence);
    m_plan = m_valid = plan;
    m_beforeMove.reset();
    m_isDragging = false;
    m_limitArea->setWidget(makeLimits());
    m_periods->setEnabled(m_evidence->hasHours);
    setEnabled(true);
    m_problem->hide();
    showPlan();
}

void PlanPanel::showFitted(const Weights& weights)
{
    if (std::exchange(m_fitted, weights) != weights)
        showPlan();
}

void PlanPanel::fitWeights()
{
    m_plan.weights.reset();
    m_beforeMove.reset();
    accept();
}

void PlanPanel::reset()
{
    m_plan = {};
    fitWeights();
}

void PlanPanel::moveWeight(Source moved, int percent)
{
    if (!m_beforeMove || m_beforeMove->first != moved)
        m_beforeMove.emplace(moved, m_plan.weights.value_or(m_fitted));
    Weights others{};
    Weights even{};
    for (const Source source : sources) {
        even[source] = source != moved && m_evidence->has(source) ? 1 : 0;
        others[source] = even[source] * m_beforeMove->second[source];
    }
    std::vector<int> percents = allocateSlots(others == Weights() ? even : others, wholePage - percent);
    percents[moved] = percent;
    std::ranges::transform(percents, m_plan.weights.emplace().begin(), [](double each) { return each / wholePage; });
    accept();
}

void PlanPanel::moveLimit(std::map<std::string, double>& limits, const std::string& need, int percent, int none)
{
    if (percent == none)
        limits.erase(need);
    else
        limits[need] = static_cast<double>(percent) / wholePage;
    accept();
}

void PlanPanel::readPeriods()
{
    if (!m_periods->isModified())
        return;
    try {
        m_plan.periods =
            m_periods->text().trimmed().isEmpty() ? needs::Periods() : needs::Periods::parse(m_periods->text());
        m_periods->setModified(false);
        accept();
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

void PlanPanel::showPlan()
{
    const auto hasData = [&](Source source) { return m_evidence->has(source); };
    const Weights weights = m_plan.weights.value_or(m_fitted);
    double total = 0;
    for (const Source source : sources)
        total += hasData(source) ? weights[source] : 0;
    for (const Source source : sources) {
        const WeightRow& row = m_weights.at(source);
        const double share = hasData(source) && total > 0 ? weights[source] / total : 0;
        showPercent(row.slider, share);
        row.slider->setEnabled(hasData(source) && std::ranges::count_if(sources, hasData) > 1);
        row.name->setEnabled(hasData(source));
        row.value->setEnabled(hasData(source));
        row.value->setText(hasData(source) ? percentText(share, 0) : Tr::tr("no data"));
    }
    m_origin->setText(m_plan.weights ? Tr::tr("as you set them") : Tr::tr("fitted on validation"));
    m_fit->setEnabled(m_plan.weights.has_value());

    for (std::size_t need = 0; need < m_limits.size(); ++need) {
        const auto [floor, cap] = m_plan.limitsOf(m_evidence->needs[need]);
        showPercent(m_limits[need].floor, floor);
        showPercent(m_limits[need].cap, cap);
        m_limits[need].value->setText(Tr::tr("%1 to %2").arg(limitText(floor), limitText(cap)));
        shell::setTone(m_limits[need].value, floor > 0 || cap < 1 ? shell::Tone::Heading : shell::Tone::Muted);
    }
    const QSignalBlocker quietSlots(m_slots);
    const QSignalBlocker quietBoost(m_boost);
    m_periods->setText(m_plan.periods.text());
    m_slots->setValue(m_plan.slotCount);
    m_boost->setValue(m_plan.boost);
}

void PlanPanel::showProblem(const QString& problem)
{
    m_problem->setText(problem.isEmpty() ? problem : Tr::tr("%1 The figures have not changed.").arg(problem));
    m_problem->setHidden(problem.isEmpty());
}

void PlanPanel::accept()
{
    if (!isEnabled())
        return;
    showPlan();
    try {
        checkPlan(*m_evidence, m_plan);
    } catch (const Error& error) {
        return showProblem(error.message());
    }
    showProblem({});
    m_valid = m_plan;
    emit changed();
    if (!m_isDragging)
        emit settled();
}

} // namespace lifelens::quotas
