#pragma once

#include "core/places/context.h"
#include "core/places/encoder.h"
#include "core/places/window.h"

namespace lifelens::places {

/// Turns a place at a date into a sample, the same way for training, scoring and reasons.
class Features {
public:
    /// They must outlive it.
    Features(const PlaceLog& log, const Context& context, const Encoder& encoder);

    const runs::Schema& schema() const { return m_schema; }
    /// Safe from any thread.
    void append(runs::Samples& samples, const Place& place, const Window& window, bool isClosed = false) const;

private:
    void write(runs::RowWriter& row, const Place& place, const Window& window) const;
    void writeTrends(runs::RowWriter& row, const Place& place, const Window& window) const;
    void writeListing(runs::RowWriter& row, const Place& place, const Window& window) const;

    const Context& m_context;
    const Encoder& m_encoder;
    bool m_usesPosition;
    /// Where each of the encoder's attributes is among the log's; past their end if it is not.
    std::vector<std::size_t> m_attributes;
    runs::Schema m_schema;
};

} // namespace lifelens::places
