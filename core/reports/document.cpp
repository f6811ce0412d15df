#include "core/reports/document.h"

#include "core/charts/saved_areas.h"
#include "core/reports/changes.h"
#include "core/reports/exhibits.h"
#include "core/reports/findings.h"
#include "core/reports/library.h"
#include "core/reports/provenance.h"
#include "core/runs/study.h"
#include "core/text.h"

namespace lifelens::reports {
namespace {

template <typename Value, typename Make>
Value remembered(std::vector<std::pair<Recipe, Value>>& memo, const Recipe& recipe, const Make& make)
{
    const auto known = std::ranges::find(memo, recipe, &std::pair<Recipe, Value>::first);
    return known == memo.end() ? memo.emplace_back(recipe, make()).second : known->second;
}

class Composer {
public:
    Composer(Library& library, const Report& report, Memo& memo)
        : m_library(library), m_report(report), m_memo(memo), m_subjects(subjectsOf(report))
    {
        for (const Item& item : report.items) {
            const auto dataset = std::ranges::find(library.datasets(), item.recipe.dataset, &workspace::Dataset::id);
            if (dataset != library.datasets().end())
                m_datasets += cube::sourceText(*dataset, nullptr);
        }
        m_datasets.removeDuplicates();
    }

    Document compose()
    {
        const bool isOfOneStudy = std::ranges::all_of(
            m_subjects, [&](const Subject& subject) { return subject.study == m_subjects.front().study; });
        m_document.title = !m_report.name.isEmpty() ? m_report.name
                           : isOfOneStudy && !m_subjects.empty()
                               ? Tr::tr("%1: a report").arg(runs::studyNamed(m_subjects.front().study).title)
                               : Tr::tr("Lifelens report");
        m_document.subtitle = (m_datasets + QStringList(dateText(m_report.day))).join(" · ");
        addChanges();
        // The items come first in time, so that the findings find what they need still in the library.
        Section findings{Tr::tr("Findings")};
        const std::size_t opening = m_document.sections.size();
        for (std::size_t item = 0; item < m_report.items.size(); ++item) {
            m_library.progress().report(item, m_report.items.size());
            addItem(item, findings);
        }
        if (!findings.topics.empty())
            m_document.sections.insert(m_document.sections.begin() + static_cast<std::ptrdiff_t>(opening), findings);
        Section behind{Tr::tr("Behind this report")};
        for (charts::Sheet& sheet : provenanceOf(m_library, m_report))
            behind.figures.push_back({std::move(sheet)});
        if (!behind.figures.empty())
            m_document.sections.push_back(std::move(behind));
        return std::move(m_document);
    }

private:
    QString nameOf(const Subject& subject) const
    {
        QString name = runs::studyNamed(subject.study).title;
        if (m_datasets.size() > 1)
            unlessRefused([&] { name += " · " + m_library.dataset(subject.origin).name; });
        return name;
    }

    void addChanges()
    {
        Section section{Tr::tr("What changed since %1").arg(dateText(m_report.earlierDay))};
        for (const Subject& subject : m_subjects) {
            const auto isOfIt = [&](const Standing& standing) { return subject.is(standing); };
            const auto before = std::ranges::find_if(m_report.earlier, isOfIt);
            const auto now = std::ranges::find_if(m_report.standings, isOfIt);
            if (before == m_report.earlier.end() || now == m_report.standings.end())
                continue;
            Changes changes = changesBetween(*before, *now);
            if (before->origin.runs == now->origin.runs && before->versions == now->versions)
                changes = {{Tr::tr("The data and the run are the same as before.")}};
            if (!changes.sentences.isEmpty())
                section.topics.push_back({m_subjects.size() > 1 ? nameOf(subject) : QString(), changes.sentences});
            for (charts::Sheet& sheet : changes.sheets)
                section.figures.push_back({std::move(sheet)});
        }
        if (!section.topics.empty())
            m_document.sections.push_back(std::move(section));
    }

    Figure figureOf(const Item& item)
    {
        Figure figure{item.kept.value_or(Exhibit()), item.caption};
        const QString obstacle = item.kept ? QString() : unlessRefused([&] {
            figure.exhibit =
                remembered(m_memo.exhibits, item.recipe, [&] { return makeExhibit(m_library, item.recipe); });
            if (figure.caption.isEmpty())
                figure.caption = exhibitType(item.recipe.exhibit).help;
            if (auto* chart = std::get_if<charts::Chart>(&figure.exhibit);
                chart && chart->type == charts::Chart::Type::Map) {
                chart->frame = item.recipe.frame;
                figure.areas = charts::savedAreas(m_library.workspace(), m_library.dataset(item.recipe).name);
            }
        });
        if (!obstacle.isEmpty()) {
            const QString title = item.title.isEmpty() ? item.recipe.exhibit : item.title;
            figure.exhibit = charts::Sheet{.title = title, .noData = obstacle};
            m_document.problems += Tr::tr("%1: %2").arg(title, obstacle);
        }
        return figure;
    }

    void addItem(std::size_t place, Section& findings)
    {
        const Item& item = m_report.items[place];
        const ExhibitType* type = findExhibitType(item.recipe.exhibit);
        const auto subject = std::ranges::find_if(m_subjects, [&](const Subject& each) {
            return type && each.study == type->study && each.origin.dataset == item.recipe.dataset;
        });
        // The subjects are in the order of their first items.
        if (m_report.opensWithFindings && subject != m_subjects.end() &&
            subject - m_subjects.begin() == std::ssize(findings.topics)) {
            Recipe key = subject->origin;
            key.exhibit = subject->study;
            findings.topics.push_back(
                {m_subjects.size() > 1 ? nameOf(*subject) : QString(), remembered(m_memo.findings, key, [&] {
                     return findingsOf(m_library, subject->study, subject->origin);
                 })});
        }

        Figure figure = figureOf(item);
        figure.item = place;
        if (m_report.name.isEmpty() && isEmpty(figure.exhibit))
            return;
        const QString heading = subject != m_subjects.end() ? nameOf(*subject) : Tr::tr("More charts and tables");
        if (std::exchange(m_heading, heading) != heading)
            m_document.sections.push_back({m_subjects.empty() ? QString() : heading});
        m_document.sections.back().figures.push_back(std::move(figure));
    }

    Library& m_library;
    const Report& m_report;
    Memo& m_memo;
    std::vector<Subject> m_subjects;
    QStringList m_datasets;
    QString m_heading;
    Document m_document;
};

} // namespace

Document compose(Library& library, const Report& report, Memo& memo)
{
    return Composer(library, report, memo).compose();
}

int heightOnPage(const charts::Chart& chart)
{
    using Type = charts::Chart::Type;
    constexpr int caption = 120;
    const auto categories = static_cast<int>(chart.categories.size());
    const auto series = static_cast<int>(chart.series.size());
    if (!chart.noData.isEmpty())
        return caption;
    const int marks = chart.type == Type::Map      ? 290
                      : chart.type == Type::Table  ? 22 * std::min(categories, 15)
                      : chart.type == Type::Heat   ? 19 * series
                      : !chart.isHorizontal        ? 180
                      : chart.type == Type::Stacks ? 17 * categories
                                                   : (8 + 11 * series) * categories;
    return caption + std::clamp(marks, 90, 700);
}

} // namespace lifelens::reports
