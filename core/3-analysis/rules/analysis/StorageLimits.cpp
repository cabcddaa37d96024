#include "rules/analysis/StorageLimits.h"

#include "wiring/plan/ServicePlan.h"

namespace espalier {

StorageLimits storageLimitsOf(const FabricIndex& index) {
    constexpr int bitsPerByte = 8;
    const NetworkId network = index.design().networkFor(Purpose::Storage);
    StorageLimits limits;
    for (const DeviceId leaf : network.valid() ? index.switches(network) : std::vector<DeviceId>()) {
        double offered = 0;
        double wanted = 0;
        for (const Attachment& link : index.attachments(leaf)) {
            const Device& host = index.device(link.peer);
            if (link.network != network || !link.plugged() ||
                host.equipment->ports()[link.peerPort].purpose != Purpose::Storage) {
                continue;
            }
            const double rate = static_cast<double>(link.gbps) / bitsPerByte;
            if (host.isNode()) {
                wanted += rate;
            } else if (host.hardware().role == ApplianceRole::Storage) {
                const double stated = readThroughputOf(*host.equipment);
                offered +=
                    stated > 0 ? std::min(rate, stated / host.equipment->portsFor(Purpose::Storage)) : rate;
            }
        }
        // Traffic between appliances and nodes on the same leaf needs no uplink.
        const double passable = index.portUse(leaf).upRate.value() / bitsPerByte + std::min(offered, wanted);
        limits.appliances += offered;
        limits.fromAppliances += std::min(offered, passable);
        limits.intoNodes += std::min(wanted, passable);
    }
    return limits;
}

} // namespace espalier
