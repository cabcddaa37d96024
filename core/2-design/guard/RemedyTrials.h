#pragma once

#include "guard/Guard.h"
#include "guard/Patch.h"
#include "guard/Reachability.h"
#include "rules/Finding.h"

#include <QHash>

namespace espalier {

/// A design with what is needed to judge changes to it.
struct CheckedDesign {
    CheckedDesign(FabricIndex checked, Findings found);
    explicit CheckedDesign(Design design);

    FabricIndex index;
    Findings findings;
    Reachability reachability;
};

/// Tries the remedies of findings on a design. A remedy passes if it removes its finding, adds no error and
/// no other finding of that rule, separates no hosts, and is an improvement as a whole.
///
/// Judging takes a check of the whole design, so remedies that touch no device in common are judged together.
/// With 1,000 crossed pairs on 512 leaves, the first batch takes a pair for about every second leaf, the next
/// does so from what is left, and a dozen checks judge them all. If a batch does harm, it is halved.
class RemedyTrials {
public:
    /// How many remedies of each finding have failed, by its key. They are not tried again.
    using Failures = QHash<QString, int>;

    struct Passed {
        const Finding* finding = nullptr;
        Fix fix;
    };

    /// Fixes that passed together, and the design with all of them applied.
    struct Batch {
        std::vector<Passed> passed;
        std::shared_ptr<const CheckedDesign> result;
    };

    /// `findings` must point into `design`. With Locks::Keep, a remedy that touches a locked link fails.
    RemedyTrials(const CheckedDesign& design, std::vector<const Finding*> findings, Locks locks,
                 Failures& failures);

    /// Each finding is in at most one batch. Nothing once every finding has passed or has no remedy left.
    std::optional<Batch> nextBatch();

private:
    /// One remedy, applied to the design by itself.
    struct Trial {
        const Remedy* remedy = nullptr;
        std::vector<const Finding*> findings;
        Fix fix;
        std::optional<Patch> patch;
        std::optional<Design> design; ///< Set in place of `patch` if the trial must be judged alone.
    };

    [[nodiscard]] const Remedy* nextRemedyOf(const Finding& finding) const;
    std::optional<Trial> run(const Remedy& remedy);
    std::vector<Trial> gather();
    std::optional<Batch> judge(std::vector<Trial> trials);
    [[nodiscard]] Design combine(const std::vector<Trial>& trials) const;
    void fail(const std::vector<const Finding*>& findings);

    const CheckedDesign& m_design;
    std::optional<FabricIndex> m_withYieldingLocks; ///< Only with Locks::Unlock.
    std::vector<const Finding*> m_pending;
    Failures& m_failures;
    std::map<const Remedy*, Trial> m_waiting;    ///< Trials that did not fit into an earlier batch.
    std::vector<std::vector<Trial>> m_toRejudge; ///< Parts of batches that did not pass as a whole.
};

} // namespace espalier
