#include "Command.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "physical/Bill.h"

namespace espalier::cli {
namespace {

QJsonObject jsonOf(const NetworkSummary& counts) {
    return {{"leaf", counts.leaves},
            {"spine", counts.spines},
            {"core", counts.cores},
            {"switches", counts.switches()},
            {"links", counts.links},
            {"host_links", counts.hostLinks},
            {"leaf_spine_links", counts.leafSpineLinks},
            {"spine_core_links", counts.spineCoreLinks},
            {"peer_links", counts.peerLinks},
            {"tiers", counts.tiers},
            {"planes", counts.planes},
            {"rails", counts.rails},
            {"ports_installed", counts.portsInstalled},
            {"ports_used", counts.portsUsed},
            {"oversubscription",
             counts.oversubscription > 0 ? QJsonValue(counts.oversubscription) : QJsonValue()}};
}

Status runInfo(Invocation& invocation) {
    const Design design = invocation.open();
    const Summary summary = summarize(FabricIndex(design));
    const Watts optics = billOf(design, cablesOf(design)).opticsPower;
    if (invocation.has("json")) {
        QJsonObject networks;
        for (const NetworkSummary& counts : summary.networks) {
            networks[design.networks[counts.id].name()] = jsonOf(counts);
        }
        const SupernodeCounts supernode = summary.supernode.value_or(SupernodeCounts());
        print(QJsonObject{{"title", design.title},
                          {"gpus", summary.gpus},
                          {"assumed_gpus", summary.assumedGpus},
                          {"nodes", supernode.nodes.value_or(summary.nodes)},
                          {"su", summary.units},
                          {"racks", supernode.racks.value_or(summary.racks)},
                          {"storage_nodes", summary.storageNodes},
                          {"management_nodes", summary.managementNodes},
                          {"border_links", summary.borderLinks},
                          {"it_kw", (summary.power + optics).value() / 1000},
                          {"optics_kw", optics.value() / 1000},
                          {"devices_of_unknown_power", summary.devicesOfUnknownPower},
                          {"networks", networks}});
        return Status::Done;
    }
    print(design.title);
    print(describeSize(summary));
    if (const Text appliances = describeAppliances(summary); !appliances.empty()) {
        print(appliances);
    }
    print(describePower(summary, optics));
    for (const NetworkSummary& counts : summary.networks) {
        print(Text::tr("\n%1 network").with(words::network(design.networks[counts.id])));
        printTable(
            {{Text::tr("Switches").str(),
              Text::tr("%1: %2 leaf, %3 spine, %4 core")
                  .with(counts.switches(), counts.leaves, counts.spines, counts.cores)
                  .str()},
             {Text::tr("Links").str(),
              Text::join(
                  {Text::tr("%1: %2 host, %3 leaf to spine, %4 spine to core")
                       .with(counts.links, counts.hostLinks, counts.leafSpineLinks, counts.spineCoreLinks),
                   counts.peerLinks > 0 ? Text::tr("%1 within a tier").with(counts.peerLinks) : Text()},
                  ", ")
                  .str()},
             {Text::tr("Ports").str(),
              Text::tr("%1 of %2 used").with(counts.portsUsed, counts.portsInstalled).str()},
             {Text::tr("Shape").str(),
              Text::join({words::tiers(counts.tiers), words::planes(counts.planes),
                          counts.rails > 0 ? Text::tr("%1 rails").with(counts.rails) : Text()},
                         ", ")
                  .str()},
             {Text::tr("Worst leaf").str(),
              (counts.oversubscription > 0
                   ? Text::tr("%1 (down:up)").with(words::ratio(counts.oversubscription))
                   : Text::tr("no uplinks"))
                  .str()}},
            "  ");
    }
    return Status::Done;
}

} // namespace

Command infoCommand() {
    return {
        "info", {"FILE"}, Text::tr("Count a design's GPUs, switches, links and ports."), {options::json()},
        {},     runInfo};
}

} // namespace espalier::cli
