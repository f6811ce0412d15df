#include "core/sample/sample.h"

#include "core/parallel.h"
#include "core/sample/households.h"
#include "core/sample/platform_tables.h"
#include "core/sample/resident.h"
#include "core/sample/storefronts.h"
#include "core/text.h"
#include "core/workspace/datasets.h"
#include "core/workspace/job_folder.h"

namespace lifelens::sample {
namespace {

using tables::TextsBuilder;
using tables::ValueType;

constexpr std::int64_t eventsPerUser = 100;
constexpr std::int64_t usersPerPart = 3000;

struct Residents {
    tables::Frame events;
    tables::Frame users;
};

Residents simulate(const City& city, const Request& request, std::int64_t firstUser)
{
    TextsBuilder users, categories, behaviours, venues, areas, cities, userAreas, ids, homes, ages, genders,
        occupations;
    tables::Times times;
    tables::Numbers amounts, latitudes, longitudes;
    std::int64_t left = std::min(request.events - firstUser * eventsPerUser, usersPerPart * eventsPerUser);
    std::int64_t busyness = 0;
    for (std::int64_t user = firstUser; left > 0; ++user) {
        const std::uint64_t seed = mix(request.seed, user);
        Resident resident(city, seed);
        const std::string id = 'u' + std::to_string(user + 1);
        ids.add(id);
        homes.add(City::homeName);
        ages.add(std::to_string(resident.profile().age));
        genders.add(resident.profile().isWoman ? "female" : "male");
        occupations.add(resident.profile().occupation);

        // Users come in pairs of a busy and a quiet one, so that a part's total is known beforehand.
        busyness = user % 2 == 0 ? static_cast<std::int64_t>(seed % (eventsPerUser - 5)) : -busyness;
        const std::int64_t actions = std::min(eventsPerUser + busyness, left);
        left -= actions;
        for (const Action& action : resident.live(static_cast<int>(actions))) {
            users.add(id);
            times.push_back(action.time);
            categories.add(action.venue->category);
            amounts.push_back(action.amount);
            behaviours.add(action.behaviour);
            venues.add(action.venue->id);
            latitudes.push_back(action.venue->position.latitude);
            longitudes.push_back(action.venue->position.longitude);
            areas.add(action.area->name);
            cities.add(action.area->city);
            userAreas.add(action.userArea->name);
        }
    }
    return {{{{{"user_id", ValueType::Id}, users.finish()},
              {{"time", ValueType::Time}, times},
              {{"category", ValueType::Label}, categories.finish()},
              {{"amount", ValueType::Number}, amounts},
              {{"behaviour", ValueType::Label}, behaviours.finish()},
              {{"venue_id", ValueType::Id}, venues.finish()},
              {{"latitude", ValueType::Number}, latitudes},
              {{"longitude", ValueType::Number}, longitudes},
              {{"area", ValueType::Label}, areas.finish()},
              {{"city", ValueType::Label}, cities.finish()},
              {{"user_area", ValueType::Label}, userAreas.finish()}}},
            {{{{"user_id", ValueType::Id}, ids.finish()},
              {{"home_city", ValueType::Label}, homes.finish()},
              {{"age", ValueType::Text}, ages.finish()},
              {{"gender", ValueType::Text}, genders.finish()},
              {{"occupation", ValueType::Text}, occupations.finish()}}}};
}

void checkNameIsFree(const workspace::Workspace& workspace)
{
    const auto existing = findDataset(workspace, datasetName);
    if (existing && !existing->isSimulated)
        refuse(Tr::tr("This workspace has a dataset %1 of your own; rename it first.").arg(inQuotes(datasetName)));
}

} // namespace

void writeSample(const QString& workspacePath, const Request& request, const Progress& progress)
{
    const workspace::Workspace workspace(workspacePath, workspace::Workspace::IfMissing::Create);
    checkNameIsFree(workspace);
    const workspace::JobFolder folder(workspace, workspace::JobFolder::Area::Tables);
    const City city(request.events, request.seed);

    const auto tableOf = [&](const tables::Frame& frame) {
        return tables::Table{frame.fields(), {writePart(folder.path(), frame)}};
    };
    std::map<std::string, tables::Table> made{{"taxonomy", tableOf(City::taxonomy())},
                                              {"weather", tableOf(city.weather())},
                                              {"holidays", tableOf(city.holidays())}};
    const Households households = simulateHouseholds(householdEventsOf(request.events),
                                                     City::firstDay() + std::chrono::days(city.days()), request.seed);
    Request outings = request;
    outings.events -= static_cast<std::int64_t>(households.events.rows());
    const auto parts = static_cast<std::size_t>((outings.events - 1) / (usersPerPart * eventsPerUser) + 1);
    const auto makePart = [&](std::size_t part) {
        const Residents residents = simulate(city, outings, static_cast<std::int64_t>(part) * usersPerPart);
        return std::map<std::string, tables::Table>{{"events", tableOf(residents.events)},
                                                    {"users", tableOf(residents.users)}};
    };
    const Storefronts storefronts(city, request.places, request.seed);
    const auto makeAnyPart = [&](std::size_t part) {
        if (part < parts)
            return makePart(part);
        std::map<std::string, tables::Table> written;
        for (const auto& [kind, frame] : storefronts.part(part - parts)) {
            if (frame.rows() > 0)
                written[kind] = tableOf(frame);
        }
        return written;
    };
    mapInOrder(parts + storefronts.parts(), makeAnyPart, [&](std::size_t part, const auto& written) {
        progress.stage(0, 1, Tr::tr("Simulating a city")).report(part + 1, parts + storefronts.parts());
        for (const auto& [kind, table] : written) {
            made[kind].fields = table.fields;
            made[kind].parts.push_back(table.parts.front());
        }
    });
    if (households.births.rows() > 0)
        made["births"] = tableOf(households.births);
    if (households.events.rows() > 0) {
        made["events"].addFields(households.events.fields());
        made["events"].parts.push_back(writePart(folder.path(), households.events));
    }

    for (const auto& [kind, frame] : platformTables(made["events"].readPart(0, made["events"].fields), request.seed))
        made[kind] = tableOf(frame);

    folder.sync();
    workspace.change([&] {
        checkNameIsFree(workspace);
        const qint64 dataset = ensureDataset(workspace, datasetName);
        workspace.database().run("UPDATE datasets SET is_simulated = 1 WHERE id = ?", {dataset});
        for (const auto& [kind, table] : made)
            addVersion(workspace, dataset, kind, {0, table, {}, Tr::tr("simulated")});
    });
}

} // namespace lifelens::sample
