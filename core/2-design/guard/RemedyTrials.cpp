#include "guard/RemedyTrials.h"

#include "base/Numbers.h"
#include "guard/FindingChanges.h"
#include "model/EditSize.h"
#include "rules/Rules.h"

namespace espalier {
namespace {

Text titleFor(const Remedy& remedy, const EditSize& size) {
    if (remedy.action.empty()) {
        return titleOf(size);
    }
    if (remedy.actionGivesSize || describe(size).empty()) {
        return remedy.action;
    }
    return Text::tr("%1: %2").with(remedy.action, describe(size));
}

template <class Key>
bool containsAny(const std::set<Key>& set, const std::vector<Key>& keys) {
    return std::ranges::any_of(keys, [&](Key key) { return set.contains(key); });
}

/// A warning about two leaves is no reason to recable a cluster. A warning's fix may move at most as many
/// links as the named devices have; for a node, every port counts.
bool isOutOfProportion(const FabricIndex& index, const std::vector<const Finding*>& findings,
                       int movedLinks) {
    int linksAtFault = 0;
    for (const Finding* finding : findings) {
        if (finding->rule->severity == Severity::Error || finding->devices.empty()) {
            return false;
        }
        for (const DeviceId id : finding->devices) {
            const Device& device = index.device(id);
            linksAtFault +=
                device.isNode() ? countOf(device.equipment->ports()) : countOf(index.attachments(id));
        }
    }
    return movedLinks > linksAtFault;
}

} // namespace

CheckedDesign::CheckedDesign(FabricIndex checked, Findings found)
    : index(std::move(checked)), findings(std::move(found)), reachability(index) {}

CheckedDesign::CheckedDesign(Design design)
    : index(std::move(design)), findings(check(index)), reachability(index) {}

RemedyTrials::RemedyTrials(const CheckedDesign& design, std::vector<const Finding*> findings, Locks locks,
                           Failures& failures)
    : m_design(design), m_pending(std::move(findings)), m_failures(failures) {
    if (locks == Locks::Unlock) {
        Design yielding = design.index.design();
        yielding.mayMoveLockedLinks = true;
        m_withYieldingLocks.emplace(std::move(yielding));
    }
}

std::optional<RemedyTrials::Batch> RemedyTrials::nextBatch() {
    for (;;) {
        std::erase_if(m_pending,
                      [this](const Finding* finding) { return nextRemedyOf(*finding) == nullptr; });
        if (m_pending.empty()) {
            return std::nullopt;
        }
        std::vector<Trial> trials;
        if (m_toRejudge.empty()) {
            trials = gather();
        } else {
            trials = std::move(m_toRejudge.back());
            m_toRejudge.pop_back();
        }
        if (std::optional<Batch> batch = judge(std::move(trials))) {
            std::set<const Finding*> passed;
            for (const Passed& entry : batch->passed) {
                passed.insert(entry.finding);
            }
            std::erase_if(m_pending, [&](const Finding* finding) { return passed.contains(finding); });
            return batch;
        }
    }
}

const Remedy* RemedyTrials::nextRemedyOf(const Finding& finding) const {
    const int failed = m_failures.value(finding.key);
    return failed < countOf(finding.remedies) ? &finding.remedies[failed] : nullptr;
}

void RemedyTrials::fail(const std::vector<const Finding*>& findings) {
    for (const Finding* finding : findings) {
        ++m_failures[finding->key];
    }
}

/// Applies one remedy. Returns nothing if the remedy is refused, changes nothing, or touches a lock that must
/// be kept.
std::optional<RemedyTrials::Trial> RemedyTrials::run(const Remedy& remedy) {
    if (auto waiting = m_waiting.extract(&remedy)) {
        return std::move(waiting.mapped());
    }
    Cancellation::current().throwIfRequested();
    const Design& before = m_design.index.design();
    Outcome outcome;
    try {
        outcome = settle(before, remedy.apply(m_withYieldingLocks ? *m_withYieldingLocks : m_design.index));
    } catch (const Error&) {
        return std::nullopt;
    }
    if (outcome.design == before || (!outcome.lockedInTheWay.empty() && !m_withYieldingLocks)) {
        return std::nullopt;
    }
    const EditSize size = sizeOfEdit(before, outcome.design);
    Trial trial{.remedy = &remedy,
                .fix = {titleFor(remedy, size), remedy.apply, size, countOf(outcome.lockedInTheWay)},
                .patch = Patch::between(before, outcome.design)};

    if (!trial.patch) {
        trial.design = std::move(outcome.design);
    }
    return trial;
}

/// The next batch: trials for one rule that share no device or rack, or a single trial that has no patch.
std::vector<RemedyTrials::Trial> RemedyTrials::gather() {
    // Each entry has the findings whose next remedy is the same edit.
    std::vector<std::vector<const Finding*>> candidates;
    QHash<QString, std::size_t> indexOfSharedRemedy;
    for (const Finding* finding : m_pending) {
        if (finding->rule != m_pending.front()->rule) {
            continue;
        }
        const QString& name = nextRemedyOf(*finding)->sharedAs;
        if (name.isEmpty() || !indexOfSharedRemedy.contains(name)) {
            indexOfSharedRemedy[name] = candidates.size();
            candidates.emplace_back();
        }
        candidates[indexOfSharedRemedy[name]].push_back(finding);
    }

    // Remedies that are judged together could pass only thanks to each other, so a few are judged one by one.
    constexpr std::size_t fewCandidates = 8;
    std::vector<Trial> trials;
    std::set<DeviceId> devices;
    std::set<RackId> racks;
    for (const std::vector<const Finding*>& findings : candidates) {
        if (containsAny(devices, findings.front()->devices)) {
            continue;
        }
        std::optional<Trial> trial = run(*nextRemedyOf(*findings.front()));
        if (!trial || (!trial->remedy->joinsHosts &&
                       isOutOfProportion(m_design.index, findings, trial->fix.size.movedLinks))) {
            fail(findings);
            continue;
        }
        trial->findings = findings;
        const bool mustBeJudgedAlone = !trial->patch;
        const bool fits = mustBeJudgedAlone ? trials.empty()
                                            : !containsAny(devices, trial->patch->devices()) &&
                                                  !containsAny(racks, trial->patch->racks());
        if (fits && !mustBeJudgedAlone) {
            devices.insert(trial->patch->devices().begin(), trial->patch->devices().end());
            racks.insert(trial->patch->racks().begin(), trial->patch->racks().end());
        }
        if (fits) {
            trials.push_back(std::move(*trial));
        } else {
            m_waiting[trial->remedy] = std::move(*trial);
        }
        if (mustBeJudgedAlone || candidates.size() <= fewCandidates) {
            break;
        }
    }
    return trials;
}

Design RemedyTrials::combine(const std::vector<Trial>& trials) const {
    if (trials.front().design) {
        return *trials.front().design;
    }
    Design design = m_design.index.design();
    for (const Trial& trial : trials) {
        trial.patch->applyTo(design);
    }
    return design;
}

/// Checks the design with all trials applied. If the batch does not pass, the trials to blame fail, and the
/// others are queued to be judged again. If no trial can be blamed, the batch is halved.
std::optional<RemedyTrials::Batch> RemedyTrials::judge(std::vector<Trial> trials) {
    if (trials.empty()) {
        return std::nullopt;
    }
    const auto result = std::make_shared<const CheckedDesign>(combine(trials));
    const FindingChanges changes = compareFindings(m_design.findings, result->findings);
    const Rule* rule = trials.front().findings.front()->rule;
    bool doesHarm = !result->reachability.keepsAllOf(m_design.reachability) ||
                    !isImprovement(m_design.findings, result->findings);
    std::set<DeviceId> harmed;
    for (const Finding* added : changes.added) {
        if (added->rule->severity == Severity::Error || added->rule == rule) {
            doesHarm = true;
            harmed.insert(added->devices.begin(), added->devices.end());
        } else if (rule->severity != Severity::Error && trials.size() > 1) {
            doesHarm = true; // Trading one warning for another can be judged only in a batch of one.
        }
    }

    const std::size_t tried = trials.size();
    std::vector<Trial> blameless;
    for (Trial& trial : trials) {
        const bool isToBlame = doesHarm && (tried == 1 || containsAny(harmed, trial.patch->devices()));
        const std::vector<const Finding*> targeted = std::exchange(trial.findings, {});
        for (const Finding* finding : targeted) {
            if (isToBlame || !changes.removed.contains(finding)) {
                fail({finding});
            } else {
                trial.findings.push_back(finding);
            }
        }
        if (!trial.findings.empty()) {
            blameless.push_back(std::move(trial));
        }
    }
    if (blameless.size() < tried) {
        m_toRejudge.push_back(std::move(blameless));
        return std::nullopt;
    }
    if (doesHarm) {
        const auto middle = blameless.begin() + countOf(blameless) / 2;
        m_toRejudge.emplace_back(middle, blameless.end());
        m_toRejudge.emplace_back(blameless.begin(), middle);
        return std::nullopt;
    }
    Batch batch{.result = result};
    for (const Trial& trial : blameless) {
        for (const Finding* finding : trial.findings) {
            batch.passed.push_back({finding, trial.fix});
        }
    }
    return batch;
}

} // namespace espalier
