#include "widgets/places/thresholds_tab.h"

#include "core/places/review_charts.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <QGridLayout>

namespace lifelens::places {

using namespace shell;

namespace {

/// A slider's steps are thousandths, and the expired band's has one more, for never.
constexpr int sliderSteps = 1000;

} // namespace

ThresholdsTab::ThresholdsTab(Workbench& workbench, Review& review)
    : m_review(review), m_counter([&workbench](const Error& error) { emit workbench.failed(error.message()); })
{
    setLayout(column({{row({{m_curve, 1}, {m_workload, 1}}), 1}, row({{makeControls(), 1}, {makeBands(), 1}})}));
    for (charts::ChartView* view : {m_curve, m_workload}) {
        view->setMarkersMovable();
        connect(view, &charts::ChartView::markerMoved, this,
                [this, view](const QString& name, int percent, bool isDropped) {
                    move(name == bandTitle(Band::Expired) ? Band::Expired : Band::Review,
                         view == m_curve ? thresholdAtRecall(m_review.curve(), percent) : percent / 100.0, isDropped);
                });
    }
    connect(&review, &Review::loaded, this, &ThresholdsTab::recount);
    connect(&review, &Review::thresholdsChanged, this, [this] {
        m_shown = m_review.thresholds();
        draw();
    });
}

QWidget* ThresholdsTab::makeControls()
{
    auto* grid = new QGridLayout;
    for (const auto& [band, name, title] : {std::tuple(Band::Expired, "expiredFrom", Tr::tr("Expired from")),
                                            std::tuple(Band::Review, "reviewFrom", Tr::tr("Review from"))}) {
        const auto line = static_cast<int>(band);
        QSlider* slider = m_sliders.at(line);
        slider->setObjectName(name);
        slider->setAccessibleName(title);
        slider->setRange(0, sliderSteps + (band == Band::Expired ? 1 : 0));
        slider->setSingleStep(sliderSteps / 100);
        slider->setPageStep(sliderSteps / 10);
        m_values.at(line)->setFixedWidth(52);
        grid->addWidget(label(title), line, 0);
        grid->addWidget(slider, line, 1);
        grid->addWidget(m_values.at(line), line, 2);
        connect(slider, &QSlider::valueChanged, this, [this, band, slider](int step) {
            move(band, step > sliderSteps ? Thresholds::never : static_cast<double>(step) / sliderSteps,
                 !slider->isSliderDown());
        });
        connect(slider, &QSlider::sliderReleased, this, [this] { m_review.setThresholds(m_shown); });
    }
    m_target->setObjectName("target");
    m_target->setAccessibleName(Tr::tr("Target precision"));
    m_target->setRange(50, 99.9);
    m_target->setDecimals(1);
    m_target->setSuffix("%");
    m_target->setKeyboardTracking(false);
    m_target->setToolTip(
        Tr::tr("The precision of the expired band is surely above this. The dataset keeps it for all its runs."));
    connect(m_target, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_review.setThresholds(m_review.thresholds().retarget(m_review.curve(), percent / 100));
    });
    m_verdict->setObjectName("verdict");
    m_verdict->setMinimumHeight(5 * m_verdict->fontMetrics().lineSpacing());
    m_verdict->setAlignment(Qt::AlignTop);
    QFrame* made = card(column({label(Tr::tr("Thresholds"), Tone::Heading), grid,
                                row({label(Tr::tr("Target precision")), m_target, Stretch(),
                                     button("resetThresholds", Tr::tr("Use the run's own"),
                                            [this] { m_review.setThresholds(std::nullopt); })}),
                                m_verdict, Stretch()}));
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return made;
}

QWidget* ThresholdsTab::makeBands()
{
    QFrame* made = card(column({label(Tr::tr("Bands"), Tone::Heading), m_bands, m_metrics, Stretch()}));
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return made;
}

void ThresholdsTab::showEvent(QShowEvent*)
{
    recount();
}

void ThresholdsTab::recount()
{
    if (!isVisible() || !m_review.ranking())
        return;
    m_shown = m_review.thresholds();
    showMetrics();
    m_counter.run(
        [ranking = m_review.ranking(), log = m_review.log()](const Progress&) {
            return std::pair(unsettledProbabilities(*ranking, log), listAudits(*ranking, log));
        },
        [this](auto counted) {
            std::tie(m_unsettled, m_audits) = std::move(counted);
            draw();
        });
}

void ThresholdsTab::showMetrics()
{
    const runs::Run& run = m_review.ranking()->run();
    QStringList lines{Tr::tr("%1: %2.").arg(run.name, runs::headline(run))};
    if (run.metrics.contains("average_precision_low"))
        lines += Tr::tr("The 95% interval of the average precision is %1 to %2.")
                     .arg(QLocale().toString(run.metrics.at("average_precision_low"), 'f', 3),
                          QLocale().toString(run.metrics.at("average_precision_high"), 'f', 3));
    m_metrics->setToolTip(runs::headlineHelp(run.study));
    m_metrics->setText(lines.join(u' '));
}

void ThresholdsTab::move(Band band, double threshold, bool isDropped)
{
    // One pushes the other along.
    m_shown.review = band == Band::Review ? threshold : std::min(m_shown.review, threshold);
    m_shown.expired = band == Band::Expired ? threshold : std::max(m_shown.expired, threshold);
    if (isDropped)
        m_review.setThresholds(m_shown);
    else
        draw();
}

void ThresholdsTab::draw()
{
    const Curve& curve = m_review.curve();
    const std::array starts{m_shown.expired, m_shown.review};
    for (std::size_t band = 0; band < m_sliders.size(); ++band) {
        const QSignalBlocker quiet(m_sliders.at(band));
        m_sliders.at(band)->setValue(static_cast<int>(std::lround(starts.at(band) * sliderSteps)));
        m_values.at(band)->setText(starts.at(band) > 1 ? Tr::tr("never") : percentText(starts.at(band)));
    }
    const QSignalBlocker quiet(m_target);
    m_target->setValue(100 * m_shown.target);
    m_verdict->setText(expiredBandText(curve, m_shown, summariseAudits(m_audits, m_unsettled, m_shown)));

    const charts::Sheet bands = bandsSheet(m_unsettled, curve, m_shown);
    m_bands->setRows(bands.rows);
    m_bands->setToolTip(asTooltip(bands.subtitle));
    m_curve->setChart(precisionRecallChart(curve, m_shown));
    m_workload->setChart(workloadChart(m_unsettled, m_shown));
}

} // namespace lifelens::places
