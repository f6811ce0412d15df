#include "core/quotas/ab_test.h"

#include "core/error.h"
#include "core/quotas/need_rows.h"
#include "core/tables/frame_builder.h"
#include "core/tables/kinds.h"
#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::quotas {
namespace {

using tables::Texts;

constexpr auto designTopic = "ab-test";
constexpr auto designName = "design";

/// By measure.
using Measures = std::array<double, AbMetric::Visitors + 1>;
/// The roles of the first measures.
constexpr std::array measureRoles{"impressions", "clicks", "orders", "amount", "dislikes", "first_order"};

std::vector<AbMetric> metricsOf(const tables::Table& table)
{
    std::vector<AbMetric> metrics{
        {"ctr", Tr::tr("CTR"), AbMetric::Clicks, AbMetric::Impressions, true},
        {"cvr", Tr::tr("CVR"), AbMetric::Orders, AbMetric::Clicks, true},
        {"ctcvr", Tr::tr("CTCVR"), AbMetric::Orders, AbMetric::Impressions, true},
        {"orders_per_user", Tr::tr("Orders per user"), AbMetric::Orders, AbMetric::Users},
        {"value_per_user", Tr::tr("Order value per user"), AbMetric::Amount, AbMetric::Users},
        {"dislikes_per_visitor", Tr::tr("Dislikes per visitor"), AbMetric::Dislikes, AbMetric::Visitors},
        {"dislikes_per_view", Tr::tr("Dislikes per view"), AbMetric::Dislikes, AbMetric::Impressions},
        {"first_time_buyers", Tr::tr("First-time buyers"), AbMetric::FirstOrders, AbMetric::Users, true},
    };
    auto filled = table.profile().filled;
    std::erase_if(metrics, [&](const AbMetric& metric) { return filled[measureRoles.at(metric.amount)] == 0; });
    return metrics;
}

/// Each row's place among the column's words, which are put into `names` in alphabetical order.
std::vector<Code> sortedCodes(const Texts& texts, QStringList& names)
{
    Labels spellings;
    for (const std::string& word : texts.words)
        spellings.add(word);
    std::vector<std::string> words = spellings.words();
    std::ranges::sort(words, {}, labelKey);
    Labels sorted;
    for (const std::string& word : words)
        names += toQString(sorted[sorted.add(word)]);
    return codesIn(sorted, texts);
}

/// The rows of an `ab-test` table.
class AbRows {
public:
    explicit AbRows(const tables::Frame& frame) : m_isFirst(*frame.values<Texts>("first_order"))
    {
        for (std::size_t measure = 0; measure < m_numbers.size(); ++measure)
            m_numbers.at(measure) = frame.values<tables::Numbers>(measureRoles.at(measure));
    }

