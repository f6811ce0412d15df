#include "widgets/stages/segment_tab.h"

#include "core/stages/declared_answer.h"
#include "core/stages/population_charts.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "widgets/shell/prompts.h"

#include <QHeaderView>

namespace lifelens::stages {

using namespace shell;

SegmentTab::SegmentTab(Workbench& workbench, const Background::OnError& onError,
                       const std::function<void(const QString&)>& onHousehold)
    : m_workbench(workbench), m_finder(onError)
{
    m_rule->setObjectName("segmentRule");
    m_rule->setAccessibleName(Tr::tr("Rule"));
    // In the order of Segment::Rule.
    m_rule->addItems({Tr::tr("enters"), Tr::tr("is in")});
    m_stage->setObjectName("segmentStage");
    m_stage->setAccessibleName(Tr::tr("Stage"));
    m_month->setObjectName("segmentMonth");
    m_month->setAccessibleName(Tr::tr("Month"));
    for (QComboBox* box : {m_rule, m_stage, m_month}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &SegmentTab::find);
    }
    m_threshold->setObjectName("segmentThreshold");
    m_threshold->setAccessibleName(Tr::tr("Least probability"));
    m_threshold->setRange(1, 100);
    m_threshold->setSingleStep(5);
    m_threshold->setSuffix("%");
    m_threshold->setValue(qRound(100 * Segment().threshold));
    connect(m_threshold, &QSpinBox::valueChanged, this, &SegmentTab::find);
    m_count->setObjectName("segmentCount");

    const QString interval = Tr::tr("Between these two months lies 80% of the chance of the birth.");
    m_members->describe("user_id", Tr::tr("Household"));
    m_members->describe("month", Tr::tr("Month"));
    m_members->describe("stage", Tr::tr("Stage"));
    m_members->describe("probability", Tr::tr("Chance"), {}, [](double share) { return percentText(share, 0); });
    m_members->describe("birth_month", Tr::tr("Born"));
    m_members->describe("born_from", Tr::tr("At the earliest"), interval);
    m_members->describe("born_to", Tr::tr("At the latest"), interval);
    m_members->describe("children", Tr::tr("Children"));
    m_members->describe("source", Tr::tr("Source"),
                        Tr::tr("Whether a declared birthday or the model gives the stage."));
    QTableView* view = tableView("members", Tr::tr("Segment"), m_members);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(view, &QTableView::doubleClicked, this, [this, onHousehold](const QModelIndex& index) {
        onHousehold(m_members->frame().columns.front().text(index.row()));
    });

    m_export = shell::addAction(this, "exportSegment", Tr::tr("Export the segment…"), [this] { exportList(); });
    QPushButton* save = primary(button("saveSegment", Tr::tr("Export…"), [this] { exportList(); }));
    connect(m_export, &QAction::enabledChanged, save, &QWidget::setEnabled);
    m_export->setEnabled(false);
    setLayout(
        column({card(column({row({label(Tr::tr("A child"), Tone::Heading), m_rule, m_stage, label(Tr::tr("in")),
                                  m_month, label(Tr::tr("at a chance of at least")), m_threshold, Stretch(), save}),
                             m_count,
                             {view, 1}}))}));
    layout()->setContentsMargins({});
}

void SegmentTab::reload()
{
    const MonthRange months = results()->months;
    const Stage earlier = results()->stages().named(m_stage->currentText().toStdString());
    m_stage->clear();
    for (Stage stage = 0; stage < results()->stages().size(); ++stage)
        m_stage->addItem(results()->nameOf(stage));
    m_month->clear();
    m_month->addItems(monthNames({months.first, months.last + mostMonthsAhead}));
    // Nobody is forecast to enter the first stage.
    setSegment({static_cast<Segment::Rule>(m_rule->currentIndex()), earlier == noStage ? 1 : earlier, months.last + 1,
                m_threshold->value() / 100.0});
}

void SegmentTab::setSegment(const Segment& segment)
{
    m_rule->setCurrentIndex(static_cast<int>(segment.rule));
    m_stage->setCurrentIndex(segment.stage);
    m_month->setCurrentIndex(segment.month - results()->months.first);
    m_threshold->setValue(qRound(100 * segment.threshold));
    find();
}

void SegmentTab::find()
{
    const Segment segment{static_cast<Segment::Rule>(m_rule->currentIndex()), m_stage->currentIndex(),
                          results()->months.first + m_month->currentIndex(), m_threshold->value() / 100.0};
    m_export->setEnabled(false);
    m_count->setText(Tr::tr("Counting…"));
    m_finder.run(
        [results = results(), segment](const Progress& progress) {
            return membersFrame(*results, segment, membersOf(*results, segment, progress));
        },
        [this, segment](tables::Frame members) {
            QStringList sentences{
                Tr::tr("Known households: %1.").arg(countText(static_cast<std::int64_t>(members.rows())))};
            if (segment.rule == Segment::Rule::Enters)
                sentences += Tr::tr("A month earlier, their chance was lower than that.");
            if (segment.month > results()->months.last)
                sentences += Tr::tr("This is a forecast from %1.").arg(monthText(results()->months.last));
            m_count->setText(sentences.join(u' ') + u' ' + Tr::tr("Double-click one to see why."));
            m_exportedMembers = members;
            for (std::string& source : std::get<tables::Texts>(members.columns.back().values).words)
                source = formatSource(source == getSourceName(Source::Declared) ? Source::Declared : Source::Model)
                             .toStdString();
            m_members->setFrame(std::move(members));
            m_export->setEnabled(true);
        });
}

void SegmentTab::exportList()
{
    askSavePath(this, Tr::tr("Export the segment"), Tr::tr("segment %1").arg(m_month->currentText()), tableSuffixes(),
                [this, members = m_exportedMembers](const QString& path) {
                    m_workbench.edit(
                        [path, members](const workspace::Workspace&) { exportFrame(members, path); },
                        [&workbench = m_workbench, path] { emit workbench.said(Tr::tr("Saved %1.").arg(path)); });
                });
}

} // namespace lifelens::stages
