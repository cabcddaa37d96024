#include "lab/ComparedDomains.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

/// Nothing if some peers are outside the domain, and the catalog has no figure for the way there.
std::optional<double> expertSeconds(const ComparedDomain& domain, const Catalog& catalog, double bytes,
                                    double peers) {
    const double near = std::min<double>(peers, domain.gpus);
    const double inside =
        bytes * (near - 1) / peers / (giga * domain.node->figure(FigureKind::ScaleUpBandwidth));
    if (peers <= domain.gpus) {
        return inside;
    }
    const Gbps scaleOut = scaleOutOf(*domain.node, catalog);
    if (!scaleOut.known()) {
        return std::nullopt;
    }
    return std::max(inside, bytes * (peers - near) / peers / (giga * scaleOut.value() / 8));
}

Answer answerExperts(const Settings& settings, const Catalog& catalog) {
    const double bytes =
        4 * 2 * settings.number("tokens") * settings.number("hidden") * settings.number("experts_picked");
    const double chosen = settings.number("ep");
    Answer answer{
        .results = {{"bytes", Text::tr("Dealt out by a GPU, a layer"), bytes, describeBytes(bytes)}}};
    Plot plot{Text::tr("All-to-all time a layer"), QString("EP"), Text::tr("Seconds"), {}, true, true};
    for (const ComparedDomain& domain : comparedDomains(catalog)) {
        const auto resultAt = [&](const QString& id, double peers) {
            const std::optional<double> seconds = expertSeconds(domain, catalog, bytes, peers);
            const Text label = Text::tr("At EP %1").with(peers);
            return seconds ? secondsResult(id, label, *seconds) : Result{id, label, {}, Text::tr("unknown")};
        };
        answer.rows.push_back({domain.id,
                               domain.title,
                               {numberResult("domain", Text::tr("GPUs a domain"), domain.gpus),
                                resultAt("seconds_at_8", 8), resultAt("seconds", chosen)}});
        plot.series.push_back(curve(domain.title, 2, std::max(256.0, chosen), [&](double peers) {
            return expertSeconds(domain, catalog, bytes, peers).value_or(0);
        }));
    }
    answer.plots = {plot, barsOf(answer.rows, "seconds")};
    answer.plots.back().yLabel = Text::tr("Seconds");
    return answer;
}

} // namespace

Calculator expertsCalculator() {
    return {"experts",
            Text::tr("EP and domain size"),
            Text::tr("A layer has 4 all-to-alls of 2 bytes × tokens × hidden size for each expert picked. A "
                     "larger EP sends about the same bytes to more peers. Those outside the domain are "
                     "reached over the fabric, and the slower way sets the time. Experts are taken to be "
                     "evenly loaded, and links to run at their full rate."),
            {countSetting("ep", Text::tr("EP"), "64", 4096),
             countSetting("tokens", Text::tr("Tokens a GPU"), "4096", 1e8),
             countSetting("hidden", Text::tr("Hidden size"), "7168", 1e7),
             countSetting("experts_picked", Text::tr("Experts a token"), "8", 1024)},
            answerExperts};
}

} // namespace espalier
