#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

#include <set>

namespace espalier {
namespace {

/// The speed of most of a switch's links in one direction; of equally many, the faster.
float majoritySpeed(std::span<const Attachment> links, const Device& device, Direction direction) {
    std::map<float, int> counts;
    for (const Attachment& link : links) {
        if (link.network == device.network && link.direction == direction && link.plugged()) {
            ++counts[link.gbps];
        }
    }
    float speed = 0;
    int most = 0;
    for (const auto& [gbps, count] : counts) {
        if (count >= most) {
            speed = gbps;
            most = count;
        }
    }
    return speed;
}

void reportSlowLinks(RuleContext& context) {
    const Design& design = context.design();
    const LinkFaults& faults = context.linkFaults();
    std::set<LinkId> reported(faults.wrongSpeed.begin(), faults.wrongSpeed.end());
    reported.insert(faults.wrongProtocol.begin(), faults.wrongProtocol.end());
    std::map<std::tuple<NetworkId, float, float>, Finding> slow;
    for (const Device& device : design.devices) {
        const auto links = context.index().attachments(device.id);
        if (!device.isSwitch() || std::ranges::all_of(links, [&](const Attachment& link) {
                return link.gbps == links.front().gbps || link.network != device.network;
            })) {
            continue;
        }
        for (const Direction direction : {Direction::Down, Direction::Up}) {
            // Storage appliances, servers and nodes share a service network's leaves at speeds of their own.
            if (direction == Direction::Down && device.tier == leafTier &&
                design.networks[device.network].isService() && device.equipment->setup().firstUpPort) {
                continue;
            }
            const float majority = majoritySpeed(links, device, direction);
            for (const Attachment& link : links) {
                const bool isPeer = link.network == device.network && link.direction == direction &&
                                    link.plugged() && !link.withManager;
                if (isPeer && link.gbps > 0 && link.gbps < majority && reported.insert(link.link).second) {
                    Finding& finding = slow[{link.network, link.gbps, majority}];
                    finding.links.push_back(link.link);
                    finding.devices.insert(finding.devices.end(), {device.id, link.peer});
                }
            }
        }
    }
    for (auto& [speeds, finding] : slow) {
        finding.network = std::get<0>(speeds);
        finding.title = Text::count(countOf(finding.links), Text::tr("%1 link runs slower than its peers"),
                                    Text::tr("%1 links run slower than their peers"));
        finding.detail = Text::tr("%1: %2, where the others on the switch have %3.")
                             .with(remedies::listLinks(design, finding.links),
                                   describe(Gbps(std::get<1>(speeds))), describe(Gbps(std::get<2>(speeds))));
        context.report(std::move(finding));
    }
}

} // namespace

void checkSpeedMismatch(RuleContext& context) {
    const Design& design = context.design();
    for (const remedies::Mismatch& mismatch :
         remedies::groupMismatches(context.index(), context.linkFaults().wrongSpeed)) {
        const Text title =
            Text::tr("%1 ports meet %2 ports at %3")
                .with(describe(mismatch.oddPort->speed), describe(mismatch.majorityPort->speed),
                      words::names(design, mismatch.odd));
        context.report(remedies::explain(design, mismatch, title));
    }
    reportSlowLinks(context);
}

} // namespace espalier
