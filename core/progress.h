#pragma once

#include "core/error.h"

#include <functional>

namespace lifelens {

/// How long work says where it is, and learns that it should stop. Safe to call from several threads if the listener
/// is.
class Progress {
public:
    /// Hears the stage and the share of the whole job that is done. Returns false to cancel.
    using Listener = std::function<bool(const QString& stage, double fraction)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// The stretch of this progress between two of its fractions. With no name it keeps this one's.
    Progress stage(double from, double to, const QString& name = {}) const
    {
        Progress part = *this;
        part.m_from = overall(from);
        part.m_to = overall(to);
        if (!name.isEmpty())
            part.m_stage = name;
        return part;
    }

    /// Throws if the job was cancelled.
    void report(double fraction) const
    {
        if (m_listener && !m_listener(m_stage, overall(fraction)))
            throw Error(Error::Cause::Cancelled, Tr::tr("Cancelled."));
    }

    void report(std::size_t done, std::size_t total) const
    {
        report(total == 0 ? 1.0 : static_cast<double>(done) / static_cast<double>(total));
    }

private:
    double overall(double fraction) const { return m_from + (m_to - m_from) * fraction; }

    Listener m_listener;
    QString m_stage;
    double m_from = 0;
    double m_to = 1;
};

} // namespace lifelens
