#include "Command.h"
#include "base/Numbers.h"
#include "edit/FabricEdits.h"
#include "guard/Fixes.h"
#include "rules/Rules.h"

namespace espalier::cli {
namespace {

Findings findingsWithFixes(const Design& design) {
    const FabricIndex index(design);
    return offerFixes(index, check(index));
}

void warnOfWhatIsLeft(const Design& design, const QString& rule) {
    int unfixable = 0;
    int locked = 0;
    for (const Finding& finding : findingsWithFixes(design).open) {
        if (finding.rule->severity != Severity::Note && (rule.isEmpty() || finding.rule->id == rule)) {
            if (finding.fixIfUnlocked) {
                ++locked;
            } else {
                ++unfixable;
            }
        }
    }
    if (locked > 0) {
        warn(Text::count(locked,
                         Text::tr("%1 finding is left because locked links are in the way. check says how "
                                  "many, and --unlock moves them."),
                         Text::tr("%1 findings are left because locked links are in the way. check says how "
                                  "many, and --unlock moves them."))
                 .str());
    }
    if (unfixable > 0) {
        warn(Text::count(unfixable,
                         Text::tr("%1 finding is left, for which no fix is known that does no harm."),
                         Text::tr("%1 findings are left, for which no fix is known that does no harm."))
                 .str());
    }
}

/// Choice number `choice`, from 1, of the first finding that has choices and matches `keyOrRule`. An empty
/// `keyOrRule` matches any finding.
Fix chosenFix(const Design& design, const QString& keyOrRule, int choice) {
    const Findings findings = findingsWithFixes(unwaive(design, keyOrRule));
    const auto found = std::ranges::find_if(findings.open, [&](const Finding& finding) {
        return !finding.choices.empty() &&
               (keyOrRule.isEmpty() || finding.key == keyOrRule || finding.rule->id == keyOrRule);
    });
    if (found == findings.open.end()) {
        throw Error(Text::tr("No such finding has choices; check lists those that do."));
    }
    if (choice > countOf(found->choices)) {
        throw Error(Text::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                        .with(QString("--choice"), 1, found->choices.size(), choice));
    }
    return found->choices[choice - 1];
}

Status runFix(Invocation& invocation) {
    const Design before = invocation.open();
    const QString keyOrRule = invocation.arguments().value(1);
    if (invocation.has("choice")) {
        invocation.saveAndListEdit(
            before, editOf(chosenFix(before, keyOrRule, invocation.integer("choice", limits::devices))));
        return Status::Done;
    }
    if (keyOrRule.contains(':')) {
        // Naming a waived finding asks for its fix all the same.
        invocation.saveAndListEdit(
            before, editThatFixes(findingsWithFixes(unwaive(before, keyOrRule)).withKey(keyOrRule)));
        return Status::Done;
    }
    const QString rule = keyOrRule.isEmpty() ? keyOrRule : findById(rules(), keyOrRule, Text::tr("rule")).id;
    const Design after = invocation.saveAndListEdit(
        before, [&](const Design& design) { return fixAll(design, rule, invocation.locks()); });
    warnOfWhatIsLeft(after, rule);
    return Status::Done;
}

} // namespace

Command fixCommand() {
    return {"fix",
            {"FILE", "[RULE|KEY]"},
            Text::tr("Apply the fix of one finding, of all of a rule, or of all."),
            options::editing(
                {{"choice", Text::tr("Which way out to take, where check lists several.").str(), "N"}}),
            {"o"},
            runFix};
}

} // namespace espalier::cli
