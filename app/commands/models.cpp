#include "app/commands/commands.h"
#include "core/runs/study.h"
#include "models/catalogue.h"

#include <QLibrary>

namespace lifelens::app {

std::span<const runs::ModelType> allModels()
{
    QLibrary library(QCoreApplication::applicationDirPath() + "/../lib/liblifelens-models.so");
    const auto list = reinterpret_cast<decltype(&lifelensModels)>(library.resolve("lifelensModels"));
    if (!list)
        fail(Tr::tr("Cannot load the models: %1").arg(library.errorString()));
    return *list();
}

void addModels(CLI::App& program, Console& console)
{
    program.add_subcommand("models", help(Tr::tr("List the models and their settings.")))->callback([&] {
        QStringList paragraphs;
        QJsonArray models;
        for (const runs::ModelType& model : allModels()) {
            std::vector<QStringList> rows;
            QJsonArray settings;
            for (const runs::Setting& setting : runs::settingsOf(model)) {
                rows.push_back({QString("  %1=%2").arg(setting.key, runs::settingText(setting.initial)),
                                Tr::tr("%1 Takes %2.").arg(setting.help, setting.range())});
                settings += setting.toJson();
            }
            paragraphs += QString("%1 %2: %3\n%4").arg(model.study, model.name, model.help, textTable(rows));
            models +=
                QJsonObject{{"study", model.study}, {"name", model.name}, {"help", model.help}, {"settings", settings}};
        }
        console.showResult(paragraphs.join("\n\n"), {{"models", models}});
    });
}

} // namespace lifelens::app
