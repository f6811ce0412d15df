#include "core/places/imported_places.h"

#include "core/json.h"
#include "core/places/adoption.h"
#include "core/places/predictions.h"
#include "core/text.h"

namespace lifelens::places {

ImportedPlaces::Index::Index(tables::Table table) : m_table(std::move(table))
{
    m_entries.reserve(m_table.rows());
    for (std::uint32_t part = 0; part < m_table.parts.size(); ++part) {
        const tables::Frame frame = m_table.readPart(part, m_table.select({"place_id"}));
        const auto& ids = *frame.values<tables::Texts>("place_id");
        for (std::uint32_t row = 0; row < ids.size(); ++row)
            m_entries.push_back({stableHash(ids[row]), part, row});
    }
    std::ranges::sort(m_entries, {}, &Entry::hash);
}

std::optional<tables::Frame> ImportedPlaces::Index::find(const QString& id,
                                                         const std::vector<std::string>& columns) const
{
    const auto found = std::ranges::equal_range(m_entries, stableHash(id.toStdString()), {}, &Entry::hash);
    if (found.empty())
        return std::nullopt;
    return takeRows(m_table.readPart(found.front().part, m_table.select(columns)), std::array{found.front().row});
}

ImportedPlaces::ImportedPlaces(const workspace::Workspace& workspace, const runs::Run& run)
    : m_predictions(workspace.loadTable(run.predictionsId)),
      m_dossiers(sideTableOf(workspace, run, dossierTable)),
      m_asOf(parseMonth(run.details["as_of"].toString()))
{
}

std::optional<Dossier> ImportedPlaces::dossierOf(const QString& id) const
{
    const std::optional<tables::Frame> row = m_dossiers.find(id, {dossierField().name});
    if (!row)
        return std::nullopt;
    Dossier dossier = Dossier::fromJson(parseJson(row->columns.front().text(0)).object());
    const auto isWhole = [](const Dossier::Source& source) {
        return source.own.size() == windowMonths && source.neighbours.size() == windowMonths;
    };
    if (dossier.id != id || dossier.end != m_asOf || !std::ranges::all_of(dossier.sources, isWhole))
        refuse(Tr::tr("The evidence that came with %1 is damaged.").arg(inQuotes(id)));
    return dossier;
}

std::optional<Dossier> ImportedPlaces::outlineOf(const QString& id) const
{
    const std::optional<tables::Frame> row = m_predictions.find(id, {"p_expired", "sparkline"});
    if (!row)
        return std::nullopt;
    std::string sparkline((*row->values<tables::Texts>("sparkline"))[0]);
    sparkline.resize(windowMonths, unheardMonth);
    // When it started is not known, so that is put before the months that are drawn.
    Dossier dossier{id, row->values<tables::Probabilities>("p_expired")->front(), m_asOf, m_asOf - windowMonths - 1};
    Dossier::Source source{Tr::tr("All sources, from 0 to 9"), {}, std::vector(windowMonths, tables::noNumber)};
    for (const char month : sparkline)
        source.own.push_back(isDigit(month) ? month - '0' : tables::noNumber);
    if (std::ranges::any_of(sparkline, isDigit))
        dossier.sources.push_back(std::move(source));
    dossier.attributes.emplace_back(Tr::tr("Evidence"),
                                    Tr::tr("Its rows are on the cluster; score with --reasons to bring more."));
    return dossier;
}

} // namespace lifelens::places
