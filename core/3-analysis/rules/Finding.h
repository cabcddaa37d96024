#pragma once

#include "model/EditSize.h"
#include "model/FabricIndex.h"

#include <functional>

namespace espalier {

enum class Severity : std::uint8_t { Error, Warning, Note };
inline constexpr EnumNames<Severity, 3> severityNames{{"error", "warning", "note"}};

/// An edit that a rule proposes for a finding. It is only a proposal: guard/Fixes.h tries it, and offers it
/// as a fix if it does no harm. It ignores locks, and is for the design that was checked and no other.
struct Remedy {
    using Apply = std::function<Design(const FabricIndex&)>;

    /// What the edit does besides adding, moving and removing, which the fix's title counts. May be empty.
    Text action;
    /// There may be thousands of findings, so a remedy for a local fault should cost no pass over all links.
    Apply apply;
    /// Remedies with the same name here are the same edit, which is tried once for all their findings.
    QString sharedAs;
    bool actionGivesSize = false; ///< `action` already says how much changes.
    /// The edit joins hosts that have no switch yet, which is worth any number of moved links.
    bool joinsHosts = false;
};

/// A remedy that was tried and found to remove its finding without harm.
struct Fix {
    Text title; ///< With its size: "Add 55 switches and 990 links".
    Remedy::Apply apply;
    EditSize size;
    int lockedLinks = 0; ///< The locked links that the fix has to move or remove.
};

class RuleContext;

struct Rule {
    QString id;
    Severity severity = Severity::Error;
    Text firesWhen;
    Text why; ///< One sentence on why it matters.
    void (*check)(RuleContext&) = nullptr;
};

/// One cause, with everything that it affects.
struct Finding {
    NetworkId network; ///< Invalid if the finding concerns no one network.
    Text title;
    Text detail; ///< The ports, the actual number and the limit.
    std::vector<DeviceId> devices;
    std::vector<LinkId> links;
    std::vector<Remedy> remedies;    ///< The least intrusive first.
    bool remediesAreChoices = false; ///< The remedies are alternatives, and the user is shown all.
    QString variant;                 ///< Tells apart findings of one rule on the same devices and links.

    // Filled in by RuleContext::report().
    const Rule* rule = nullptr;
    QString key; ///< The same for the same fault, whatever its wording and its devices' names.

    // Filled in by offerFixes().
    std::optional<Fix> fix;
    std::vector<Fix> choices; ///< Where there are several ways out: all that pass their trial, `fix` first.
    std::optional<Fix> fixIfUnlocked; ///< Where there is no fix that leaves locked links alone.

    [[nodiscard]] Text message() const { return Text::tr("%1. %2 %3").with(title, detail, rule->why); }
};

struct Findings {
    std::vector<Finding> open; ///< Errors first.
    std::vector<Finding> waived;

    /// Finds an open or waived finding. Throws for an unknown key, and suggests the nearest.
    [[nodiscard]] const Finding& withKey(const QString& key) const {
        QStringList keys;
        for (const std::vector<Finding>* list : {&open, &waived}) {
            for (const Finding& finding : *list) {
                if (finding.key == key) {
                    return finding;
                }
                keys << finding.key;
            }
        }
        throw unknownName(Text::tr("finding"), key, keys);
    }

    [[nodiscard]] int count(Severity severity) const {
        return static_cast<int>(std::ranges::count_if(
            open, [&](const Finding& finding) { return finding.rule->severity == severity; }));
    }
};

} // namespace espalier
