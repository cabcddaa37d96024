#pragma once

#include "model/Design.h"

#include <functional>

namespace espalier {

enum class Severity : std::uint8_t { Error, Warning, Note };
inline constexpr EnumNames<Severity, 3> severityNames{{"error", "warning", "note"}};

/// An edit that removes a finding. It is for the revision that was checked, and no other.
struct Fix {
    Text title;
    std::function<Design(const Design&)> apply;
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
    NetworkId network; ///< Invalid where it concerns none in particular.
    Text title;
    Text detail; ///< The ports, the actual number and the limit.
    std::vector<DeviceId> devices;
    std::vector<LinkId> links;
    std::optional<Fix> fix;
    QString variant; ///< Tells apart findings of one rule on the same devices and links.

    // Filled in when it is reported.
    const Rule* rule = nullptr;
    QString key; ///< The same for the same fault, whatever its wording and its devices' names.

    [[nodiscard]] Text message() const { return Text::tr("%1. %2 %3").with(title, detail, rule->why); }
};

struct Findings {
    std::vector<Finding> open; ///< Errors first.
    std::vector<Finding> waived;

    /// Open or waived. Throws, with the nearest key.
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
