#include "compare/Comparison.h"

#include "base/Numbers.h"
#include "compare/Differences.h"
#include "import/Import.h"
#include "model/Words.h"

#include <set>

namespace espalier {

bool isRevision(const Imported& file) {
    // An import marks every link as made by hand.
    const auto imported = std::ranges::count_if(file.design.links, &Link::handMade);
    return file.format.isEmpty() && 2 * imported <= file.design.links.size();
}

Comparison::Comparison(const Design& plan, const Design& other, bool isRevision, const NameTable& names)
    : m_plan(plan), m_other(other), m_match(m_plan, m_other, names), m_states(plan.links.idLimit()),
      m_notes(m_match.notes()) {
    const Doubts doubts(m_match, isRevision);
    std::ranges::copy(doubts.notes(), std::back_inserter(m_notes));
    const std::vector<LinkId> compared = linksToCompare(isRevision);
    for (const LinkId id : compared) {
        m_states[id] = LinkState::AsPlanned;
    }
    m_asPlanned = countOf(compared);
    for (Difference& difference : findDifferences(m_match, doubts, compared)) {
        const bool isUnverified = difference.kind == Difference::Kind::Unverified;
        const LinkState certain =
            difference.kind == Difference::Kind::Missing ? LinkState::Missing : LinkState::Wrong;
        for (const LinkId id : difference.planned) {
            m_states[id] = isUnverified ? LinkState::Unverified : certain;
            --m_asPlanned;
        }
        if (isUnverified) {
            m_unverified.push_back(std::move(difference));
        } else {
            m_differences.push_back(std::move(difference));
        }
    }
    for (const Device& device : plan.devices) {
        const DeviceId found = m_match.foundOf(device.id);
        if (found.valid() && m_match.matchedBy(found) != MatchedBy::Name &&
            other.devices[found].name != device.name) {
            m_renamed.push_back({device.id, found, m_match.matchedBy(found)});
        }
    }
}

std::vector<LinkId> Comparison::linksToCompare(bool isRevision) {
    std::set<std::pair<NetworkId, Plane>> covered;
    for (const Device& device : plan().devices) {
        const DeviceId found = m_match.foundOf(device.id);
        // A switch that is seen only as a host of the management network does not show that the file covers
        // the switch's own network.
        if (device.isSwitch() && found.valid() &&
            std::ranges::any_of(m_other.attachments(found), [&](const Attachment& link) {
                const Attachment* planned = m_match.plannedAt(found, link.port);
                return planned == nullptr || planned->network == device.network;
            })) {
            covered.emplace(device.network, device.plane);
        }
    }
    std::vector<LinkId> links;
    std::set<std::pair<NetworkId, Plane>> skipped;
    for (const Link& link : plan().links) {
        const Device& upper = plan().devices[link.b.device];
        if (isRevision || covered.empty() || !upper.isSwitch() ||
            covered.contains({upper.network, upper.plane})) {
            links.push_back(link.id);
        } else {
            skipped.emplace(link.network, upper.plane);
        }
    }
    for (const auto& [network, plane] : skipped) {
        m_notes.push_back(
            Text::tr("Not compared, since the file has none of its switches: the %1 network, plane %2.")
                .with(plan().networks[network].name(), plane.value()));
    }
    return links;
}

bool Comparison::differs() const {
    return !m_differences.empty() || std::ranges::any_of(m_unverified, &Difference::isSuspect);
}

int Comparison::unverifiedLinks() const {
    const auto planned =
        std::ranges::count_if(m_unverified, [](const Difference& each) { return !each.planned.empty(); });
    const auto found =
        std::ranges::count_if(m_unverified, [](const Difference& each) { return !each.found.empty(); });
    return static_cast<int>(std::max(planned, found));
}

Text Comparison::summary() const {
    std::map<Difference::Kind, int> counts;
    for (const Difference& difference : m_differences) {
        ++counts[difference.kind];
    }
    if (!m_unverified.empty()) {
        counts[Difference::Kind::Unverified] = unverifiedLinks();
    }
    std::vector<Text> parts;
    for (const auto& [kind, count] : counts) {
        parts.push_back(Text::tr("%1 %2").with(count, describe(kind)));
    }
    const Text links =
        parts.empty()
            ? Text::tr("No difference in %1").with(words::links(m_asPlanned))
            : Text::tr("%1; %2 as planned").with(Text::join(parts, ", "), words::links(m_asPlanned));
    return m_renamed.empty() ? links
                             : Text::tr("%1; %2 renamed").with(links, words::devices(countOf(m_renamed)));
}

QString Comparison::labelsOf(const Difference& difference) const {
    QStringList labels;
    for (const LinkId id : difference.planned) {
        labels << plan().labelOf(plan().links[id]);
    }
    return labels.join(' ');
}

} // namespace espalier
