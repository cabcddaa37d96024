#pragma once

#include "model/Design.h"

/// The cluster around the compute fabric: storage, in-band and out-of-band networks, and the appliances on
/// them. These functions change the intent and add hosts; reconcile() then builds the switches and links.
namespace espalier {

enum class ServiceNetworks : std::uint8_t { None, Separate, Converged };
inline constexpr EnumNames<ServiceNetworks, 3> serviceNetworksNames{{"compute", "all", "converged"}};

ServiceNetworks serviceNetworksOf(const Design& design);

/// Adds the networks that the design lacks and its hosts have ports for. planServiceLeaves() then plans their
/// leaves.
void addServiceNetworks(Design& design, ServiceNetworks which);
/// Gives every block's plan the leaves that it lacks in the service networks, and sets the nodes' storage
/// ports to that network's protocol.
void planServiceLeaves(Design& design, const Catalog& catalog);
/// Plans the service leaves of an SU that is about to be added.
void planServiceLeaves(const Design& design, UnitPlan& plan, const Catalog& catalog);

/// The leaf set of the first SU that has nodes and leaves in the network; null if there is none.
const LeafSet* existingLeaves(const Design& design, NetworkId network);

/// An appliance, set up for the design's networks.
EquipmentPtr applianceFor(const Design& design, const HardwarePtr& model);
/// Adds appliances to the services block, and the networks that they need to the design.
std::vector<DeviceId> addAppliances(Design& design, const HardwarePtr& model, int count,
                                    const Catalog& catalog);
/// Sizes the services block's leaves for the appliances in it.
void planServicesBlock(Design& design, const Catalog& catalog);
/// Adds fabric managers to `unit`, or else to the services block or the last SU, on whose leaves they take
/// free ports. Throws if their network is not InfiniBand.
std::vector<DeviceId> addManagers(Design& design, const HardwarePtr& model, int count, GroupId unit);

/// Adds the racks' fittings, and more out-of-band leaves if there are more management ports than leaf ports.
void addManagementCapacity(Design& design, NetworkId network);

} // namespace espalier
