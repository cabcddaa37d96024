#include "render/Shading.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

/// Classifies a load: 0 for idle, 1 up to 1.1, 2 up to 2, and 3 above. Band 1 ends past 1 because one failed
/// link nudges thousands of full links over their capacity, and those should still count as alike.
std::uint8_t loadBandOf(float load) {
    constexpr std::array upperEnds{0.0, 1.1, 2.0};
    return static_cast<std::uint8_t>(
        std::ranges::count_if(upperEnds, [load](double end) { return load > end + tolerance; }));
}

void addToKeys(Shading& shading, const Device& device) {
    shading.planes.insert(device.plane);
    for (int rail = 0; !device.rails.empty() && rail < limits::rails; ++rail) {
        if (device.rails.contains(Rail(rail))) {
            shading.rails.insert(Rail(rail));
        }
    }
}

void addLoads(Shading& shading) {
    // Among links of about equal load the first is kept, because it is likely to be shown already.
    constexpr float clearlyBusier = 1.001F;
    TroubleSpot hottest;
    float hottestLoad = 1;
    float lastSpeed = 0; // Saves most insertions into `speeds`.
    for (const Device& device : shading.index->design().devices) {
        Shade& shade = shading.devices[device.id];
        // The total strain and the link count: first of the uplinks, then of the other links.
        std::array<std::pair<double, int>, 2> sums{};
        for (const Attachment& link : shading.index->attachments(device.id)) {
            if (link.network != shading.network) {
                continue;
            }
            const float load = shading.loads.links[link.link].strain();
            shade.worsen(shading.loads.links[link.link], link.gbps);
            auto& [sum, count] = link.direction == Direction::Up ? sums.front() : sums.back();
            sum += std::max(0.0F, load);
            if (load >= 0) {
                ++count;
            }
            if (load > hottestLoad * clearlyBusier) {
                hottest = {Trouble::Overload, device.id, link.peer};
                hottestLoad = load;
            }
            if (link.gbps > 0 && link.gbps != lastSpeed) {
                lastSpeed = link.gbps;
                shading.speeds.insert(link.gbps);
            }
        }
        for (const auto& [sum, count] : sums) {
            if (count > 0) {
                shading.switchLoads[device.id] =
                    std::max(shading.switchLoads[device.id], static_cast<float>(sum / count));
            }
        }
        shading.health.devices[device.id] = {Trouble::None, loadBandOf(shade.strain)};
        if (device.network == shading.network) {
            addToKeys(shading, device);
        }
    }
    if (!hottest.device.valid()) {
        return;
    }
    shading.health.spots.push_back(hottest);
    // A link is hot if it is at least half as far over its capacity as the busiest.
    for (const Device& device : shading.index->design().devices) {
        if (shading.devices[device.id].strain >= (1 + hottestLoad) / 2) {
            shading.health.devices[device.id].trouble = Trouble::Overload;
        }
    }
}

void worsenHealth(Shading& shading, DeviceId device, Trouble trouble) {
    Trouble& known = shading.health.devices[device].trouble;
    known = std::max(known, trouble);
}

void addFinding(Shading& shading, const Finding& finding) {
    constexpr int few = 12;
    const Design& design = shading.index->design();
    const Severity severity = finding.rule->severity;
    const Trouble trouble = severity == Severity::Error ? Trouble::Error : Trouble::Warning;
    for (const DeviceId id : finding.devices) {
        shading.devices[id].worsen(severity);
        worsenHealth(shading, id, trouble);
        if (countOf(finding.devices) <= few) {
            shading.badges.emplace(id, severity);
        }
    }
    for (const LinkId id : finding.links) {
        shading.linkMarks[id] = std::min(shading.linkMarks[id].value_or(severity), severity);
        if (countOf(finding.links) <= 2 * few) {
            shading.markedLinks.emplace(id, severity);
        }
    }
    // A finding on a switch may list all of its links. The trouble spot is then the switch.
    if (!finding.links.empty() && (finding.devices.empty() || finding.links.size() <= 2)) {
        const Link& link = design.links[finding.links.front()];
        shading.health.spots.push_back({trouble, link.a.device, link.b.device});
        worsenHealth(shading, link.a.device, trouble);
        if (finding.links.size() == 2) {
            const Link& other = design.links[finding.links.back()];
            shading.health.spots.push_back({.trouble = trouble,
                                            .device = other.a.device,
                                            .peer = other.b.device,
                                            .goesWithPrevious = true});
        }
    } else if (!finding.devices.empty()) {
        shading.health.spots.push_back({trouble, finding.devices.front(), {}});
    }
}

void addHarm(Shading& shading, const Harm& harm) {
    constexpr float graveLoss = 0.1F;
    for (const Harm::AffectedHost& sufferer : harm.affected) {
        float& loss = shading.hostLosses[sufferer.host];
        loss = std::max(loss, static_cast<float>(1 - sufferer.share));
        // Hosts with a grave loss are marked, so that they are not folded away behind healthy hosts.
        if (loss > graveLoss && loss >= (1 - harm.affected.front().share) / 2) {
            worsenHealth(shading, sufferer.host, Trouble::Overload);
        }
    }
}

void addFailures(Shading& shading) {
    if (shading.loads.harm) {
        addHarm(shading, *shading.loads.harm);
    }
    const Design& design = shading.index->design();
    for (const DeviceId id : shading.loads.failures.devices) {
        if (design.devices.contains(id)) {
            shading.health.spots.push_back({Trouble::Failure, id, {}});
            worsenHealth(shading, id, Trouble::Failure);
        }
    }
    for (const LinkId id : shading.loads.failures.links) {
        if (const Link* link = design.links.find(id); link != nullptr && link->network == shading.network) {
            shading.health.spots.push_back({Trouble::Failure, link->a.device, link->b.device});
            worsenHealth(shading, link->a.device, Trouble::Failure);
            worsenHealth(shading, link->b.device, Trouble::Failure);
        }
    }
}

} // namespace

void Shade::worsen(const LinkLoad& link, float gbps) {
    load = std::max(load, link.worst());
    if (link.works()) {
        strain = std::max(strain, link.strain());
    }
    if (gbps > 0 && (slowestGbps == 0 || gbps < slowestGbps)) {
        slowestGbps = gbps;
    }
}

void Shade::worsen(std::optional<Severity> otherMark) {
    if (otherMark && (!mark || *otherMark < *mark)) {
        mark = otherMark;
    }
}

Shading::Shading(std::shared_ptr<const FabricIndex> ofDesign, NetworkId inNetwork, Loads withLoads,
                 const Findings& findings)
    : index(std::move(ofDesign)), network(inNetwork), loads(std::move(withLoads)),
      devices(index->design().devices.idLimit()), switchLoads(index->design().devices.idLimit(), -1),
      hostLosses(index->design().devices.idLimit()),
      linkMarks(findings.open.empty() ? 0 : index->design().links.idLimit()),
      health{IdVector<DeviceId, Health>(index->design().devices.idLimit()), {}} {
    addLoads(*this);
    for (const Finding& finding : findings.open) {
        if ((!finding.network.valid() || finding.network == network) &&
            finding.rule->severity != Severity::Note) {
            addFinding(*this, finding);
        }
    }
    addFailures(*this);
    std::ranges::stable_sort(health.spots, std::greater(), &TroubleSpot::trouble);
}

} // namespace espalier