    void addTo(Measures& own, std::size_t row) const
    {
        for (std::size_t measure = 0; measure < m_numbers.size(); ++measure) {
            const double number = (*m_numbers.at(measure))[row];
            own.at(measure) += std::isnan(number) ? 0 : number;
        }
        own[AbMetric::FirstOrders] = m_isFirst[row] == "yes" ? 1 : own[AbMetric::FirstOrders];
        own[AbMetric::Users] = 1;
        own[AbMetric::Visitors] = own[AbMetric::Impressions] > 0 ? 1 : 0;
    }

private:
    std::array<const tables::Numbers*, AbMetric::FirstOrders> m_numbers{};
    const Texts& m_isFirst;
};

void checkSizes(const AbTotals& totals)
{
    constexpr int maxBuckets = 50;
    if (totals.buckets.size() < 2)
        refuse(Tr::tr("An A/B test needs at least two buckets, and the table has %1.").arg(totals.buckets.size()));
    if (totals.buckets.size() > maxBuckets)
        refuse(Tr::tr("The ab-test table has %1 buckets, and the limit is %2.")
                   .arg(totals.buckets.size())
                   .arg(maxBuckets));
    if (totals.needs.size() > tables::maxNeeds)
        refuse(Tr::tr("The ab-test table has %1 needs, and the limit is %2.")
                   .arg(totals.needs.size())
                   .arg(tables::maxNeeds));
}

/// A user with no row for a need saw and bought none of it, and still counts as one of the bucket's users.
void addIdleUsers(AbTotals& totals)
{
    for (qsizetype bucket = 0; bucket < totals.buckets.size(); ++bucket) {
        if (totals.users[bucket] == 0)
            refuse(Tr::tr("Every user of the bucket %1 is in another bucket too, so the buckets cannot be compared.")
                       .arg(inQuotes(totals.buckets[bucket])));
        for (std::vector<Rate>& rates : totals.rates[bucket]) {
            for (std::size_t metric = 0; metric < rates.size(); ++metric) {
                if (totals.metrics[metric].base == AbMetric::Users)
                    rates[metric].addIdle(totals.users[bucket] - rates[metric].users, 1);
            }
        }
    }
}

std::optional<qsizetype> findBucket(const QStringList& buckets, const QString& name)
{
    const auto found = std::ranges::find(buckets, labelKey(name.toStdString()),
                                         [](const QString& bucket) { return labelKey(bucket.toStdString()); });
    return found == buckets.end() ? std::nullopt : std::optional(found - buckets.begin());
}

qsizetype likelyControl(const QStringList& buckets)
{
    static const QRegularExpression usual(
        R"(control|ctrl|holdout|对照|基线|^(base|baseline|old|default|original|current|off)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto found = std::ranges::find_if(buckets, [](const QString& name) { return name.contains(usual); });
    return found == buckets.end() ? 0 : found - buckets.begin();
}

std::vector<double> intendedShares(const QStringList& buckets, const std::map<QString, double>& split)
{
    std::vector<double> shares(buckets.size());
    for (const auto& [name, share] : split) {
        if (const auto bucket = findBucket(buckets, name))
            shares[*bucket] = share;
    }
    if (std::ranges::count(shares, 0) > 0)
        std::ranges::fill(shares, 1);
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= total;
    return shares;
}

QString splitWarning(const AbTotals& totals, std::span<const double> intended)
{
    const double users = std::reduce(totals.users.begin(), totals.users.end());
    QStringList sizes;
    for (qsizetype bucket = 0; bucket < totals.buckets.size(); ++bucket)
        sizes += Tr::tr("%1 has %2 of the users, not %3")
                     .arg(inQuotes(totals.buckets[bucket]), percentText(totals.users[bucket] / users),
                          percentText(intended[bucket]));
    return Tr::tr("The buckets' sizes do not fit the intended split: %1. Unless that split is wrong, users were "
                  "assigned or logged unevenly, and the lifts cannot be trusted.")
        .arg(sizes.join("; "));
}

} // namespace

AbDesign loadAbDesign(const workspace::Workspace& workspace, const QString& dataset)
{
    const QJsonObject json = loadPreferences(workspace, dataset, designTopic)[designName];
    AbDesign design{json["control"].toString()};
    const QJsonObject split = json["split"].toObject();
    for (const QString& bucket : split.keys())
        design.split[bucket] = split[bucket].toDouble();
    return design;
}

void saveAbDesign(const workspace::Workspace& workspace, const QString& dataset, const AbDesign& design)
{
    QJsonObject split;
    for (const auto& [bucket, share] : design.split)
        split[bucket] = share;
    savePreference(workspace, dataset, designTopic, designName, {{"control", design.control}, {"split", split}});
}

qsizetype AbTotals::bucketNamed(const QString& name) const
{
    const auto bucket = findBucket(buckets, name);
    if (!bucket)
        refuse(Tr::tr("%1 is not a bucket; the buckets are %2.").arg(inQuotes(name), buckets.join(", ")));
    return *bucket;
}

AbTotals sumAbTest(const tables::Table& table)
{
    const tables::Frame frame = readRoles(table, "ab-test");
    AbTotals totals{.metrics = metricsOf(table)};
    const std::vector<Code> buckets = sortedCodes(*frame.values<Texts>("bucket"), totals.buckets);
    const std::vector<Code> needOfRow = sortedCodes(*frame.values<Texts>("need"), totals.needs);
    checkSizes(totals);
    totals.users.resize(totals.buckets.size());
    totals.rates.assign(totals.buckets.size(),
                        std::vector(totals.needs.size() + 1, std::vector<Rate>(totals.metrics.size())));

    const std::vector<Code>& users = frame.values<Texts>("user_id")->codes;
    std::vector<std::uint32_t> order(users.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t row) { return users[row]; });
    const AbRows rows(frame);
    std::vector<Measures> own(totals.needs.size() + 1);
    for (auto row = order.begin(); row != order.end();) {
        const std::uint32_t first = *row;
        bool crosses = false;
        std::ranges::fill(own, Measures());
        for (; row != order.end() && users[*row] == users[first]; ++row) {
            crosses |= buckets[*row] != buckets[first];
            rows.addTo(own.front(), *row);
            if (needOfRow[*row] != noCode)
                rows.addTo(own[needOfRow[*row] + 1], *row);
        }
        totals.crossovers += crosses ? 1 : 0;
        totals.users[buckets[first]] += crosses ? 0 : 1;
        for (std::size_t need = 0; need < own.size() && !crosses; ++need) {
            for (std::size_t metric = 0; metric < totals.metrics.size() && own[need][AbMetric::Users] > 0; ++metric)
                totals.rates[buckets[first]][need][metric].add(own[need].at(totals.metrics[metric].amount),
                                                               own[need].at(totals.metrics[metric].base));
        }
    }
    addIdleUsers(totals);
    return totals;
}

