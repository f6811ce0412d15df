#include "core/needs/profiles.h"

#include "core/json.h"
#include "core/runs/rare_values.h"
#include "core/tables/numbers.h"
#include "core/text.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace lifelens::needs {
namespace {

using tables::Texts;

constexpr std::size_t mostGroupings = 12;
constexpr std::size_t mostGroups = 40;
constexpr std::size_t fewNumbers = 12;
constexpr int numberGroups = 5;

std::optional<double> numberIn(std::string_view text)
{
    return tables::parseNumber(text).under(tables::DecimalMark::Point);
}

using UsersByNumber = std::map<double, std::int64_t>;

/// Equal intervals of numbers, each 10^exponent wide.
struct NumberBins {
    int exponent = 0;

    // Dividing by an exact power of ten gives 0.35, where multiplying by 0.01 gives 0.35000000000000003.
    double computeStart(double bin) const
    {
        return exponent < 0 ? bin / std::pow(10.0, -exponent) : bin * std::pow(10.0, exponent);
    }

    UsersByNumber countUsers(const UsersByNumber& usersByNumber) const
    {
        UsersByNumber usersByBin;
        for (const auto& [number, count] : usersByNumber) {
            const double nearest = std::round(number / computeStart(1));
            usersByBin[computeStart(nearest) <= number ? nearest + 0.0 : nearest - 1] += count;
        }
        return usersByBin;
    }
};

bool areMostlyRare(const UsersByNumber& usersByNumber, std::int64_t userCount)
{
    std::int64_t rareUserCount = 0;
    for (const std::int64_t count : usersByNumber | std::views::values)
        rareUserCount += count < runs::minUsersPerValue ? count : 0;
    return 2 * rareUserCount > userCount;
}

/// Bins that are a tenth to a hundredth of the numbers' spread, or wider if most users would be alone in theirs.
NumberBins chooseBins(const UsersByNumber& usersByNumber, std::int64_t userCount, bool areIntegers)
{
    const std::ptrdiff_t tailSize = std::ssize(usersByNumber) / 10;
    const double spread =
        std::next(usersByNumber.rbegin(), tailSize)->first - std::next(usersByNumber.begin(), tailSize)->first;
    constexpr double maxExponent = 300;
    const double exponent = std::floor(std::log10(spread / 10));
    NumberBins bins{static_cast<int>(std::clamp(exponent, areIntegers ? 0 : -maxExponent, maxExponent))};
    while (bins.exponent < maxExponent && areMostlyRare(bins.countUsers(usersByNumber), userCount))
        ++bins.exponent;
    return bins;
}

/// Groups of about equal size. Their bounds are round numbers, since an exact one would be some user's own value.
Grouping groupNumbers(const std::string& attribute, const UsersByNumber& usersByNumber, std::int64_t userCount)
{
    const bool areIntegers = std::ranges::all_of(usersByNumber | std::views::keys,
                                                 [](double number) { return number == std::floor(number); });
    const NumberBins bins = chooseBins(usersByNumber, userCount, areIntegers);
    const UsersByNumber usersByBin = bins.countUsers(usersByNumber);
    Grouping grouping{attribute};
    double firstBin = usersByBin.begin()->first;
    double lastBin = firstBin;
    const auto addGroup = [&] {
        std::string& name = grouping.groups.emplace_back();
        tables::appendNumber(name, bins.computeStart(firstBin));
        tables::appendNumber(name += "–", bins.computeStart(lastBin + 1) - (areIntegers ? 1 : 0));
    };
    std::int64_t groupedCount = 0;
    for (const auto& [bin, count] : usersByBin) {
        if (groupedCount * numberGroups >= userCount * (std::ssize(grouping.cuts) + 1)) {
            addGroup();
            grouping.cuts.push_back(bins.computeStart(firstBin = bin));
        }
        lastBin = bin;
        groupedCount += count;
    }
    addGroup();
    return grouping;
}

Grouping fitGrouping(const std::string& attribute, const Texts& values, const std::vector<std::int64_t>& usersByWord)
{
    Labels labels;
    std::vector<std::int64_t> usersByLabel;
    UsersByNumber usersByNumber;
    std::int64_t users = 0;
    std::int64_t usersWithNumbers = 0;
    for (std::size_t word = 0; word < values.words.size(); ++word) {
        if (usersByWord[word] == 0 || tables::meansMissing(values.words[word]))
            continue;
        const Code label = labels.add(values.words[word]);
        usersByLabel.resize(labels.size());
        usersByLabel[label] += usersByWord[word];
        users += usersByWord[word];
        if (const auto number = numberIn(values.words[word])) {
            usersByNumber[*number] += usersByWord[word];
            usersWithNumbers += usersByWord[word];
        }
    }
    if (usersByNumber.size() > fewNumbers && 10 * usersWithNumbers >= 9 * users) {
        // Long numbers that few users share are ids or phone numbers, whose ranges mean nothing.
        constexpr double beyondQuantities = 1e8;
        const double median = std::next(usersByNumber.begin(), std::ssize(usersByNumber) / 2)->first;
        const bool areIds = median >= beyondQuantities && areMostlyRare(usersByNumber, usersWithNumbers);
        return areIds ? Grouping{attribute} : groupNumbers(attribute, usersByNumber, usersWithNumbers);
    }

    std::vector<Code> commonest(labels.size());
    std::iota(commonest.begin(), commonest.end(), 0);
    std::ranges::sort(commonest, {}, [&](Code label) {
        return std::pair(-usersByLabel[label], std::string_view(labels.keys()[label]));
    });
    Grouping grouping{attribute};
    std::int64_t grouped = 0;
    for (const Code label : commonest | std::views::take(mostGroups)) {
        if (usersByLabel[label] >= runs::minUsersPerValue) {
            grouping.groups.push_back(labels[label]);
            grouped += usersByLabel[label];
        }
    }
    std::ranges::sort(grouping.groups, {}, labelKey);
    return 2 * grouped >= users ? grouping : Grouping{attribute};
}

} // namespace

