#pragma once

#include "core/workspace/datasets.h"

namespace lifelens::needs {

/// The attribute that a needs model infers with a stages run.
inline constexpr auto lifeStageAttribute = "life stage";

/// How one attribute of the users sorts them into a few groups.
struct Grouping {
    std::string attribute;
    std::vector<std::string> groups;
    /// For an attribute of many numbers, where each group after the first starts. Otherwise a group is a value.
    std::vector<double> cuts;

    QJsonObject toJson() const;
    static Grouping fromJson(const QJsonObject& json);
};

/// The rows of a dataset's users table that belong to some users.
class UserProfiles {
public:
    UserProfiles(const workspace::Dataset& dataset, const Dictionary& users);

    /// From the users that `counts`. No group is named by a rare value, so an attribute that is nearly unique, such
    /// as a phone number, gives no grouping.
    std::vector<Grouping> fitGroupings(const std::function<bool(Code user)>& counts) const;

    /// Each user's group, or -1.
    std::vector<std::int8_t> groupsOf(const Grouping& grouping) const;
    /// Empty if it is not known.
    std::string_view homeCity(Code user) const;

private:
    Code valueOf(const tables::Texts& attribute, Code user) const;

    tables::Frame m_frame;
    std::vector<std::int64_t> m_rowOfUser;
};

} // namespace lifelens::needs