AbReport analyse(const AbTotals& totals, const AbDesign& design)
{
    // The usual bar for this test, since it is run on every experiment.
    constexpr double splitAlarm = 0.001;
    const qsizetype control = findBucket(totals.buckets, design.control).value_or(likelyControl(totals.buckets));
    AbReport report{totals.buckets[control], intendedShares(totals.buckets, design.split)};
    report.splitPValue = splitPValue(totals.users, report.intended);
    report.fitsSplit = report.splitPValue >= splitAlarm;
    if (!report.fitsSplit)
        report.warnings += splitWarning(totals, report.intended);
    if (totals.crossovers > 0)
        report.warnings +=
            Tr::tr("Users who are in more than one bucket are left out: %1.").arg(countText(totals.crossovers));
    for (qsizetype need = 0; need <= totals.needs.size(); ++need) {
        for (qsizetype bucket = 0; bucket < totals.buckets.size(); ++bucket) {
            for (std::size_t metric = 0; metric < totals.metrics.size() && bucket != control; ++metric) {
                const Rate& before = totals.rates[control][need][metric];
                const Rate& after = totals.rates[bucket][need][metric];
                report.results.push_back({totals.metrics[metric], totals.needs.value(need - 1), totals.buckets[bucket],
                                          before, after, liftOf(before, after)});
            }
        }
    }
    return report;
}

tables::Frame AbReport::table() const
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"need", Label},
                               {"metric", Label},
                               {"control", Label},
                               {"bucket", Label},
                               {"control_total", Number},
                               {"bucket_total", Number},
                               {"control_value", Number},
                               {"bucket_value", Number},
                               {"lift", Number},
                               {"low", Number},
                               {"high", Number}});
    for (const AbResult& each : results)
        rows.addRow(each.need, each.metric.key, control, each.bucket, each.control.amount, each.treated.amount,
                    each.control.value(), each.treated.value(), each.lift.value, each.lift.low, each.lift.high);
    return rows.finish();
}

QString bucketsText(const AbTotals& totals, const AbReport& report)
{
    QStringList sizes;
    for (qsizetype bucket = 0; bucket < totals.buckets.size(); ++bucket)
        sizes +=
            Tr::tr("%1 in %2").arg(countText(std::llround(totals.users[bucket])), inQuotes(totals.buckets[bucket]));
    return Tr::tr("Users: %1. The control is %2.").arg(sizes.join(", "), inQuotes(report.control));
}

} // namespace lifelens::quotas
