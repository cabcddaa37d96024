#include "physical/cabling/LinkFit.h"

#include "base/Numbers.h"

#include <Qt>

namespace espalier {
namespace {

bool carriesSpeed(Gbps speed, const Medium& medium) {
    return speed >= medium.leastSpeed && speed <= medium.mostSpeed;
}

bool isFor(const Medium& medium, const Cage& cage) {
    return compatible(medium.protocol, cage.protocol) &&
           (medium.forMaker.isEmpty() || medium.forMaker.compare(cage.maker, Qt::CaseInsensitive) == 0);
}

/// How well a cable with attached plugs fits, with its head in the first cage.
PlugFit attachedFit(const Medium& medium, const Cage& head, const Cage& leg, Gbps speed) {
    bool hasForm = false;
    if (medium.form == CableForm::Splitter) {
        hasForm = head.ports == 2 && leg.ports == 1 && carriesSpeed(speed, medium);
    } else if (medium.form == CableForm::Direct) {
        hasForm = head.ports == leg.ports && carriesSpeed(speed * head.ports, medium);
    } else {
        // A twin cable's speeds are those of each half, and only Ethernet runs one port over both.
        hasForm = head.ports == leg.ports && carriesSpeed(speed * (head.ports / 2.0), medium) &&
                  (head.ports > 1 || head.protocol != Protocol::InfiniBand);
    }
    if (!hasForm || !isFor(medium, head) || !isFor(medium, leg)) {
        return PlugFit::None;
    }
    return std::min(fitOf(head, medium.connectors, medium.cooling),
                    fitOf(leg, medium.legConnectors, medium.legCooling));
}

bool isNamedBy(const MediaPolicy* policy, const ModulePart& part) {
    return policy != nullptr && !part.id.isEmpty() && policy->choices.contains(part.id);
}

bool hasSplitter(const Medium& medium, int legs) {
    return medium.splitter.contains(u"{legs}") || (legs == 2 && !medium.splitter.isEmpty());
}

std::vector<const ModulePart*> modulesFor(const Medium& medium, const Cage& cage, const LinkFit& fit,
                                          const CablingParts& parts) {
    std::vector<const ModulePart*> found;
    for (const PlugFit wanted : {PlugFit::Exact, PlugFit::Older}) {
        for (const ModulePart& part : parts.modules) {
            if (!carries(medium, part.module) || fitOf(cage, part.module, fit.speed) != wanted) {
                continue;
            }
            const SocketLayout seating = socketLayoutOf(part.module, cage.ports, fit.speed);
            const bool takesTwoFibers = fit.speed > medium.mostSpeed;
            if (carriesSpeed(fit.speed * (1.0 / seating.socketsPerPort), medium) &&
                takesTwoFibers == (seating.socketsPerPort > 1) &&
                (seating.portsPerSocket == 1 || hasSplitter(medium, seating.portsPerSocket))) {
                found.push_back(&part);
            }
        }
    }
    // Where a module that the policy names fits, no other is taken.
    const auto isNamed = [&](const ModulePart* part) { return isNamedBy(fit.policy, *part); };
    const auto others = std::ranges::stable_partition(found, isNamed);
    if (others.begin() != found.begin() && fit.policy->isRequired) {
        found.erase(others.begin(), others.end());
    }
    return found;
}

/// Fibers are passive, so a maker's fibers go with its switch whatever is at the other end.
bool addFiber(LinkFit& fit, int index, const CablingParts& parts) {
    const Medium& medium = parts.media[index].medium();
    const auto& [a, b] = fit.cages;
    if (!isFor(medium, b) || !compatible(medium.protocol, a.protocol)) {
        return false;
    }
    auto& [atA, atB] = fit.modules[index];
    atA = modulesFor(medium, a, fit, parts);
    atB = modulesFor(medium, b, fit, parts);
    if (atA.empty() || atB.empty()) {
        return false;
    }
    if (socketLayoutOf(atA.front()->module, a.ports, fit.speed).portsPerSocket > 1 &&
        socketLayoutOf(atB.front()->module, b.ports, fit.speed).portsPerSocket > 1) {
        fit.coupled |= bitOf(index);
    }
    if (isNamedBy(fit.policy, *atA.front()) || isNamedBy(fit.policy, *atB.front())) {
        fit.preferred |= bitOf(index);
    }
    return true;
}

} // namespace

const MediaPolicy* policyFor(const Design& design, const Link& link) {
    const MediaPolicy* narrowest = nullptr;
    const auto narrowness = [](const MediaPolicy& policy) {
        return std::pair(policy.network.has_value(), policy.tier.has_value());
    };
    for (const MediaPolicy& policy : design.mediaPolicies) {
        const bool holds = (!policy.network || design.networks[link.network].serves(*policy.network)) &&
                           (!policy.tier ||
                            *policy.tier == cabledTierOf(design.devices[link.a.device].tierIn(link.network)));
        if (holds && (narrowest == nullptr || narrowness(policy) >= narrowness(*narrowest))) {
            narrowest = &policy;
        }
    }
    return narrowest;
}

LinkFit fitBetween(const Cage& a, const Cage& b, Gbps speed, const MediaPolicy* policy,
                   const CablingParts& parts) {
    LinkFit fit{.cages = {completedBy(a, b), completedBy(b, a)},
                .speed = speed,
                .isKnown = !a.connector.isEmpty() && !b.connector.isEmpty() && speed.known(),
                .isAssumed = a.connector.isEmpty() != b.connector.isEmpty(),
                .policy = policy};
    fit.modules.resize(parts.media.size());
    const auto& [lower, upper] = fit.cages;
    MediaMask genericAttached = 0;
    MediaMask ofAMaker = 0;
    for (int index = 0; speed.known() && index < countOf(parts.media); ++index) {
        const MediumPart& part = parts.media[index];
        const Medium& medium = part.medium();
        const MediaMask bit = bitOf(index);
        if (medium.form == CableForm::Fiber) {
            if (!addFiber(fit, index, parts)) {
                continue;
            }
            if (part.isForLongRunsOnly()) {
                fit.reserve |= bit;
            }
        } else {
            const PlugFit plugs =
                std::max(attachedFit(medium, upper, lower, speed), attachedFit(medium, lower, upper, speed));
            if (plugs == PlugFit::None) {
                continue;
            }
            if (plugs == PlugFit::Older) {
                fit.reserve |= bit;
            }
            if (medium.form != CableForm::Splitter) {
                fit.straight |= bit;
            }
            if (part.source == PartSource::Generic) {
                genericAttached |= bit;
            }
        }
        fit.fitting |= bit;
        if (part.source == PartSource::Maker) {
            ofAMaker |= bit;
        }
        if (policy != nullptr && (policy->names(medium.family) || policy->choices.contains(part.entry->id))) {
            fit.preferred |= bit;
        }
    }
    // A policy for all networks is not meant for sockets that take nothing but twisted pair.
    if (policy != nullptr && !policy->network && fit.preferred == 0 && lower.connector == u"RJ45") {
        fit.policy = nullptr;
    }
    // A maker that sells fiber for two cages and no copper may have its reasons: a DGX takes no finned plug.
    if ((ofAMaker & ~fit.reserve) != 0 && lower.maker == upper.maker) {
        fit.reserve |= genericAttached;
    }
    return fit;
}

LinkFit fitOf(const Design& design, const Link& link, const CablingParts& parts) {
    const auto cageAt = [&](const LinkEnd& end) {
        return cageOf(*design.devices[end.device].equipment, *design.portAt(end));
    };
    return fitBetween(cageAt(link.a), cageAt(link.b), design.speedOf(link), policyFor(design, link), parts);
}

bool canBeCabled(const Equipment& lower, const Equipment& upper) {
    static const CablingParts parts;
    const PortInfo& from = lower.ports().front();
    const PortInfo& to = upper.ports().front();
    const LinkFit fit =
        fitBetween(cageOf(lower, from), cageOf(upper, to), slowerOf(from.speed, to.speed), nullptr, parts);
    return !fit.isKnown || fit.fitting != 0;
}

} // namespace espalier
