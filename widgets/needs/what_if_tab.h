#pragma once

#include "core/needs/what_if.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace lifelens::needs {

/// A made-up scene, and what the chosen run makes of it. It keeps one `lifelens-cli explain` running.
class WhatIfTab : public shell::Page {
public:
    explicit WhatIfTab(shell::Workbench& workbench);
    ~WhatIfTab() override;
    Q_DISABLE_COPY_MOVE(WhatIfTab)

protected:
    void reload() override;

private:
    QWidget* makeForm();
    void stopWorker();
    void readLines();
    void showChoices(const QJsonObject& choices);
    Question question() const;
    /// One question is out at a time, and the newest follows it.
    void ask();
    void showAnswer();

    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_who = new QComboBox;
    QComboBox* m_user = new QComboBox;
    QComboBox* m_weekday = new QComboBox;
    QCheckBox* m_holiday = new QCheckBox(Tr::tr("A holiday"));
    QLabel* m_hourName = shell::label();
    QSlider* m_hour = new QSlider(Qt::Horizontal);
    QComboBox* m_area = new QComboBox;
    QComboBox* m_weather = new QComboBox;
    QLabel* m_problem = shell::paragraph({}, shell::Tone::Warning);
    charts::ChartView* m_probabilities = new charts::ChartView("probabilities", {.legend = false});
    charts::ChartView* m_reasons = new charts::ChartView("reasons");

    QProcess m_worker;
    QJsonObject m_lastLine;
    bool m_isReady = false;
    std::optional<QJsonObject> m_asked;
    Answer m_answer;
    /// Whose reasons are shown; the likeliest need's if none was clicked.
    std::optional<int> m_need;
};

} // namespace lifelens::needs
