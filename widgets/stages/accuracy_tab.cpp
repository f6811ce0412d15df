#include "widgets/stages/accuracy_tab.h"

#include "core/stages/population_charts.h"
#include "core/stages/stages_study.h"
#include "core/text.h"
#include "widgets/shell/reporting.h"

namespace lifelens::stages {

using namespace shell;

namespace {

QString summaryOf(const runs::Run& run)
{
    QStringList sentences{Tr::tr("%1: %2.").arg(run.model, runs::headline(run))};
    const auto add = [&](const char* metric, const QString& sentence, bool isShare) {
        if (const auto found = run.metrics.find(metric); found != run.metrics.end())
            sentences +=
                sentence.arg(isShare ? percentText(found->second, 0) : QLocale().toString(found->second, 'f', 1));
    };
    add("birth_month_error", Tr::tr("The birth month is off by %1 months on average."), false);
    add("coverage", Tr::tr("Without births, the household would be known in %1 of these months."), true);
    add("children_found", Tr::tr("Of several children, %1 are found."), true);
    return sentences.join(u' ');
}

} // namespace

AccuracyTab::AccuracyTab(const Background::OnError& onError)
    : m_measure(new Segments("measure", measureTitles())), m_reader(onError)
{
    setLayout(
        column({row({m_measure, {m_summary, 1}}, 14), {m_views[0], 1}, {row({{m_views[1], 1}, {m_views[2], 1}}), 1}}));
    layout()->setContentsMargins({});
    m_measure->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto& metrics = runs::studyNamed(studyName).headlineMetrics;
    for (int measure = 0; measure < std::ssize(metrics); ++measure)
        m_measure->at(measure)->setToolTip(metrics[measure].help);
    amendRecipes(
        this, [this](reports::Recipe& recipe) { recipe.choices["measure"] = measureNames.at(m_measure->current()); });
    connect(m_measure, &Segments::chosen, this, [this] { reload(); });
}

void AccuracyTab::reload()
{
    m_summary->setText(summaryOf(results()->run));
    m_reader.run(
        [results = results(), measure = static_cast<Measure>(m_measure->current())](const Progress&) {
            const Scorecard::Counts cases = results->store.readCases(results->stages());
            return std::array{qualityByMonth(*results, cases, measure), qualityByBusyness(*results, cases, measure),
                              confusionChart(*results, cases)};
        },
        [this](std::array<charts::Chart, 3> made) {
            for (std::size_t view = 0; view < m_views.size(); ++view)
                m_views.at(view)->setChart(std::move(made.at(view)));
        });
}

} // namespace lifelens::stages
