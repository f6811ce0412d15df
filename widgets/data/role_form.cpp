#include "widgets/data/role_form.h"

#include "core/text.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QScrollBar>

namespace lifelens::data {

using namespace shell;

namespace {

/// Lets the wheel scroll the form, and not change a role on its way.
class QuietComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

RoleForm::RoleForm(tables::ImportOptions& options) : m_options(options)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void RoleForm::showPlan(const tables::Kind& kind, const tables::FilePlan& plan)
{
    const int scrolled = verticalScrollBar()->value();
    const QString focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget()->objectName() : QString();
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const tables::Role& role : plan.head.columns.empty() ? std::span<const tables::Role>() : kind.roles) {
        const bool isRequired =
            std::ranges::any_of(kind.required, [&](const auto& any) { return any.front() == role.name; });
        QLabel* name = label(toQString(role.name), isRequired ? Tone::Heading : Tone::Plain);
        name->setToolTip(role.help);
        const int line = grid->rowCount();
        grid->addWidget(name, line, 0);
        grid->addWidget(columnChooser(role, plan), line, 1);
        grid->addWidget(valueButton(role, plan), line, 2);
    }
    setWidget(panel(column({grid, attributeBoxes(kind, plan), Stretch()}), {0, 0, 4, 0}));
    verticalScrollBar()->setValue(scrolled);
    if (auto* again = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
        again->setFocus();
}

QWidget* RoleForm::columnChooser(const tables::Role& role, const tables::FilePlan& plan)
{
    auto* box = new QuietComboBox;
    box->setObjectName(toQString(role.name));
    box->setAccessibleName(toQString(role.name));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem("–", QString());
    for (int column = 0; column < plan.head.header.names.size(); ++column) {
        const QString name = plan.head.header.names[column];
        box->addItem(name.isEmpty() ? Tr::tr("Column %1").arg(column + 1) : name, plan.head.columnName(column));
    }
    if (const tables::Binding* binding = plan.mapping.findBinding(role.name); binding && binding->column) {
        box->setCurrentIndex(*binding->column + 1);
    } else if (binding) {
        box->addItem(Tr::tr("Always %1").arg(inQuotes(toQString(binding->constant))));
        box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, name = role.name] {
        m_options.constants.erase(name);
        m_options.columns[name] = box->currentData().toString();
        m_options.ignored.removeAll(m_options.columns[name]);
        emit changed();
    });
    return box;
}

QWidget* RoleForm::valueButton(const tables::Role& role, const tables::FilePlan& plan)
{
    const std::string name = role.name;
    QStringList replacements;
    if (plan.options.values.contains(name)) {
        for (const auto& [from, to] : plan.options.values.at(name))
            replacements += from + u'=' + to;
    }
    const auto setConstant = [this, name](const QString& value) {
        m_options.columns.erase(name);
        m_options.constants.erase(name);
        if (!value.trimmed().isEmpty())
            m_options.constants[name] = value.trimmed();
        emit changed();
    };
    const auto setReplacements = [this, name](const QString& text) {
        m_options.values.erase(name);
        for (const QString& pair : text.split(u';').filter("="))
            m_options.values[name][pair.section(u'=', 0, 0).trimmed()] = pair.section(u'=', 1).trimmed();
        emit changed();
    };
    auto* menu = new QMenu(Tr::tr("Values"));
    menu->setIcon(icon("more"));
    menu->addAction(Tr::tr("Give every row one value…"), this,
                    [=, this] { askText(this, toQString(name), Tr::tr("The value for every row:"), {}, setConstant); });
    menu->addAction(Tr::tr("Replace values…"), this, [=, this] {
        askText(this, toQString(name), Tr::tr("What to read in place of what, as in I=closed; A=open"),
                replacements.join("; "), setReplacements);
    });
    QToolButton* made = toolButton(menu->menuAction());
    menu->setParent(made, menu->windowFlags());
    return made;
}

QWidget* RoleForm::attributeBoxes(const tables::Kind& kind, const tables::FilePlan& plan)
{
    if (plan.head.columns.empty())
        return new QWidget;
    if (kind.otherColumns == tables::OtherColumns::Dropped)
        return paragraph(Tr::tr("Columns with no role are not copied in."), Tone::Muted);
    QBoxLayout* boxes = column({label(Tr::tr("Other columns to copy in"), Tone::Heading)}, 4);
    for (int column = 0; column < plan.head.header.names.size(); ++column) {
        const auto binding = std::ranges::find(plan.mapping.bindings, column, &tables::Binding::column);
        const bool isCopied = binding != plan.mapping.bindings.end();
        if (isCopied && kind.role(binding->role.name))
            continue;
        const QString name = plan.head.columnName(column);
        auto* box = new QCheckBox(asMenuText(name));
        box->setObjectName("copy " + name);
        box->setChecked(isCopied);
        connect(box, &QCheckBox::toggled, this, [this, name, used = plan.options](bool isOn) {
            m_options = used;
            m_options.ignored.removeAll(name);
            if (!isOn)
                m_options.ignored += name;
            emit choicesTakenOver();
            emit changed();
        });
        boxes->addWidget(box);
    }
    return panel(boxes);
}

} // namespace lifelens::data
