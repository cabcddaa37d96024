#include "guard/FindingChanges.h"

#include <QSet>

namespace espalier {
namespace {

/// The errors and warnings of `findings` whose key `others` does not have.
std::vector<const Finding*> absentFrom(const Findings& others, const Findings& findings) {
    QSet<QString> keys;
    for (const Finding& other : others.open) {
        keys.insert(other.key);
    }
    std::vector<const Finding*> absent;
    for (const Finding& finding : findings.open) {
        if (finding.rule->severity != Severity::Note && !keys.contains(finding.key)) {
            absent.push_back(&finding);
        }
    }
    return absent;
}

/// Whether `later` is `earlier` after a partial fix: the same rule, on a subset of its links or devices.
bool isRemainderOf(const Finding& later, const Finding& earlier) {
    if (later.rule != earlier.rule || later.network != earlier.network) {
        return false;
    }
    if (later.links.empty()) {
        return std::ranges::includes(earlier.devices, later.devices);
    }
    if (later.links.size() > earlier.links.size() ||
        std::ranges::count(earlier.links, later.links.front()) == 0) {
        return false;
    }
    const std::set<LinkId> links(earlier.links.begin(), earlier.links.end());
    return std::ranges::all_of(later.links, [&](LinkId id) { return links.contains(id); });
}

/// The number of open findings of this severity, plus the devices and links that they name.
std::size_t extentOf(const Findings& findings, Severity severity) {
    std::size_t extent = 0;
    for (const Finding& finding : findings.open) {
        if (finding.rule->severity == severity) {
            extent += 1 + finding.devices.size() + finding.links.size();
        }
    }
    return extent;
}

} // namespace

FindingChanges compareFindings(const Findings& before, const Findings& after) {
    const std::vector<const Finding*> vanished = absentFrom(after, before);
    FindingChanges changes{.removed = {vanished.begin(), vanished.end()}};
    for (const Finding* later : absentFrom(before, after)) {
        bool isNew = true;
        for (const Finding* earlier : vanished) {
            if (isRemainderOf(*later, *earlier)) {
                changes.removed.erase(earlier);
                isNew = false;
            }
        }
        if (isNew) {
            changes.added.push_back(later);
        }
    }
    return changes;
}

bool isImprovement(const Findings& before, const Findings& after) {
    const auto extents = [](const Findings& findings) {
        return std::pair(extentOf(findings, Severity::Error), extentOf(findings, Severity::Warning));
    };
    return after.count(Severity::Error) <= before.count(Severity::Error) && extents(after) < extents(before);
}

} // namespace espalier
