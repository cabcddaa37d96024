#include "traffic/Traffic.h"

#include "Command.h"

namespace espalier::cli {
namespace {

Status run(Invocation& invocation) {
    const Settings settings = invocation.settings().checked(
        {{.id = "network", .type = SettingSpec::Type::Choice, .choices = purposeNames.all()}});
    if (invocation.has("routing") && invocation.value("routing") != u"spray") {
        throw unknownName(Text::tr("routing"), invocation.value("routing"), {"spray"});
    }
    const FabricIndex index(invocation.open());
    TrafficRequest request{settings.has("network") ? index.design().networkNamed(settings.text("network"))
                                                   : index.design().mainNetwork(),
                           invocation.value("pattern")};
    for (const QString& failed : invocation.values("fail")) {
        request.failures.add(index.design(), failed);
    }
    const Loads loads = computeLoads(index, request);

    QJsonObject tiers;
    std::vector<QStringList> rows{
        {QString(), Text::tr("Links").str(), Text::tr("Busiest").str(), Text::tr("Mean").str()}};
    for (const LinkTier tier : {LinkTier::Host, LinkTier::LeafSpine, LinkTier::SpineCore}) {
        const Loads::Spread& spread = loads.of(tier);
        tiers[linkTierNames(tier)] =
            QJsonObject{{"max", spread.max}, {"mean", spread.mean}, {"links", spread.links}};
        if (spread.links > 0) {
            rows.push_back({describe(tier).str(), Text(spread.links).str(), percent(spread.max).str(),
                            percent(spread.mean).str()});
        }
    }
    if (invocation.has("json")) {
        print(QJsonObject{{"pattern", request.pattern},
                          {"routing", "spray"},
                          {"endpoints", loads.endpoints},
                          {"max_utilization", loads.maxUtilization},
                          {"throughput", loads.throughput},
                          {"unreachable_pairs", loads.unreachablePairs},
                          {"tiers", tiers}});
    } else {
        print(headline(loads));
        printTable(rows, "  ");
        print(
            Text::tr("This is a flow model, not a packet simulation: every endpoint offers its line rate."));
    }
    return Status::Done;
}

} // namespace

Command trafficCommand() {
    return {
        "traffic",
        {"FILE"},
        Text::tr("Work out the load on every link under a traffic pattern."),
        {{"pattern", Text::tr("One of %1.").with(idsOf(patterns()).join(", ")).str(), "P"},
         {"routing", Text::tr("spray, an ideal of adaptive routing.").str(), "R"},
         {"fail", Text::tr("Take a device, or the link on a port, out of service.").str(), "DEVICE[:PORT]"},
         options::set(),
         options::json()},
        {"pattern"},
        run};
}

} // namespace espalier::cli
