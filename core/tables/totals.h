#pragma once

#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <string>

// What `summarise` writes. Rows with the same topic, key and period add up, so whatever can group and sum can merge the
// summaries of a platform's shares, knowing nothing of what they mean.
namespace lifelens::tables {

struct Total {
    std::string_view topic;
    /// Of an area or a category, say; 0 for the whole platform.
    std::uint64_t key = 0;
    /// A month or a day, by its number.
    std::int32_t period = 0;
    double value = 0;
};

/// Writes totals to standard output, as an Arrow stream.
class TotalsWriter {
public:
    TotalsWriter();
    ~TotalsWriter();
    Q_DISABLE_COPY_MOVE(TotalsWriter)

    void add(const Total& total);
    void finish();

private:
    struct State;

    void flush();

    std::unique_ptr<State> m_state;
};

/// A file of such streams, one after another, merged or not.
class Totals {
public:
    using ByPeriod = std::map<std::int32_t, double>;

    /// Refuses a file of anything else.
    explicit Totals(QString path);

    /// Only those of the whole platform are held in memory.
    const std::map<std::string, ByPeriod, std::less<>>& overall() const { return m_overall; }
    ByPeriod of(std::string_view topic) const;
    /// Reads all the rows again.
    void scan(const std::function<void(const Total&)>& visit) const;

private:
    QString m_path;
    std::map<std::string, ByPeriod, std::less<>> m_overall;
};

} // namespace lifelens::tables
