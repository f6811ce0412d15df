#pragma once

#include "core/places/dossier.h"
#include "widgets/charts/chart_view.h"
#include "widgets/places/review.h"
#include "widgets/shell/page.h"

#include <QGridLayout>

namespace lifelens::places {

/// One place: its curves, the model's attention and reasons, its attributes and its earlier decisions.
class PlacePane : public QWidget {
public:
    explicit PlacePane(const Review& review);

    /// What the ranking and the log know, which is at hand at once.
    void showPlace(Pick pick);
    void showDossier(const Dossier& dossier);
    /// In place of a dossier.
    void showExcuse(const QString& excuse);

private:
    void showSources(const Dossier& dossier);

    const Review& m_review;
    shell::ElidedLabel* m_title = new shell::ElidedLabel(shell::Tone::Title);
    shell::ElidedLabel* m_subtitle = new shell::ElidedLabel;
    QLabel* m_probability = shell::label({}, shell::Tone::Title);
    QLabel* m_band = shell::label({}, shell::Tone::Muted);
    shell::NoticeStack* m_curves = new shell::NoticeStack;
    QGridLayout* m_grid = new QGridLayout;
    std::vector<charts::ChartView*> m_sources;
    charts::ChartView* m_attention = new charts::ChartView("places-attention", {true, false, false});
    QLabel* m_reasons = shell::paragraph();
    QLabel* m_attributes = shell::paragraph();
    QLabel* m_history = shell::paragraph();
};

} // namespace lifelens::places
