#include "widgets/data/reading_form.h"

#include <QCompleter>
#include <QLineEdit>
#include <QTimeZone>

namespace lifelens::data {
namespace {

void addChoices(QComboBox* box, std::initializer_list<std::pair<QString, QString>> textsAndValues)
{
    for (const auto& [text, value] : textsAndValues)
        box->addItem(text, value);
}

/// Any name may be typed; the list only helps.
void offerNames(QComboBox* box, const QStringList& names, const QString& ifEmpty)
{
    box->addItems(QStringList(QString()) + names);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(ifEmpty);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
}

} // namespace

ReadingForm::ReadingForm(tables::ImportOptions& options) : m_options(options)
{
    m_form->setContentsMargins({});
    QStringList zones;
    for (const QByteArray& zone : QTimeZone::availableTimeZoneIds()) {
        if (zone.contains('/') || zone == "UTC")
            zones += zone;
    }
    const QString asFound = Tr::tr("As the file shows");
    auto& questions = m_questions;

    questions[Remedy::Encoding] =
        addQuestion("encoding", Tr::tr("Encoding"), [&](const QString& name) { options.encoding = name; });
    offerNames(
        questions[Remedy::Encoding],
        {"UTF-8", "GB18030", "BIG5", "UTF-16", "WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251", "SHIFT_JIS", "EUC-KR"},
        "UTF-8");
    questions[Remedy::Sheet] =
        addQuestion("sheet", Tr::tr("Sheet or table"), [&](const QString& name) { options.sheet = name; });
    questions[Remedy::Separator] =
        addQuestion("separator", Tr::tr("Separator"), [&](const QString& text) { options.separator = text; });
    offerNames(questions[Remedy::Separator], {",", ";", "|", "tab", "\\001"}, asFound);
    m_quoting = addQuestion("quoting", Tr::tr("A quote in a cell"), [&](const QString& name) {
        options.quoting = findNamedValue(tables::quotingNames(), name);
    });
    addChoices(m_quoting, {{asFound, ""},
                           {Tr::tr("Is doubled"), "doubled"},
                           {Tr::tr("Follows a backslash"), "backslash"},
                           {Tr::tr("Is plain text"), "none"}});
    m_header = addQuestion("header", Tr::tr("Header"), [&](const QString& line) {
        options.headerRow = line.isEmpty() ? std::nullopt : std::optional(line.toInt());
    });
    addChoices(m_header, {{asFound, ""}, {Tr::tr("There is none"), "0"}});
    for (int line = 1; line <= 20; ++line)
        m_header->addItem(Tr::tr("On line %1").arg(line), QString::number(line));
    questions[Remedy::DateOrder] = addQuestion("dateOrder", Tr::tr("3/4/2012 is"), [&](const QString& name) {
        options.conventions.dateOrder = tables::findNamedValue(tables::dateOrderNames(), name);
    });
    addChoices(questions[Remedy::DateOrder], {{asFound, ""},
                                              {Tr::tr("3 April"), "dmy"},
                                              {Tr::tr("March 4"), "mdy"},
                                              {Tr::tr("Year first, as in 12/04/03"), "ymd"}});
    questions[Remedy::DateFormat] =
        addQuestion("dateFormat", Tr::tr("Date format"), [&](const QString& format) { options.dateFormat = format; });
    offerNames(questions[Remedy::DateFormat], {"%y%m%d", "%d%m%y", "%Y%m", "%d%m%Y", "%d/%m/%Y %H:%M"}, asFound);
    questions[Remedy::DecimalMark] = addQuestion("decimalMark", Tr::tr("1,234 is"), [&](const QString& name) {
        options.conventions.decimalMark = tables::findNamedValue(tables::decimalMarkNames(), name);
    });
    addChoices(questions[Remedy::DecimalMark],
               {{asFound, ""}, {Tr::tr("Over a thousand"), "point"}, {Tr::tr("A little over one"), "comma"}});
    questions[Remedy::TimeZone] =
        addQuestion("timeZone", Tr::tr("Local time zone"), [&](const QString& zone) { options.timeZone = zone; });
    offerNames(questions[Remedy::TimeZone], zones, Tr::tr("Such as Asia/Shanghai"));
    m_sourceZone = addQuestion("sourceZone", Tr::tr("Plain times are in"),
                               [&](const QString& zone) { options.sourceZone = zone; });
    offerNames(m_sourceZone, zones, Tr::tr("Local time"));
    reset();
}

QComboBox* ReadingForm::addQuestion(const char* name, const QString& title,
                                    const std::function<void(const QString&)>& store)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(title, box);
    connect(box, &QComboBox::currentTextChanged, this, [this, box, store](const QString& text) {
        store(box->isEditable() ? text.trimmed() : box->currentData().toString());
        emit changed();
    });
    return box;
}

void ReadingForm::reset()
{
    for (QComboBox* box : findChildren<QComboBox*>()) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(0);
        box->clearEditText();
    }
    const QSignalBlocker quiet(m_questions.at(Remedy::Sheet));
    m_questions.at(Remedy::Sheet)->clear();
    m_raised.clear();
    showRows();
}

void ReadingForm::showPreview(const tables::Preview& preview)
{
    const bool asksSheet = preview.question && preview.question->remedy() == Remedy::Sheet;
    QComboBox* sheet = m_questions.at(Remedy::Sheet);
    if (const QStringList sheets = asksSheet ? preview.question->choices() : preview.plan.head.header.sheets;
        sheet->count() == 0 && sheets.size() > 1) {
        const QSignalBlocker quiet(sheet);
        for (const QString& name : sheets)
            sheet->addItem(name, name);
        sheet->setCurrentIndex(sheet->findData(preview.plan.options.sheet));
        raise(Remedy::Sheet);
    }
    // An answer that was remembered, or given before the dialog came back, is shown too.
    const tables::ImportOptions& used = preview.plan.options;
    for (const auto& [box, answer] :
         {std::pair(m_questions.at(Remedy::Encoding), used.encoding),
          std::pair(m_questions.at(Remedy::TimeZone), used.timeZone), std::pair(m_sourceZone, used.sourceZone),
          std::pair(m_questions.at(Remedy::DateFormat), used.dateFormat)}) {
        if (!answer.isEmpty() && box->currentText().isEmpty()) {
            box->lineEdit()->setPlaceholderText(answer);
            m_raised.insert(box);
        }
    }
    if (used.quoting) {
        const QSignalBlocker quiet(m_quoting);
        m_quoting->setCurrentIndex(m_quoting->findData(nameOf(tables::quotingNames(), used.quoting)));
        m_raised.insert(m_quoting);
    }
    if (preview.plan.head.header.isDoubtful)
        m_raised.insert(m_header);
    raise(preview.question ? preview.question->remedy() : Remedy::None);
}

void ReadingForm::raise(Remedy question)
{
    if (m_questions.contains(question))
        m_raised.insert(m_questions.at(question));
    showRows();
}

void ReadingForm::focusQuestion(Remedy question)
{
    raise(question);
    m_questions.at(question)->setFocus();
}

void ReadingForm::showAll(bool isAll)
{
    m_showsAll = isAll;
    showRows();
}

void ReadingForm::showRows()
{
    for (QComboBox* box : findChildren<QComboBox*>())
        m_form->setRowVisible(box, (m_showsAll || m_raised.contains(box)) && box->count() > 0);
    setVisible(m_showsAll || !m_raised.empty());
}

} // namespace lifelens::data
