#pragma once

#include "core/stages/keywords.h"

namespace lifelens::stages {

/// All that the model sees of an event, but for who and when. Many events are the same deed.
struct Deed {
    /// These four are free of spelling.
    std::string behaviour;
    std::string category;
    std::string leaf;
    std::string attributes;
    std::vector<Code> titleKeywords;
    std::vector<Code> searchKeywords;
    /// Of all the above.
    std::uint64_t hash = 0;

    bool isPurchase() const { return behaviour == "purchase"; }
    bool hasKeywords() const { return !titleKeywords.empty() || !searchKeywords.empty(); }
    std::vector<Code> keywords() const;
};

struct Deeds {
    std::vector<Deed> distinct;
    std::vector<Code> ofRow;
};

/// The roles of events that deedsOf() reads, with user_id and time.
const std::vector<std::string>& eventRoles();
Deeds deedsOf(const tables::Frame& events, const Keywords& keywords);

enum class When : std::uint8_t { ThisMonth, YearBefore };

/// The names of a deed's features in the six families, such as "cart · title word · 2T". A year later, only
/// purchases have any. With `allowedValues`, a feature that names any other category or attribute is left out.
std::vector<std::string> featuresOf(const Deed& deed, When when, const Keywords& keywords,
                                    const Dictionary* allowedValues = nullptr);
/// The categories and the single attributes of `deed`: the text of the events that its features quote.
std::vector<std::string_view> listValues(const Deed& deed);
/// Of such a name. All that is a year old is one family.
std::string_view familyOf(std::string_view feature);
/// Such a name in the reader's language.
QString featureText(std::string_view feature);

} // namespace lifelens::stages
