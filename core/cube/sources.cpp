#include "core/cube/sources.h"

#include "core/runs/study.h"
#include "core/text.h"

namespace lifelens::cube {

Source::Source(workspace::Dataset shown, std::optional<runs::Run> chosen, const Lens& lens)
    : dataset(std::move(shown)), run(std::move(chosen)), namesRun(run && lens.needsRun())
{
    const auto cameLater = [&](const std::string& kind) {
        return dataset.table(kind) && !run->inputs.contains(toQString(kind));
    };
    if (run && !namesRun && (run->isOutdated || std::ranges::any_of(runs::studyNamed(run->study).kinds, cameLater)))
        run.reset();
}

QString Source::text() const
{
    return sourceText(dataset, namesRun ? &*run : nullptr);
}

QString sourceText(const workspace::Dataset& dataset, const runs::Run* run)
{
    QString text = dataset.isSimulated ? Tr::tr("%1 (simulated)").arg(dataset.name) : dataset.name;
    if (!run)
        return text;
    text = (run->isOutdated ? Tr::tr("%1 as it was for run %2") : Tr::tr("%1, run %2")).arg(text, run->name);
    return run->details["optimistic"].toBool() ? Tr::tr("%1 (a random split, which is optimistic)").arg(text) : text;
}

} // namespace lifelens::cube
