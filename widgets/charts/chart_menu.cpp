// The part of ChartView that saves, copies and adds to a report.

#include "core/tables/export.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/size_dialog.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"
#include "widgets/shell/table_menu.h"
#include "widgets/shell/theme.h"

#include <QClipboard>
#include <QMenu>

namespace lifelens::charts {

void ChartView::addMenu()
{
    auto* menu = new QMenu(Tr::tr("Save, copy or add to the report"), this);
    const auto askToSave = [this](const QStringList& suffixes, QSize pixels) {
        shell::askSavePath(this, m_chart.title, m_chart.title, suffixes, [this, pixels](const QString& path) {
            try {
                save(path, pixels);
            } catch (const Error& error) {
                shell::showProblem(this, error.message());
            }
        });
    };
    QAction* add = shell::addReportAction(this, [this] { return reports::Exhibit(whole()); });
    menu->addAction(add);
    shell::amendRecipes(this, [this](reports::Recipe& recipe) {
        if (!m_map || m_chart.hexagons.empty())
            return;
        recipe.frame = m_map->frame();
        if (m_chart.finestResolution)
            recipe.choices["resolution"] = QString::number(resolutionOf(m_chart.hexagons.front()));
    });
    shell::addAction(menu, "savePicture", Tr::tr("Save the picture…"), [=] { askToSave(pictureSuffixes(), {}); });
    shell::addAction(menu, "savePictureAtSize", Tr::tr("Save the picture at a size…"), [=, this] {
        askSize(this, 2 * ownSize(), [=](QSize pixels) { askToSave(pictureSuffixes(), pixels); });
    });
    shell::addAction(menu, "saveData", Tr::tr("Save the data…"), [=] { askToSave(shell::tableSuffixes(), {}); });
    shell::addAction(menu, "copyPicture", Tr::tr("Copy the picture"), [this] {
        QGuiApplication::clipboard()->setImage(picture(ownSize()).image(2));
        redraw();
    });
    shell::addAction(menu, "copyData", Tr::tr("Copy the data"), [this] { shell::copyTable(m_chart.table()); });
    addActions(menu->actions());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    menu->setIcon(shell::icon("more"));
    addTool(shell::toolButton(menu->menuAction()));
}

QSize ChartView::ownSize() const
{
    // With room for the subtitle, the legend and the source that the screen may leave out.
    return {std::max(width(), 720), std::max(height() + 80, 400)};
}

Chart ChartView::whole() const
{
    Chart chart = m_chart;
    if (chart.source.isEmpty())
        chart.source = shell::sourceShownBy(this);
    if (m_map)
        chart.frame = m_map->frame();
    return chart;
}

Picture ChartView::picture(QSize size)
{
    m_pictured = whole();
    // The renderer has the zoom, which a frame would override at its next drawing.
    m_pictured.frame.reset();
    return pictureOf(m_pictured, size, QApplication::palette(), [this](Canvas& canvas, const QRect& place) {
        if (m_renderer)
            canvas.draw(m_pictured, *m_renderer, place);
    });
}

void ChartView::save(const QString& path, QSize pixels)
{
    if (!pictureSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return tables::exportFrame(m_chart.table(), path);
    const auto back = qScopeGuard([this] { redraw(); });
    if (pixels.isValid())
        savePicture(picture(pixels / magnificationFor(pixels)), path, pixels);
    else
        savePicture(picture(ownSize()), path, 2 * ownSize());
}

} // namespace lifelens::charts
