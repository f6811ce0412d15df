#include "widgets/needs/what_if_tab.h"

#include "core/json.h"

#include <QCompleter>

namespace lifelens::needs {

using namespace shell;

namespace {

constexpr int oneUser = 1;

} // namespace

WhatIfTab::WhatIfTab(Workbench& workbench) : Page(workbench)
{
    setContent(panel(row({makeForm(), {m_probabilities, 1}, {m_reasons, 1}})));
    m_probabilities->setToolTip(Tr::tr("Click a need to see what drove it."));
    connect(m_probabilities, &charts::ChartView::picked, this, [this](const charts::Marks& marks) {
        m_need = marks.categories.empty() || m_need == marks.categories.front()
                     ? std::nullopt
                     : std::optional(marks.categories.front());
        showAnswer();
    });
    connect(&m_worker, &QProcess::readyReadStandardOutput, this, &WhatIfTab::readLines);
    connect(&m_worker, &QProcess::finished, this, [this] {
        showNotice(Tr::tr("No answer"), errorOf(m_lastLine).message(), {{Tr::tr("Try again"), [this] { reload(); }}});
    });
}

WhatIfTab::~WhatIfTab()
{
    stopWorker();
}

QWidget* WhatIfTab::makeForm()
{
    for (int weekday = 0; weekday < daysPerWeek; ++weekday)
        m_weekday->addItem(QLocale().dayName(weekday + 1));
    m_user->setEditable(true);
    m_user->setInsertPolicy(QComboBox::NoInsert);
    m_user->setCompleter(nullptr);
    m_user->setToolTip(Tr::tr("Type any user's id. The list has the busiest."));
    m_hour->setObjectName("hour");
    m_hour->setAccessibleName(Tr::tr("Hour"));
    m_hour->setRange(0, hoursPerDay - 1);
    m_hour->setPageStep(1);
    m_hour->setValue(Question().hour);
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    for (const auto& [name, title, box] :
         {std::tuple("who", Tr::tr("Who"), m_who), std::tuple("user", Tr::tr("User"), m_user),
          std::tuple("area", Tr::tr("Where"), m_area), std::tuple("weather", Tr::tr("Weather"), m_weather),
          std::tuple("weekday", Tr::tr("Day"), m_weekday)}) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->addRow(title, box);
        connect(box, &QComboBox::currentTextChanged, this, &WhatIfTab::ask);
    }
    m_form->addRow(m_holiday);
    m_form->addRow(m_hourName, m_hour);
    connect(m_holiday, &QCheckBox::toggled, this, &WhatIfTab::ask);
    connect(m_hour, &QSlider::valueChanged, this, &WhatIfTab::ask);
    m_problem->setObjectName("problem");
    QFrame* form = card(column({label(Tr::tr("The scene"), Tone::Heading), m_form, m_problem, Stretch(),
                                paragraph(Tr::tr("It lies in the week after the data ends, and knows all that each "
                                                 "user did until then."),
                                          Tone::Muted)}));
    form->setFixedWidth(260);
    return form;
}

void WhatIfTab::stopWorker()
{
    const QSignalBlocker quiet(m_worker);
    m_worker.kill();
    m_worker.waitForFinished();
    m_isReady = false;
    m_asked.reset();
    m_lastLine = {};
}

void WhatIfTab::reload()
{
    stopWorker();
    m_need.reset();
    const std::optional<runs::Run> run = workbench().run("needs");
    if (!run)
        return showNotice(Tr::tr("No model to ask yet"),
                          Tr::tr("Train one, and it will tell you what anyone would need at any hour and place."),
                          {trainingOffer("needs")});
    showNotice({}, Tr::tr("Loading the model…"));
    startWorker(m_worker, {"explain", "--serve", "--", workbench().path(), run->name});
}

void WhatIfTab::readLines()
{
    while (m_worker.canReadLine()) {
        m_lastLine = QJsonDocument::fromJson(m_worker.readLine()).object();
        if (m_lastLine.contains("choices")) {
            showChoices(m_lastLine["choices"].toObject());
        } else if (m_asked) {
            const bool isAnswer = m_lastLine["type"] == "result";
            m_problem->setText(isAnswer ? QString() : errorOf(m_lastLine).message());
            m_answer = isAnswer ? Answer::fromJson(m_lastLine) : Answer();
            m_lastLine = {};
            showAnswer();
            if (std::exchange(m_asked, std::nullopt) != question().toJson())
                ask();
        }
    }
}

void WhatIfTab::showChoices(const QJsonObject& choices)
{
    const auto fill = [](QComboBox* box, const QString& usual, const char* facet, const QJsonValue& labels) {
        box->clear();
        box->addItem(usual);
        for (const std::string& label : jsonStrings(labels))
            box->addItem(cube::labelText(facet, label), QString::fromStdString(label));
    };
    fill(m_area, Tr::tr("Where they usually are"), cube::areaFacet, choices["areas"]);
    fill(m_weather, Tr::tr("As it usually is"), "weather", choices["weather"]);
    m_who->clear();
    m_who->addItems({Tr::tr("Anyone"), Tr::tr("One user")});
    const QJsonObject groups = choices["groups"].toObject();
    for (const QString& attribute : groups.keys()) {
        for (const QString& group : groups[attribute].toVariant().toStringList())
            m_who->addItem(Tr::tr("%1: %2").arg(attribute, group), QStringList{attribute, group});
    }
    m_user->clear();
    m_user->addItems(choices["users"].toVariant().toStringList());
    m_form->setRowVisible(m_area, m_area->count() > 1);
    m_form->setRowVisible(m_weather, m_weather->count() > 1);
    m_form->setRowVisible(m_hour, choices["has_hours"].toBool());
    m_form->setRowVisible(m_holiday, choices["has_holidays"].toBool());
    m_isReady = true;
    ask();
}

Question WhatIfTab::question() const
{
    const QStringList group = m_who->currentData().toStringList();
    return {m_who->currentIndex() == oneUser ? m_user->currentText().trimmed() : QString(),
            group.value(0),
            group.value(1),
            m_hour->value(),
            m_weekday->currentIndex(),
            m_holiday->isChecked(),
            m_area->currentData().toString(),
            m_weather->currentData().toString()};
}

void WhatIfTab::ask()
{
    m_form->setRowVisible(m_user, m_who->currentIndex() == oneUser);
    m_hourName->setText(Tr::tr("At %1:00").arg(m_hour->value(), 2, 10, QChar(u'0')));
    if (!m_isReady || m_asked)
        return;
    m_asked = question().toJson();
    m_worker.write(jsonText(*m_asked).toUtf8() + '\n');
}

void WhatIfTab::showAnswer()
{
    showContent();
    if (m_answer.needs.isEmpty()) {
        for (charts::ChartView* view : {m_probabilities, m_reasons})
            view->setChart({.noData = m_problem->text()});
        return;
    }
    charts::Chart probabilities = m_answer.probabilityChart();
    for (int need = 0; m_need && need < m_answer.needs.size(); ++need)
        probabilities.chosen.push_back(need == m_need);
    m_probabilities->setChart(std::move(probabilities));
    m_reasons->setChart(m_answer.reasonChart(m_need.value_or(m_answer.likeliestNeed())));
}

} // namespace lifelens::needs
