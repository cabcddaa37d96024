#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkPeerLinks(RuleContext& context) {
    const Design& design = context.design();

    struct Shortfall {
        std::set<DeviceId> switches;
        std::vector<Text> pairs;
        int links = 0;
    };

    std::map<NetworkId, Shortfall> byNetwork;
    for (const auto& [pair, missing] : context.linkFaults().missingPeers) {
        const Device& one = design.devices[pair.first];
        Shortfall& shortfall = byNetwork[one.network];
        shortfall.switches.insert({pair.first, pair.second});
        shortfall.pairs.push_back(
            Text::tr("%1 between %2 and %3").with(missing, one.name, design.devices[pair.second].name));
        shortfall.links += missing;
    }
    for (const auto& [network, shortfall] : byNetwork) {
        const std::vector<DeviceId> switches(shortfall.switches.begin(), shortfall.switches.end());
        context.report({.network = network,
                        .title = Text::count(shortfall.links, Text::tr("%1 peer link is missing"),
                                             Text::tr("%1 peer links are missing")),
                        .detail = Text::tr("%1.").with(Text::list(shortfall.pairs, 3)),
                        .devices = switches,
                        .remedies = {remedies::rewire({}, network, switches)}});
    }
}

} // namespace espalier
