#include "guard/Fixes.h"

#include "base/Cancellation.h"
#include "guard/RemedyTrials.h"

namespace espalier {
namespace {

bool hasLocks(const Design& design) {
    return std::ranges::any_of(design.links, &Link::locked);
}

std::vector<const Finding*> openFindingsOf(const CheckedDesign& design, const QString& rule) {
    std::vector<const Finding*> findings;
    for (const Finding& finding : design.findings.open) {
        if (rule.isEmpty() || finding.rule->id == rule) {
            findings.push_back(&finding);
        }
    }
    return findings;
}

/// One pass, in which a remedy that has failed is not tried again. Returns whether it changed anything.
bool applyPassingRemedies(std::shared_ptr<const CheckedDesign>& design, const QString& rule, Locks locks) {
    RemedyTrials::Failures failures;
    const auto findingsAtFirst = static_cast<double>(design->findings.open.size());
    bool changed = false;
    while (const auto batch =
               RemedyTrials(*design, openFindingsOf(*design, rule), locks, failures).nextBatch()) {
        design = batch->result;
        changed = true;
        Cancellation::current().reached(
            std::max(0.0, findingsAtFirst - static_cast<double>(design->findings.open.size())),
            findingsAtFirst);
    }
    return changed;
}

std::vector<Fix> choicesFor(const CheckedDesign& design, const Finding& finding, Locks locks) {
    std::vector<Fix> choices;
    // A remedy that has passed is counted as failed, so that the next one is tried.
    RemedyTrials::Failures tried;
    while (const auto batch = RemedyTrials(design, {&finding}, locks, tried).nextBatch()) {
        choices.push_back(batch->passed.front().fix);
        ++tried[finding.key];
    }
    return choices;
}

} // namespace

Findings offerFixes(const FabricIndex& index, Findings findings) {
    if (std::ranges::all_of(findings.open, [](const Finding& finding) { return finding.remedies.empty(); })) {
        return findings;
    }
    const CheckedDesign design(index, findings);
    std::vector<const Finding*> unfixed = openFindingsOf(design, {});
    const auto offeredFor = [&](const Finding* finding) -> Finding& {
        return findings.open[finding - design.findings.open.data()];
    };
    for (const Locks locks : {Locks::Keep, Locks::Unlock}) {
        std::erase_if(unfixed, [&](const Finding* finding) { return offeredFor(finding).fix.has_value(); });
        if (unfixed.empty() || (locks == Locks::Unlock && !hasLocks(index.design()))) {
            break;
        }
        RemedyTrials::Failures failures;
        RemedyTrials trials(design, unfixed, locks, failures);
        while (const auto batch = trials.nextBatch()) {
            for (const RemedyTrials::Passed& passed : batch->passed) {
                Finding& finding = offeredFor(passed.finding);
                if (locks == Locks::Keep) {
                    finding.fix = passed.fix;
                } else if (passed.fix.lockedLinks > 0) {
                    finding.fixIfUnlocked = passed.fix;
                }
            }
        }
    }
    // Each choice costs a check of the whole design.
    constexpr int mostWithChoices = 4;
    int withChoices = 0;
    for (const Finding& finding : design.findings.open) {
        if (finding.remediesAreChoices && withChoices < mostWithChoices) {
            ++withChoices;
            offeredFor(&finding).choices =
                choicesFor(design, finding, offeredFor(&finding).fix ? Locks::Keep : Locks::Unlock);
        }
    }
    return findings;
}

Edit editOf(const Fix& fix) {
    return [fix](Design design) {
        design.mayMoveLockedLinks = fix.lockedLinks > 0; // The same setting as in the fix's trial.
        return fix.apply(FabricIndex(std::move(design)));
    };
}

Edit editThatFixes(const Finding& finding) {
    if (!finding.fix && !finding.fixIfUnlocked) {
        throw Error(Text::tr("No fix is known that removes this without harm: %1").with(finding.message()));
    }
    return editOf(finding.fix ? *finding.fix : *finding.fixIfUnlocked);
}

Design fixAll(Design design, const QString& rule, Locks locks) {
    design.mayMoveLockedLinks = false;
    auto checked = std::make_shared<const CheckedDesign>(std::move(design));
    // A failed remedy may pass once others are applied, so repeat until a pass changes nothing.
    for (bool changed = true; changed;) {
        changed = applyPassingRemedies(checked, rule, Locks::Keep);
        if (!changed && locks == Locks::Unlock && hasLocks(checked->index.design())) {
            changed = applyPassingRemedies(checked, rule, Locks::Unlock);
        }
    }
    return checked->index.design();
}

} // namespace espalier
