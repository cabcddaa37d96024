#include "traffic/Harm.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <optional>
#include <span>

namespace espalier {
namespace {

using Sufferers = std::vector<Harm::AffectedHost>;

Text endpointsOf(const Harm& harm, qint64 count) {
    return harm.ofGpus ? words::gpus(count) : words::hosts(count);
}

enum class Grouping : std::uint8_t { ByUnit, ByRack, ByNode, ByGpu };

std::pair<int, Text> groupOf(const Design& design, const Harm::AffectedHost& sufferer, Grouping grouping) {
    const Device& host = design.devices[sufferer.host];
    switch (grouping) {
    case Grouping::ByUnit:
        return {host.group.value(), design.groups[host.group].name};
    case Grouping::ByRack:
        return {host.rack.value(),
                host.rack.valid() ? Text::tr("Rack %1").with(design.rackName(host)) : Text::tr("In no rack")};
    case Grouping::ByNode:
        return {host.id.value(), host.name};
    case Grouping::ByGpu:
        break;
    }
    return {sufferer.gpu.value(), Text::tr("GPU %1").with(sufferer.gpu.value())};
}

/// The grouping of a group's parts; nothing if the group has no parts.
std::optional<Grouping> finerGrouping(Grouping grouping, bool hasGpus) {
    switch (grouping) {
    case Grouping::ByUnit:
        return Grouping::ByRack;
    case Grouping::ByRack:
        return Grouping::ByNode;
    case Grouping::ByNode:
        return hasGpus ? std::optional(Grouping::ByGpu) : std::nullopt;
    case Grouping::ByGpu:
        break;
    }
    return std::nullopt;
}

/// `sufferers` is sorted worst first, so the groups are too.
std::vector<HarmGroup> grouped(const Design& design, const Sufferers& sufferers, Grouping grouping) {
    std::vector<HarmGroup> groups;
    std::vector<Sufferers> members;
    std::map<int, std::size_t> placeOf;
    for (const Harm::AffectedHost& sufferer : sufferers) {
        const auto [key, name] = groupOf(design, sufferer, grouping);
        const std::size_t place = placeOf.try_emplace(key, groups.size()).first->second;
        if (place == groups.size()) {
            groups.push_back({.name = name, .worstShare = sufferer.share});
            members.emplace_back();
        }
        members[place].push_back(sufferer);
    }
    for (std::size_t place = 0; place < groups.size(); ++place) {
        HarmGroup& group = groups[place];
        const Sufferers& inGroup = members[place];
        group.endpoints = countOf(inGroup);
        for (const Harm::AffectedHost& sufferer : inGroup) {
            if (sufferer.share < group.worstShare + 0.005) {
                ++group.atWorst;
            }
            // Counting mild losses would highlight every node of an SU in which a few are cut off.
            if (1 - sufferer.share >= (1 - group.worstShare) / 2) {
                group.hosts.push_back(sufferer.host);
            }
        }
        if (const std::optional<Grouping> finer = finerGrouping(grouping, inGroup.front().gpu.valid())) {
            group.parts = grouped(design, inGroup, *finer);
        }
    }
    return groups;
}

} // namespace

Text describeShare(double shareOfHealthy) {
    constexpr double mostShown = 0.999;
    return shareOfHealthy > mostShown && shareOfHealthy < 1 ? Text::tr("over %1").with(finePercent(mostShown))
                                                            : finePercent(shareOfHealthy);
}

Text whoSuffers(const Harm& harm) {
    constexpr double mildShare = 0.9;
    const auto slowed = std::ranges::find_if_not(harm.affected, &Harm::AffectedHost::isCutOff);
    const auto mild = std::ranges::find_if(
        harm.affected, [](const Harm::AffectedHost& one) { return one.share >= mildShare; });
    std::vector<Text> clauses;
    if (slowed != harm.affected.begin()) {
        clauses.push_back(Text::tr("%1 cut off").with(endpointsOf(harm, slowed - harm.affected.begin())));
    }
    for (const std::span<const Harm::AffectedHost> band :
         {std::span(slowed, mild), std::span(mild, harm.affected.end())}) {
        if (!band.empty()) {
            const bool areAlike = band.back().share - band.front().share < 0.005;
            clauses.push_back((areAlike ? Text::tr("%1 slowed by %2") : Text::tr("%1 slowed by up to %2"))
                                  .with(endpointsOf(harm, countOf(band)), percent(1 - band.front().share)));
        }
    }
    if (clauses.empty()) {
        return harm.ofGpus ? Text::tr("no GPU loses more than 1 %") : Text::tr("no host loses more than 1 %");
    }
    return Text::join(clauses, ", ");
}

std::vector<HarmGroup> groupHarm(const Design& design, const Harm& harm) {
    return grouped(design, harm.affected, Grouping::ByUnit);
}

Text describe(const HarmGroup& group, const Harm& harm) {
    const Text worst = endpointsOf(harm, group.atWorst);
    return Text::join(
        {group.worstShare == 0 ? Text::tr("%1 cut off").with(worst)
                               : Text::tr("%1 slowed by %2").with(worst, percent(1 - group.worstShare)),
         group.endpoints > group.atWorst ? Text::tr("%1 slowed less").with(group.endpoints - group.atWorst)
                                         : Text()},
        ", ");
}

} // namespace espalier
