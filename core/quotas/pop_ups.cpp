#include "core/quotas/pop_ups.h"

#include "core/needs/history.h"
#include "core/tables/frame_builder.h"

namespace lifelens::quotas {
namespace {

using needs::Need;
using tables::Texts;

class Offers {
public:
    explicit Offers(const Selection& selection) : m_evidence(selection.evidence()), m_wanted(selection.scope().needs)
    {
        if (const QString obstacle = popUpObstacle(m_evidence); !obstacle.isEmpty())
            refuse(obstacle);
        m_neverBought = recoded(*m_evidence.scenes.values<Texts>("likeliest_new_need"), [&](const std::string& name) {
            return m_evidence.needNamed(QString::fromStdString(name));
        });
        const Past& past = m_evidence.test.past;
        for (const std::vector<double>& orders : past.ordersByHour) {
            const std::vector<float> shares = sharesOf(orders);
            m_popular.push_back(largestOf(shares.empty() ? past.orderShares : shares));
        }
    }

    needs::PerNeed probabilities(std::size_t row) const
    {
        return std::span(m_evidence.test.probabilities).subspan(row * m_evidence.needs.size(), m_evidence.needs.size());
    }

    /// noNeed where it shows nothing.
    Need at(PopUp popUp, std::size_t row) const
    {
        const Need need = popUp == PopUp::Top           ? largestOf(probabilities(row))
                          : popUp == PopUp::NeverBought ? static_cast<Need>(m_neverBought[row])
                                                        : m_popular[hourOf(m_evidence.test.rows[row].time)];
        return need != needs::noNeed && Scope::keeps(m_wanted, need) ? need : needs::noNeed;
    }

private:
    static Need largestOf(needs::PerNeed shares)
    {
        return shares.empty() ? needs::noNeed : static_cast<Need>(std::ranges::max_element(shares) - shares.begin());
    }

    const Evidence& m_evidence;
    const std::vector<bool>& m_wanted;
    std::vector<Code> m_neverBought;
    std::vector<Need> m_popular;
};

} // namespace

QString popUpTitle(PopUp popUp)
{
    return std::array{Tr::tr("The hour's most popular need"), Tr::tr("The top need"),
                      Tr::tr("The top need never bought")}
        .at(static_cast<std::size_t>(popUp));
}

QString popUpObstacle(const Evidence& evidence)
{
    return evidence.hasModel() ? QString() : Tr::tr("Pop-ups need a run, to say which need is likeliest.");
}

std::vector<PopUpReplay> replayPopUps(const Selection& selection)
{
    const Offers offers(selection);
    const Evidence& evidence = selection.evidence();
    const Texts& users = *evidence.scenes.values<Texts>("user_id");
    const Texts& isFirst = *evidence.scenes.values<Texts>("first_purchase");
    const std::vector<std::uint32_t> rows = selection.rowsWhere(&Cell::inPlaces);
    const std::vector<double> zeros(selection.periods().count());
    std::vector<PopUpReplay> replays;
    for (const PopUp popUp : popUps) {
        PopUpReplay& replay =
            replays.emplace_back(PopUpReplay{.popUp = popUp, .shownByPeriod = zeros, .hitsByPeriod = zeros});
        std::vector<bool> isNewBuyer(users.words.size());
        for (const std::uint32_t row : rows) {
            const Cell& cell = selection.cellOf(row);
            const Need offered = offers.at(popUp, row);
            const double shown = offered == needs::noNeed ? 0 : 1;
            const double hit = offered == evidence.test.rows[row].need ? 1 : 0;
            replay.shownByPeriod[cell.period] += shown;
            replay.hitsByPeriod[cell.period] += hit;
            if (!cell.inHours)
                continue;
            replay.shown += shown;
            replay.hits += hit;
            if (hit > 0 && isFirst[row] == "yes")
                isNewBuyer[users.codes[row]] = true;
        }
        replay.firstTimeBuyers = static_cast<double>(std::ranges::count(isNewBuyer, true));
    }
    return replays;
}

tables::Frame audience(const Selection& selection, PopUp popUp, double leastProbability)
{
    const Offers offers(selection);
    const Evidence& evidence = selection.evidence();
    const std::vector<Order>& orders = evidence.test.rows;
    const Texts& users = *evidence.scenes.values<Texts>("user_id");
    std::vector<needs::NeedSet> bought(users.words.size());
    for (std::size_t row = 0; row < orders.size(); ++row)
        bought[users.codes[row]] |= needs::only(orders[row].need);
    // A run's rows are in time order.
    std::vector<std::optional<std::uint32_t>> latest(users.words.size());
    for (const std::uint32_t row : selection.chosenRows())
        latest[users.codes[row]] = row;

    struct Member {
        float probability;
        std::uint32_t row;
        Need need;
    };
    std::vector<Member> members;
    for (std::size_t user = 0; user < latest.size(); ++user) {
        const Need need = latest[user] ? offers.at(popUp, *latest[user]) : needs::noNeed;
        if (need == needs::noNeed || (popUp == PopUp::NeverBought && (bought[user] & needs::only(need)) != 0))
            continue;
        if (const float probability = offers.probabilities(*latest[user])[need]; probability >= leastProbability)
            members.push_back({probability, *latest[user], need});
    }
    std::ranges::sort(members, {}, [](const Member& member) { return std::pair(-member.probability, member.row); });

    using enum tables::ValueType;
    tables::FrameBuilder rows(
        {{"user_id", Id}, {"time", Time}, {"area", Label}, {"need", Label}, {"probability", Number}});
    const Texts& areas = *evidence.scenes.values<Texts>("area");
    for (const auto& [probability, row, need] : members)
        rows.addRow(users[row], orders[row].time, areas[row], evidence.needs[need], rounded(probability));
    return rows.finish();
}

} // namespace lifelens::quotas
