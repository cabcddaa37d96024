#include "base/Numbers.h"
#include "physical/Segments.h"
#include "rules/Remedies.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <cmath>

namespace espalier {

void checkLossBudget(RuleContext& context) {
    const Design& design = context.design();
    if (!design.site.isStructured) {
        return;
    }

    struct Over {
        ChannelLoss worst;
        std::vector<LinkId> links;
    };

    std::map<std::pair<NetworkId, bool>, Over> causes;
    for (const Link& link : design.links) {
        const std::optional<ChannelLoss> loss = lossOf(design, context.cables(), link.id);
        if (!loss) {
            continue;
        }
        const bool losesTooMuch = loss->total > loss->budget + tolerance ||
                                  loss->inConnections > loss->budgetForConnections + tolerance;
        if (losesTooMuch || loss->length > loss->reach) {
            Over& over = causes[{link.network, losesTooMuch}];
            const bool isWorst =
                losesTooMuch ? loss->total > over.worst.total : loss->length > over.worst.length;
            if (isWorst) {
                over.worst = *loss;
            }
            over.links.push_back(link.id);
        }
    }
    const auto decibels = [](double loss) { return Text::tr("%1 dB").with(std::round(loss * 100) / 100); };
    for (const auto& [cause, over] : causes) {
        const auto [network, losesTooMuch] = cause;
        const ChannelLoss& worst = over.worst;
        const Text lost = Text::tr("The worst loses %1 of %2 allowed; its %3 mated pairs lose %4 of %5.")
                              .with(decibels(worst.total), decibels(worst.budget), worst.matedPairs,
                                    decibels(worst.inConnections), decibels(worst.budgetForConnections));
        const Text far = Text::tr("With its cords, one is %1 long, and its optics reach %2.")
                             .with(describe(worst.length), describe(worst.reach));
        context.report({.network = network,
                        .title = losesTooMuch ? Text::tr("A channel loses too much light")
                                              : Text::tr("A channel is too long for its optics"),
                        .detail = Text::tr("%1. %2").with(remedies::listLinks(design, over.links),
                                                          losesTooMuch ? lost : far),
                        .links = over.links});
    }
}

} // namespace espalier