QJsonObject Grouping::toJson() const
{
    return {{"attribute", toQString(attribute)}, {"groups", jsonArray(groups)}, {"cuts", jsonArray(cuts)}};
}

Grouping Grouping::fromJson(const QJsonObject& json)
{
    return {json["attribute"].toString().toStdString(), jsonStrings(json["groups"]), jsonNumbers(json["cuts"])};
}

UserProfiles::UserProfiles(const workspace::Dataset& dataset, const Dictionary& users) : m_rowOfUser(users.size(), -1)
{
    const tables::Table* table = dataset.table("users");
    if (!table)
        return;
    m_frame = table->readAll();
    const Texts& ids = *m_frame.values<Texts>("user_id");
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (const Code user = users.find(ids[row]); user != noCode)
            m_rowOfUser[user] = static_cast<std::int64_t>(row);
    }
}

Code UserProfiles::valueOf(const Texts& attribute, Code user) const
{
    return m_rowOfUser[user] < 0 ? noCode : attribute.codes[m_rowOfUser[user]];
}

std::vector<Grouping> UserProfiles::fitGroupings(const std::function<bool(Code)>& counts) const
{
    std::vector<Grouping> groupings;
    for (const tables::Column& column : m_frame.columns) {
        if (column.field.name == "user_id" || groupings.size() == mostGroupings)
            continue;
        const auto& values = std::get<Texts>(column.values);
        std::vector<std::int64_t> usersByWord(values.words.size());
        for (Code user = 0; user < std::ssize(m_rowOfUser); ++user) {
            if (const Code word = valueOf(values, user); word != noCode && counts(user))
                ++usersByWord[word];
        }
        if (Grouping grouping = fitGrouping(column.field.name, values, usersByWord); grouping.groups.size() > 1)
            groupings.push_back(std::move(grouping));
    }
    return groupings;
}

std::vector<std::int8_t> UserProfiles::groupsOf(const Grouping& grouping) const
{
    std::vector<std::int8_t> groups(m_rowOfUser.size(), -1);
    const auto* values = m_frame.values<Texts>(grouping.attribute);
    if (!values)
        return groups;
    Labels names;
    for (const std::string& group : grouping.groups)
        names.add(group);
    std::vector<std::int8_t> groupOfWord;
    for (const std::string& word : values->words) {
        const auto number = grouping.cuts.empty() ? std::nullopt : numberIn(word);
        groupOfWord.push_back(static_cast<std::int8_t>(
            number ? std::ranges::upper_bound(grouping.cuts, *number) - grouping.cuts.begin() : names.find(word)));
    }
    for (Code user = 0; user < std::ssize(groups); ++user) {
        if (const Code word = valueOf(*values, user); word != noCode)
            groups[user] = groupOfWord[word];
    }
    return groups;
}

std::string_view UserProfiles::homeCity(Code user) const
{
    const auto* cities = m_frame.values<Texts>("home_city");
    return cities && m_rowOfUser[user] >= 0 ? (*cities)[m_rowOfUser[user]] : std::string_view();
}

} // namespace lifelens::needs
