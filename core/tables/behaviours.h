#pragma once

#include "core/error.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lifelens::tables {

/// The behaviour of a purchase that was refunded or cancelled.
inline constexpr std::string_view refundBehaviour = "refund";

/// Whether an event's status or behaviour says that its order was refunded, cancelled or never paid.
bool isReversal(std::string_view word);

/// Whether Lifelens knows if this behaviour is a purchase. An empty one is.
bool isKnownBehaviour(std::string_view word);

/// The question of what the unknown behaviours among `words` mean; none if all are known.
std::optional<Error> askAboutBehaviours(std::span<const std::string> words);

} // namespace lifelens::tables
