#pragma once

#include "app/commands/console.h"
#include "core/runs/model.h"
#include "core/workspace/output_path.h"

#include <CLI/CLI.hpp>

namespace lifelens::app {

void addSample(CLI::App& program, Console& console);
void addImport(CLI::App& program, Console& console);
void addTable(CLI::App& program, Console& console);
void addTemplate(CLI::App& program, Console& console);
void addDatasets(CLI::App& program, Console& console);
void addCloseVanished(CLI::App& program, Console& console);
void addUndo(CLI::App& program, Console& console);
void addPrune(CLI::App& program, Console& console);
void addRename(CLI::App& program, Console& console);
void addDelete(CLI::App& program, Console& console);
void addModels(CLI::App& program, Console& console);
void addTrain(CLI::App& program, Console& console);
void addPredict(CLI::App& program, Console& console);
void addRuns(CLI::App& program, Console& console);
void addExplain(CLI::App& program, Console& console);
void addRules(CLI::App& program, Console& console);
void addCompare(CLI::App& program, Console& console);
void addSweep(CLI::App& program, Console& console);
void addLineup(CLI::App& program, Console& console);
void addApply(CLI::App& program, Console& console);
void addModel(CLI::App& program, Console& console);
void addFeatures(CLI::App& program, Console& console);
void addImportPredictions(CLI::App& program, Console& console);
void addAnnotate(CLI::App& program, Console& console);
void addQuotas(CLI::App& program, Console& console);
void addReview(CLI::App& program, Console& console);
void addAbTest(CLI::App& program, Console& console);
void addUpdate(CLI::App& program, Console& console);
void addSegment(CLI::App& program, Console& console);
void addHistory(CLI::App& program, Console& console);
void addScore(CLI::App& program, Console& console);
void addSummarise(CLI::App& program, Console& console);
void addCheck(CLI::App& program, Console& console);
void addBackup(CLI::App& program, Console& console);

inline std::string help(const QString& text)
{
    return text.toStdString();
}

/// A subcommand, and the values of its options, which live as long as it does.
template <typename Arguments>
class Command {
public:
    Command(CLI::App& program, const std::string& name, const QString& description, std::function<void(Arguments&)> run)
        : m_command(program.add_subcommand(name, help(description)))
    {
        m_command->callback([arguments = m_arguments, run = std::move(run)] { run(*arguments); });
    }

    Arguments* operator->() const { return m_arguments.get(); }
    CLI::App& parser() const { return *m_command; }

    CLI::Option* option(const std::string& name, QString& value, const QString& description) const
    {
        return m_command->add_option_function<std::string>(
            name, [&value](const std::string& text) { value = QString::fromStdString(text); }, help(description));
    }

    /// A named one takes one value each time that it is given.
    CLI::Option* option(const std::string& name, QStringList& values, const QString& description) const
    {
        const auto store = [&values](const CLI::results_t& texts) {
            std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
            return true;
        };
        CLI::Option* added = m_command->add_option(name, store, help(description))->type_name("TEXT");
        return name.starts_with('-') ? added->take_all() : added->expected(1, -1)->allow_extra_args();
    }

    template <typename Value>
    CLI::Option* option(const std::string& name, Value& value, const QString& description) const
    {
        CLI::Option* added = m_command->add_option(name, value, help(description));
        // NaN would pass CLI::Range, since it compares false with both bounds.
        if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>)
            added->check([](const std::string& text) {
                return std::isfinite(std::strtod(text.c_str(), nullptr))
                           ? std::string()
                           : help(Tr::tr("%1 is not a finite number").arg(QString::fromStdString(text)));
            });
        return added;
    }

    /// One of some words, each of which stands for a value.
    template <typename Value, typename Named>
    CLI::Option* choice(const std::string& name, Value& value, const std::map<std::string, Named>& words,
                        const QString& description) const
    {
        return m_command
            ->add_option_function<std::string>(
                name, [&value, words](const std::string& word) { value = words.at(word); }, help(description))
            ->check(CLI::IsMember(words));
    }

    CLI::Option* flag(const std::string& name, bool& value, const QString& description) const
    {
        return m_command->add_flag(name, value, help(description));
    }

    void workspace(QString& path) const { option("workspace", path, Tr::tr("The workspace's folder."))->required(); }
    CLI::Option* dataset(QString& name) const
    {
        return option("--data", name, Tr::tr("The dataset's name."))->type_name("DATASET");
    }
    CLI::Option* kind(std::string& name) const
    {
        return option("--as", name, Tr::tr("The kind of table."))->type_name("KIND");
    }
    CLI::Option* out(QString& path) const
    {
        return option("--out", path, Tr::tr("A .csv, .parquet or .xlsx file, or - for CSV on standard output."))
            ->type_name("FILE")
            ->each([](const std::string& text) { workspace::checkOutputPath(QString::fromStdString(text)); });
    }

private:
    CLI::App* m_command;
    std::shared_ptr<Arguments> m_arguments = std::make_shared<Arguments>();
};

/// The arguments of the commands that act on one table.
struct TableArguments {
    QString workspace;
    QString dataset;
    std::string kind;
    QString out;
};

/// What is before the first `mark`, and what is after it. Refuses text with none, by the form that it should have.
std::pair<QString, QString> splitAt(const QString& text, QChar mark, const char* form);

/// Loads the models, and LibTorch with them, which takes a third of a second.
std::span<const runs::ModelType> allModels();

} // namespace lifelens::app
