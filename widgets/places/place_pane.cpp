#include "widgets/places/place_pane.h"

#include "core/places/review_charts.h"
#include "core/text.h"

#include <QScrollArea>

namespace lifelens::places {

using namespace shell;

namespace {

QScrollArea* scrolling(QLayout* layout)
{
    auto* area = new QScrollArea;
    area->setAccessibleName(Tr::tr("Evidence"));
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(panel(layout));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void fitAnywhere(charts::ChartView& view)
{
    view.setMinimumHeight(130);
    view.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // The arrow keys belong to the queue.
    view.setFocusPolicy(Qt::NoFocus);
}

} // namespace

PlacePane::PlacePane(const Review& review) : m_review(review)
{
    m_title->setObjectName("placeTitle");
    m_reasons->setObjectName("reasons");
    m_reasons->setTextFormat(Qt::RichText);
    m_reasons->setToolTip(
        Tr::tr("How the odds of expiry change against a typical open place's values for that alone."));
    m_attributes->setObjectName("attributes");
    m_band->setObjectName("placeBand");
    m_history->setObjectName("history");
    for (QLabel* text : {m_reasons, m_attributes, m_history}) {
        text->setAlignment(Qt::AlignTop);
        text->setMinimumWidth(1);
    }
    m_probability->setAlignment(Qt::AlignRight);
    m_band->setAlignment(Qt::AlignRight);
    fitAnywhere(*m_attention);
    m_grid->setSpacing(6);
    m_curves->setContent(scrolling(m_grid));

    QFrame* reasons = card(column({label(Tr::tr("Why"), Tone::Heading), {scrolling(column({m_reasons})), 1}}, 4));
    QFrame* facts = card(column({scrolling(column({label(Tr::tr("Attributes"), Tone::Heading),
                                                   m_attributes,
                                                   label(Tr::tr("Decisions"), Tone::Heading),
                                                   {m_history, 1}},
                                                  4))}));
    QWidget* below = panel(row({{reasons, 5}, {m_attention, 3}, {facts, 3}}, 6));
    m_attention->hide();
    below->setFixedHeight(172);
    setLayout(column(
        {row({{column({m_title, m_subtitle}, 0), 1}, column({m_probability, m_band}, 0)}), {m_curves, 1}, below}, 6));
}

void PlacePane::showPlace(Pick pick)
{
    const Ranking::Entry& place = (*m_review.ranking())[pick.rank];
    QStringList facts{toQString(place.category), place.name.empty() ? QString() : toQString(place.id),
                      Tr::tr("popularity %1").arg(QLocale().toString(place.popularity, 'f', 1))};
    if (place.cell)
        facts += QString("%1, %2").arg(place.position.latitude, 0, 'f', 5).arg(place.position.longitude, 0, 'f', 5);
    facts.removeAll(QString());
    m_title->setText(toQString(place.title()));
    m_subtitle->setText(facts.join(" · "));
    m_probability->setText(Tr::tr("%1 expired").arg(percentText(place.probability, 0)));
    const auto [band, source] = m_review.ranking()->assignBand(place, m_review.thresholds(), m_review.log());
    const QString bandText = source == BandSource::Check      ? Tr::tr("Band: %1, by a check")
                             : source == BandSource::Decision ? Tr::tr("Band: %1, by a decision")
                             : pick.isAudit                   ? Tr::tr("A random audit of the band %1")
                                                              : Tr::tr("Band: %1");
    m_band->setText(bandText.arg(bandTitle(band)));

    QStringList history;
    for (const Decision& entry : m_review.log().of(place.id))
        history.prepend(entry.sentence());
    if (m_review.isSaving(place.id))
        history.front() = Tr::tr("Saving…");
    if (place.check.time != noTime)
        history += (place.check.origin == Origin::ClosingDate ? Tr::tr("Its closing date is %1")
                    : place.check.isClosed                    ? Tr::tr("A check found it closed on %1")
                                                              : Tr::tr("A check found it open on %1"))
                       .arg(timeText(place.check.time, Precision::Day));
    m_history->setText(history.isEmpty() ? Tr::tr("None yet.") : history.join(u'\n'));
}

void PlacePane::showSources(const Dossier& dossier)
{
    const auto sources = static_cast<int>(dossier.sources.size());
    while (std::ssize(m_sources) < sources) {
        // The first has the legend for them all.
        m_sources.push_back(new charts::ChartView(m_sources.empty() ? "places-activity" : "places-other-activity",
                                                  {true, false, m_sources.empty()}));
    }
    // Beyond two charts, the first has a row of its own if the others pair up.
    const int wide = sources <= 2 ? sources : sources % 2;
    if (m_grid->count() != sources) {
        while (const std::unique_ptr<QLayoutItem> old{m_grid->takeAt(0)})
            old->widget()->hide();
        for (int source = 0; source < sources; ++source) {
            const int paired = source - wide;
            m_grid->addWidget(m_sources[source], paired < 0 ? source : wide + paired / 2, paired < 0 ? 0 : paired % 2,
                              1, paired < 0 ? 2 : 1);
            fitAnywhere(*m_sources[source]);
            m_sources[source]->show();
        }
    }
    for (int source = 0; source < sources; ++source)
        m_sources[source]->setChart(dossier.activityChart(dossier.sources[source]));
}

void PlacePane::showDossier(const Dossier& dossier)
{
    if (dossier.sources.empty()) {
        m_curves->showNotice({}, Tr::tr("No source has this place."));
    } else {
        m_curves->showContent();
        showSources(dossier);
    }
    m_attention->setVisible(!dossier.attention.empty());
    if (!dossier.attention.empty())
        m_attention->setChart(dossier.attentionChart());
    QString reasons = "<table cellspacing='2'>";
    for (const Dossier::Ground& reason : dossier.reasons) {
        reasons += QString("<tr><td style='white-space:pre; color:%1'>%2 </td><td>%3</td></tr>")
                       .arg(QColor(bandColour(reason.odds > 1 ? Band::Expired : Band::Open)).name(),
                            reason.effect().toHtmlEscaped(), reason.sentence.toHtmlEscaped());
    }
    m_reasons->setText(reasons + "</table>");
    QStringList attributes;
    for (const auto& [name, value] : dossier.attributes)
        attributes += Tr::tr("%1: %2").arg(name, value);
    m_attributes->setText(attributes.isEmpty() ? Tr::tr("None.") : attributes.join(" · "));
}

void PlacePane::showExcuse(const QString& excuse)
{
    m_curves->showNotice({}, excuse);
    m_attention->setChart({.title = Tr::tr("Attention"), .noData = " "});
    m_reasons->clear();
    m_attributes->clear();
}

} // namespace lifelens::places
