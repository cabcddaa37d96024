#pragma once

#include "model/Design.h"
#include "physical/Bill.h"

#include <set>

namespace espalier {

/// What one phase adds to the cluster.
struct PhaseScope {
    PhaseNumber number;
    std::optional<Design> earlier; ///< The cluster before this phase. Unset for the first phase.
    std::set<DeviceId> devices;    ///< The devices that are new, or get a new link.
};

/// `built` is `whole` as it stands after that phase.
std::shared_ptr<const PhaseScope> phaseScopeOf(const Design& whole, const Design& built, PhaseNumber phase);

/// The part of a design that a book, a list or a set of labels is about. A member that is invalid or empty
/// does not narrow the scope.
struct Scope {
    NetworkId network;
    GroupId unit;
    std::set<RackId> racks;
    std::shared_ptr<const PhaseScope> phase;

    /// Whether the device is in the SU and the racks. Unlike holds(), this ignores the phase.
    [[nodiscard]] bool covers(const Device& device) const {
        return (!unit.valid() || device.group == unit) && (racks.empty() || racks.contains(device.rack));
    }

    [[nodiscard]] bool holds(const Device& device) const {
        return covers(device) && (!phase || phase->devices.contains(device.id));
    }

    [[nodiscard]] bool holds(const Design& design, const Link& link) const {
        if (phase && phase->earlier && phase->earlier->links.contains(link.id)) {
            return false;
        }
        return (!network.valid() || link.network == network) &&
               (covers(design.devices[link.a.device]) || covers(design.devices[link.b.device]));
    }
};

/// The bill for the parts in scope. `options` say how to count them.
Bill billIn(const Design& design, const Cables& cables, const Scope& scope, BillOptions options = {});
/// The trunks to pull, in order.
std::vector<const Trunk*> trunksIn(const Design& design, const Structure& structure, const Scope& scope);
/// The links in scope, network by network, in the order of their labels.
std::vector<const Link*> linksIn(const Design& design, const Scope& scope);
/// The racks for a comma-separated list of names, where * matches anything. Throws if a name matches no rack.
std::set<RackId> racksNamed(const Design& design, const QString& names);
/// The scope in words. Empty for the whole design.
Text describe(const Design& design, const Scope& scope);

} // namespace espalier
