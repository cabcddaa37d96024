#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

#include <set>

namespace espalier {
namespace {

Text titleOf(const FabricIndex& index, NetworkId network, const Islands& islands) {
    const Design& design = index.design();
    const auto leaves = std::ranges::count_if(index.switches(network),
                                              [&](DeviceId id) { return index.device(id).tier == leafTier; });
    if (countOf(islands.cutOff) < leaves) {
        return Text::tr("%1 cannot reach the other leaves").with(words::names(design, islands.cutOff));
    }
    std::set<GroupId> units;
    for (const DeviceId id : islands.cutOff) {
        units.insert(index.device(id).group);
    }
    if (std::ranges::any_of(islands.cutOff, [&](DeviceId id) { return index.portUse(id).up > 0; })) {
        return Text::tr("The fabric falls into %1 parts that cannot reach each other").with(islands.most);
    }
    return units.size() > 1
               ? Text::tr("The %1 cannot reach each other").with(words::units(countOf(units)))
               : Text::tr("The %1 of %2 cannot reach each other")
                     .with(words::switches(leaves, leafTier), design.groups[*units.begin()].name);
}

} // namespace

void checkPartitioned(RuleContext& context) {
    for (const Network& network : context.design().networks) {
        const Islands& islands = context.islands(network.id);
        if (islands.partitioned()) {
            const remedies::Completion needed = remedies::completion(context.design(), network.id);
            context.report({.network = network.id,
                            .title = titleOf(context.index(), network.id, islands),
                            .detail = needed.arithmetic,
                            .devices = islands.cutOff,
                            .remedies = needed.remedies});
        }
    }
}

} // namespace espalier
