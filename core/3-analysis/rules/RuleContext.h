#pragma once

#include "physical/Cables.h"
#include "physical/RackLoads.h"
#include "rules/Finding.h"
#include "rules/analysis/Islands.h"
#include "rules/analysis/LinkFaults.h"
#include "rules/analysis/UplinkFaults.h"

#include <future>

namespace espalier {

/// A rule's input, and the collector of its findings. The analyses are shared, which is how a rule knows that
/// another has already named the cause of what it sees.
class RuleContext {
public:
    explicit RuleContext(const FabricIndex& index);

    [[nodiscard]] const FabricIndex& index() const { return m_index; }

    [[nodiscard]] const Design& design() const { return m_index.design(); }

    [[nodiscard]] const LinkFaults& linkFaults() const { return m_linkFaults; }

    [[nodiscard]] const Islands& islands(NetworkId network) const { return m_islands[network]; }

    [[nodiscard]] const std::vector<UplinkFault>& uplinkFaults() const { return m_uplinkFaults; }

    /// The racks' loads, optics included. Blocks until the cables are worked out.
    [[nodiscard]] const IdVector<RackId, RackLoad>& rackLoads() const { return m_physical.get().rackLoads; }

    [[nodiscard]] const Cables& cables() const { return m_physical.get().cables; }

    void run(const Rule& rule);
    void report(Finding finding);

    Findings takeFindings() { return std::move(m_findings); }

private:
    struct Physical {
        Cables cables;
        IdVector<RackId, RackLoad> rackLoads;
    };

    static std::future<Physical> startPhysical(const Design& design);

    const FabricIndex& m_index;
    std::shared_future<Physical> m_physical;
    LinkFaults m_linkFaults;
    IdVector<NetworkId, Islands> m_islands;
    std::vector<UplinkFault> m_uplinkFaults;
    const Rule* m_rule = nullptr;
    Findings m_findings;
};

} // namespace espalier
