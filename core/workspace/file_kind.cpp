#include "core/workspace/file_kind.h"

#include "core/tables/mapping.h"
#include "core/workspace/workspace.h"

#include <QFileInfo>

namespace lifelens::workspace {

const tables::Kind& kindOfFile(const QString& workspacePath, const QString& path)
{
    std::vector<tables::ReadOptions> byKind;
    for (const tables::Kind& kind : tables::allKinds())
        byKind.push_back(readOptionsFor(kind, {}));
    tables::ReadOptions options{.headOnly = true};
    options.isKnownName = [&](const QString& name) {
        return std::ranges::any_of(byKind, [&](const tables::ReadOptions& each) { return each.isKnownName(name); });
    };
    tables::Head head;
    try {
        head = readHead(tables::findSources({path}).front(), options);
    } catch (const Error&) {
        // The preview will tell what is wrong; until then there is only the name to go by.
        return tables::guessKind({QFileInfo(path).fileName()});
    }
    if (!head.header.isPresent || !Workspace::exists(workspacePath))
        return guessKind(head);
    const QVariant last =
        Workspace(workspacePath)
            .database()
            .scalar("SELECT kind FROM mappings WHERE signature = ? ORDER BY id DESC", {head.signature()});
    return last.isValid() ? tables::kindNamed(last.toString().toStdString()) : guessKind(head);
}

} // namespace lifelens::workspace
