#include "core/needs/real_orders.h"

#include "core/needs/predictions.h"
#include "core/text.h"

namespace lifelens::needs {

RealOrders::RealOrders(const workspace::Dataset& dataset, const QString& scratchFolder, const Progress& progress)
    : m_encoder{taxonomyOf(dataset)},
      m_log(loadEvents(EventTable(dataset), m_encoder.taxonomy, scratchFolder, progress))
{
    if (m_log.sceneTimes.empty())
        refuse(Tr::tr("No purchase of %1 has a need yet; give its categories needs in the taxonomy.")
                   .arg(inQuotes(dataset.name)));
    m_encoder.groupings = UserProfiles(dataset, m_log.users).fitGroupings([](Code) { return true; });
    m_scenes.emplace(dataset, m_log, m_encoder);
}

tables::Frame RealOrders::read(std::size_t piece) const
{
    std::vector<Event> orders = m_log.buckets.read<Event>(piece);
    std::erase_if(orders, std::not_fn(&Event::isScene));
    return describeScenes(*m_scenes, orders);
}

} // namespace lifelens::needs
