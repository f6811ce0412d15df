#include "widgets/shell/welcome_page.h"

#include "core/sample/sample.h"
#include "widgets/shell/theme.h"
#include "widgets/shell/train_dialog.h"

namespace lifelens::shell {

namespace {

/// Once the new run has been read, unless the analyst is exploring by then.
void showPredictions(Workbench& workbench)
{
    const auto show = [&workbench] {
        if (!workbench.filter().canGoBack() && workbench.run("needs") &&
            workbench.dataset()->name == sample::datasetName)
            workbench.filter().setLens({cube::Measure::Predicted});
    };
    QObject::connect(&workbench, &Workbench::changed, &workbench, show, Qt::SingleShotConnection);
}

} // namespace

void startSample(Workbench& workbench)
{
    workbench.jobs().start(
        {Tr::tr("Making the sample"), {"sample", "--", workbench.path()}, [&workbench](const QJsonObject&) {
             if (!workbench.dataset())
                 emit workbench.pageWanted("needs");
             workbench.offerDataset(sample::datasetName);
             startTraining(workbench, "needs", sample::datasetName, {},
                           [&workbench](const QJsonObject&) { showPredictions(workbench); });
         }});
}

WelcomePage::WelcomePage(Workbench& workbench, const std::function<void()>& openWorkspace)
{
    const auto option = [](const QString& title, const QString& text, QPushButton* start) {
        QFrame* made = card(column({label(title, Tone::Heading), paragraph(text, Tone::Muted), Stretch(), start}));
        made->layout()->setContentsMargins(18, 16, 18, 16);
        made->setFixedSize(270, 180);
        return made;
    };
    QPushButton* sample =
        primary(button("trySample", Tr::tr("Try the sample"), [&workbench] { startSample(workbench); }));
    QBoxLayout* options =
        row({option(Tr::tr("Look around first"),
                    Tr::tr("Lifelens simulates a small city, trains a model on its orders and draws what it found."),
                    sample),
             option(Tr::tr("Bring your own orders"),
                    Tr::tr("CSV, Excel, Parquet, JSON Lines or SQLite, as they are. You can also drop files here."),
                    button("importFiles", Tr::tr("Import files…"), [&workbench] { emit workbench.importWanted(); })),
             option(Tr::tr("Work in another folder"),
                    Tr::tr("A workspace is a folder that holds datasets and runs. Pick one, or an empty folder."),
                    button("openWorkspace", Tr::tr("Open a workspace…"), openWorkspace))},
            14);

    QLabel* logo = label();
    logo->setPixmap(icon("logo").pixmap(56));
    QLabel* folder = label({}, Tone::Muted);
    QBoxLayout* middle =
        column({logo, label(Tr::tr("Welcome to Lifelens"), Tone::Title),
                label(Tr::tr("What will people need at this hour and place, and do your quotas match what they order?"),
                      Tone::Muted),
                panel(options, {0, 14, 0, 14}), folder});
    setLayout(column({Stretch(), row({Stretch(), middle, Stretch()}), Stretch()}));

    connect(&workbench, &Workbench::changed, this,
            [&workbench, folder] { folder->setText(Tr::tr("Your work is saved in %1").arg(workbench.path())); });
    connect(&workbench.jobs(), &Jobs::progressed, sample, [sample] { sample->setEnabled(false); });
    connect(&workbench.jobs(), &Jobs::ended, sample, [sample] { sample->setEnabled(true); });
}

} // namespace lifelens::shell
