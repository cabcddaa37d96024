#include "base/Numbers.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

namespace espalier {
namespace {

/// Racks that are over the same limit by the same amount have one cause.
template <class Amount>
void checkLimit(RuleContext& context, Amount Rack::*limit, Amount RackLoad::*held, const Text& one,
                const Text& many, const Text& detail, Amount siteLimit = {}) {
    const Design& design = context.design();
    std::map<std::pair<Amount, Amount>, std::vector<RackId>> over;
    for (const Rack& rack : design.racks) {
        const Amount amount = context.rackLoads()[rack.id].*held;
        Amount most = rack.*limit;
        if (siteLimit.known() && (!most.known() || siteLimit < most)) {
            most = siteLimit;
        }
        if (most.known() && amount / most > 1 + tolerance) {
            over[{amount, most}].push_back(rack.id);
        }
    }
    for (const auto& [amounts, racks] : over) {
        Finding finding;
        QStringList names;
        for (const RackId id : racks) {
            names << design.racks[id].name;
            // A rack that the user added can be replaced around the same devices, and must not inherit a
            // waiver.
            if (design.racks[id].isKeptEmpty) {
                finding.variant += QString::number(id.value()) + ',';
            }
            std::ranges::copy(context.rackLoads()[id].devices, std::back_inserter(finding.devices));
        }
        finding.title = (racks.size() == 1 ? one : many).with(Text::list(names, 3));
        finding.detail = detail.with(describe(amounts.first), describe(amounts.second));
        finding.remedies = {{Text::tr("Make %1 the limit").with(describe(amounts.first)),
                             [limit, ids = racks, amount = amounts.first](const FabricIndex& index) {
                                 Design edited = index.design();
                                 for (const RackId id : ids) {
                                     edited.racks.edit(id).*limit = amount;
                                 }
                                 return edited;
                             }}};
        context.report(std::move(finding));
    }
}

} // namespace

void checkRackPower(RuleContext& context) {
    checkLimit(context, &Rack::powerLimit, &RackLoad::power, Text::tr("Rack %1 draws too much power"),
               Text::tr("Racks %1 draw too much power"),
               Text::tr("The devices and their optics come to %1 a rack, and the limit is %2."));
}

void checkRackWeight(RuleContext& context) {
    checkLimit(context, &Rack::weightLimit, &RackLoad::weight, Text::tr("Rack %1 is too heavy"),
               Text::tr("Racks %1 are too heavy"),
               Text::tr("The devices come to %1 a rack, and the limit is %2."),
               context.design().site.rackWeight);
}

} // namespace espalier
