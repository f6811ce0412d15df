#include "widgets/stages/household_tab.h"

#include "core/stages/history_charts.h"
#include "core/tables/frame_builder.h"
#include "widgets/shell/reporting.h"

#include <QHeaderView>

namespace lifelens::stages {

using namespace shell;

namespace {

QStringList methodNames()
{
    QStringList names;
    std::ranges::transform(allMethods, std::back_inserter(names), methodName);
    return names;
}

struct Story {
    charts::Chart history;
    charts::Chart step;
    charts::Chart birth;
    Reasons reasons;
    QString reasonTitle;
};

Story storyOf(const Results& results, const Record& record, Method method, Month month)
{
    const Replay replay(results, record, method, month);
    const Moment& moment = replay.marked();
    return {historyChart(replay), stepChart(replay), birthChart(Replay(results, record, Method::BirthMonth, month)),
            reasonsOf(results, record, moment),
            moment.own ? Tr::tr("Why the month says %1").arg(results.nameOf(likeliest(*moment.own)))
                       : Tr::tr("Nothing is child-related in %1").arg(monthText(moment.month))};
}

} // namespace

HouseholdTab::HouseholdTab(const Background::OnError& onError)
    : m_list(new HouseholdList(onError, [this](const QString& id) { open(id); })),
      m_method(new Segments("method", methodNames())),
      m_reasonKind(new Segments("reasonKind", {Tr::tr("Events"), Tr::tr("Features")})),
      m_reasonView(tableView("reasons", Tr::tr("Reasons"), m_reasonRows)),
      m_reader(onError),
      m_replayer(onError, Background::Older::IsShown)
{
    m_earlier = shell::addAction(
        this, "earlierMonth", Tr::tr("Earlier month"), [this] { showMonth(m_month - 1); }, Qt::Key_BracketLeft, "back");
    m_later = shell::addAction(
        this, "laterMonth", Tr::tr("Later month"), [this] { showMonth(m_month + 1); }, Qt::Key_BracketRight, "forward");
    m_method->setCurrent(static_cast<int>(Method::DynamicFusion));
    m_method->setToolTip(Tr::tr("The model to replay the months by."));
    auto* hint = new ElidedLabel;
    hint->setText(Tr::tr("In a track, + opens it, a number is its count after a fusion, and › is a shift."));
    m_history->addFooter(row({{hint, 1}, m_method}));
    m_step->addTool(toolButton(m_later));
    m_step->addTool(toolButton(m_earlier));
    m_reasonRows->describe("weight", Tr::tr("Weight"),
                           Tr::tr("What it adds to this stage's score, beyond what it adds to the stages on average."),
                           [](double weight) { return (weight > 0 ? "+" : "") + QLocale().toString(weight, 'f', 2); });
    m_reasonRows->describe("keywords", Tr::tr("Keywords"));
    m_reasonRows->describe("event", Tr::tr("Event"));
    m_reasonRows->describe("feature", Tr::tr("Feature"));
    m_reasonView->horizontalHeader()->setStretchLastSection(false);

    QFrame* reasons = card(column({row({{m_reasonTitle, 1}, m_reasonKind}), {m_reasonView, 1}}, 4));
    m_story->setContent(panel(column({{m_history, 11}, {row({{m_step, 9}, {reasons, 11}}), 9}})));
    QWidget* side = panel(column({{m_list, 3}, {m_birth, 2}}));
    side->setFixedWidth(336);
    setLayout(row({side, {m_story, 1}}));
    layout()->setContentsMargins({});

    const auto chooseModel = [this](reports::Recipe& recipe) {
        recipe.choices["model"] = methodName(allMethods.at(m_method->current()));
    };
    amendRecipes(m_history, chooseModel);
    amendRecipes(m_step, chooseModel);
    amendRecipes(this, [this](reports::Recipe& recipe) {
        if (m_record)
            recipe.choices.insert({{"household", m_household}, {"month", monthText(m_month)}});
    });
    connect(m_method, &Segments::chosen, this, [this] { showMonth(m_month); });
    connect(m_reasonKind, &Segments::chosen, this, &HouseholdTab::showReasons);
    connect(m_history, &charts::ChartView::picked, this, [this](const charts::Marks& marks) {
        if (m_record && !marks.categories.empty())
            showMonth(m_record->firstMonth + marks.categories.back());
    });
}

void HouseholdTab::reload()
{
    open({});
    m_story->showNotice(Tr::tr("Loading…"));
    m_list->setResults(results());
}

void HouseholdTab::open(const QString& id)
{
    m_household = id;
    m_record.reset();
    m_reader.cancel();
    m_replayer.cancel();
    if (id.isEmpty()) {
        m_birth->hide();
        return m_story->showNotice(Tr::tr("No such household"),
                                   Tr::tr("Search for another id, or choose another list."));
    }
    m_reader.run(
        [results = results(), id](const Progress&) { return std::make_shared<const Record>(recordOf(*results, id)); },
        [this](std::shared_ptr<const Record> record) {
            m_record = std::move(record);
            showMonth(m_record->evidence.empty() ? m_record->firstMonth : m_record->evidence.back().month);
        });
}

void HouseholdTab::showMonth(Month month)
{
    if (!m_record)
        return;
    m_month = std::clamp(month, m_record->firstMonth, results()->months.last);
    m_earlier->setEnabled(m_month > m_record->firstMonth);
    m_later->setEnabled(m_month < results()->months.last);
    m_replayer.run([results = results(), record = m_record, method = allMethods.at(m_method->current()),
                    month = m_month](const Progress&) { return storyOf(*results, *record, method, month); },
                   [this](Story story) {
                       m_history->setChart(std::move(story.history));
                       m_step->setChart(std::move(story.step));
                       m_birth->setChart(std::move(story.birth));
                       m_reasonTitle->setText(story.reasonTitle);
                       m_reasons = std::move(story.reasons);
                       showReasons();
                       m_birth->show();
                       m_story->showContent();
                   });
}

void HouseholdTab::showReasons()
{
    using enum tables::ValueType;
    const bool showsEvents = m_reasonKind->current() == 0;
    tables::FrameBuilder rows({{showsEvents ? "event" : "feature", Text}, {"keywords", Text}, {"weight", Number}});
    for (const Reason& reason : showsEvents ? m_reasons.events : m_reasons.features)
        rows.addRow(reason.text, reason.keywords.join(", "), reason.weight);
    m_reasonRows->setFrame(rows.finish());
    m_reasonView->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_reasonView->setColumnWidth(2, 64);
    m_reasonView->setColumnWidth(1, 130);
    m_reasonView->setColumnHidden(1, m_reasonRows->frame().values<tables::Texts>("keywords")->words.empty());
}

} // namespace lifelens::stages
