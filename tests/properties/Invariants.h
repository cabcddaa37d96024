#pragma once

#include "properties/Commands.h"

#include <set>

namespace espalier::test {

/// Runs commands one after another, and holds each result to the invariants of docs/architecture.md. The
/// checks share no code with the guard.
class InvariantChecker {
public:
    /// Gets the kind of a fault, which is the same wherever it is found, and its particulars.
    using Report = std::function<void(const QString& kind, const QString& detail)>;

    explicit InvariantChecker(Report report) : m_report(std::move(report)) {}

    [[nodiscard]] const Design& design() const { return m_design; }

    [[nodiscard]] int fixesTried() const { return m_fixesTried; }

    /// The result is drawn, and exported as `format`. Returns false if the command is refused.
    bool run(const QString& line, const QString& format);

private:
    void require(bool holds, const QString& kind, const QString& detail = {}) const;
    std::optional<Design> attempt(const QString& line, QString& refusal) const;
    void checkLocks(const Design& after, bool mayUnlock) const;
    void checkRefusalForLocks(const QString& line, const QString& refusal) const;
    void checkIds(const Design& after);
    void checkSecondRun(const QString& line) const;
    void checkOutputs(const QString& format) const;
    void checkOfferedFixes();
    void reopen();

    Report m_report;
    Design m_design = Design::blank();
    std::set<std::pair<char, int>> m_idsSeen; ///< By the table's letter.
    int m_fixesTried = 0;
};

} // namespace espalier::test
