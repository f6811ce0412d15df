#pragma once

#include "core/places/dossier.h"
#include "core/runs/run.h"

namespace lifelens::places {

/// What a run that was imported holds of each place, whose rows the workspace may not have.
class ImportedPlaces {
public:
    ImportedPlaces(const workspace::Workspace& workspace, const runs::Run& run);

    /// The one that came with the predictions, if any did.
    std::optional<Dossier> dossierOf(const QString& id) const;
    /// Its probability, and its sparkline as its only source.
    std::optional<Dossier> outlineOf(const QString& id) const;

private:
    /// Finds the rows of a table by their place_id, holding only a hash of each.
    class Index {
    public:
        explicit Index(tables::Table table);

        /// One row, or none.
        std::optional<tables::Frame> find(const QString& id, const std::vector<std::string>& columns) const;

    private:
        struct Entry {
            std::uint64_t hash = 0;
            std::uint32_t part = 0;
            std::uint32_t row = 0;
        };

        tables::Table m_table;
        std::vector<Entry> m_entries;
    };

    Index m_predictions;
    Index m_dossiers;
    Month m_asOf;
};

} // namespace lifelens::places
