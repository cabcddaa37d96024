#include "rules/Rules.h"

#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

namespace espalier {

namespace {

/// Rules for a design that cannot be built, or would not work.
std::vector<Rule> errorRules() {
    using enum Severity;
    return {
        {"port-budget", Error,
         Text::tr(
             "A device needs more ports than it has, or a leaf more down or up ports than are set aside."),
         Text::tr("A link without a port cannot be built, and one in the wrong share of ports takes "
                  "bandwidth from the others."),
         checkPortBudget},
        {"port-conflict", Error,
         Text::tr("Two links share a port, or a port does not exist in its cage's mode."),
         Text::tr("The installer would hold a cable with nowhere to plug it."), checkPortConflict},
        {"rail-mismatch", Error, Text::tr("A host's port goes to a leaf that does not serve its rail."),
         Text::tr("Collectives expect the GPUs of a rail to be one hop apart, and this traffic detours over "
                  "a spine."),
         checkRailMismatch},
        {"plane-mismatch", Error,
         Text::tr("A host's port goes to a leaf of another plane, or a link joins two planes."),
         Text::tr("Planes must never meet, or a fault in one can take down both."), checkPlaneMismatch},
        {"network-mismatch", Error, Text::tr("A host's port for one network goes to a switch of another."),
         Text::tr(
             "The port would be off its own network, and take one that a GPU or host needs on the other."),
         checkNetworkMismatch},
        {"protocol-mismatch", Error, Text::tr("InfiniBand meets Ethernet."),
         Text::tr("Such a link never comes up."), checkProtocolMismatch},
        {"nic-mode", Error, Text::tr("A NIC is in a mode that it lacks."),
         Text::tr("The adapter cannot be set up that way, so its links would not run as drawn."),
         checkNicMode},
        {"partitioned", Error, Text::tr("Two leaves of one network and plane have no path."),
         Text::tr("A job that spans the gap would hang."), checkPartitioned},
        {"hall-space", Error, Text::tr("A rack stands outside the hall, or on a blocked place."),
         Text::tr("It cannot be put there, so its cables' lengths are wrong too."), checkHallSpace},
        {"duplicate-name", Error, Text::tr("Two devices share a name."),
         Text::tr("Cable lists go by name, so an installer could plug the wrong device."),
         checkDuplicateName},
        {"no-medium", Error, Text::tr("No known part joins a link's two cages."),
         Text::tr(
             "Nothing can be ordered for such a link until a medium or module for it is in the catalog."),
         checkNoMedium},
        {"reach", Error, Text::tr("No allowed medium spans a link."),
         Text::tr("The cable would fall short of its port, or its signal would."), checkReach},
        {"rack-space", Error,
         Text::tr("Devices overlap or overflow a rack, or two racks stand in one place."),
         Text::tr("It cannot be built as drawn."), checkRackSpace},
    };
}

/// Rules for a design that works, but worse than was meant.
std::vector<Rule> lesserRules() {
    using enum Severity;
    return {
        {"oversubscription", Warning, Text::tr("A switch's down:up is worse than its network's target."),
         Text::tr("When everything below sends at once, the uplinks fill and the whole job waits for them."),
         checkOversubscription},
        {"uneven-uplinks", Warning,
         Text::tr("A switch has fewer uplinks than its peers, or spreads them unevenly."),
         Text::tr(
             "Some paths fill before the others, and OpenSM's fat-tree routing refuses an uneven fabric."),
         checkUnevenUplinks},
        {"unwired-port", Warning, Text::tr("A host's port for a network that the design has is empty."),
         Text::tr("Whatever is behind an empty port is off that network."), checkUnwiredPort},
        {"speed-mismatch", Warning,
         Text::tr("A link's two ports are set to different speeds, or it runs slower than its peers."),
         Text::tr("A link runs at its slower end, and a collective at its slowest link."),
         checkSpeedMismatch},
        {"tier-violation", Warning,
         Text::tr("A link skips a tier, or stays within one where the intent has none."),
         Text::tr("Fat-tree routing goes up one tier at a time and then down, and cannot use such a link."),
         checkTierViolation},
        {"single-point-of-failure", Warning,
         Text::tr("The loss of one spine, core or link between switches would separate two leaves."),
         Text::tr("One fault, or one firmware update, would split the cluster."), checkSinglePointOfFailure},
        {"home-mismatch", Warning, Text::tr("A port of a dual-homed NIC goes to the wrong leaf of its pair."),
         Text::tr("With both its ports on one leaf, a NIC is lost with that leaf."), checkHomeMismatch},
        {"peer-links", Warning,
         Text::tr("Links that the intent has between two leaves, or two pods, are missing."),
         Text::tr("Traffic between them has less bandwidth than was planned, or no way at all."),
         checkPeerLinks},
        {"storage-throughput", Warning,
         Text::tr("The nodes cannot read from storage at the design's target."),
         Text::tr("GPUs sit idle while they wait for data or a checkpoint."), checkStorageThroughput},
        {"rail-only", Warning, Text::tr("Rails are left unjoined on purpose."),
         Text::tr("NCCL does not promise to stay on a rail, and a job that crosses rails would hang."),
         checkRailOnly},
        {"rack-power", Warning, Text::tr("A rack is over its power limit."),
         Text::tr("Its feed would trip, or its cooling fall behind, under full load."), checkRackPower},
        {"rack-weight", Warning, Text::tr("A rack is over its weight limit."),
         Text::tr("The rack, or the floor under it, is not rated for that."), checkRackWeight},
        {"row-power", Warning, Text::tr("A row is over its limit of power or weight."),
         Text::tr("Its busway, or the floor under it, is not rated for that."), checkRowPower},
        {"tray-fill", Warning, Text::tr("A tray of a stated size is more than half full."),
         Text::tr("The cables at its bottom would be crushed, and none could be pulled out."), checkTrayFill},
        {"loss-budget", Warning,
         Text::tr("A channel over panels loses more light, or is longer, than its optics allow."),
         Text::tr("Such a link may come up, and then drop packets or flap."), checkLossBudget},
        {"spare-ports", Note,
         Text::tr("Spare ports fall short of the design's target, or are held for growth."),
         Text::tr("Free ports are what lets a cluster grow, or a bad port be bypassed, without recabling."),
         checkSparePorts},
    };
}

} // namespace

const std::vector<Rule>& rules() {
    static const std::vector<Rule> list = [] {
        std::vector<Rule> all = errorRules();
        std::ranges::copy(lesserRules(), std::back_inserter(all));
        return all;
    }();
    return list;
}

Findings check(const FabricIndex& index, const Cancellation& cancellation) {
    RuleContext context(index);
    for (const Rule& rule : rules()) {
        cancellation.throwIfRequested();
        context.run(rule);
    }
    return context.takeFindings();
}

Text tally(const Findings& findings) {
    const int notes = findings.count(Severity::Note);
    return Text::join(
        {Text::count(findings.count(Severity::Error), Text::tr("%1 error"), Text::tr("%1 errors")),
         Text::count(findings.count(Severity::Warning), Text::tr("%1 warning"), Text::tr("%1 warnings")),
         notes > 0 ? Text::count(notes, Text::tr("%1 note"), Text::tr("%1 notes")) : Text(),
         findings.waived.empty() ? Text() : Text::tr("%1 waived").with(findings.waived.size())},
        ", ");
}

Text briefTally(const Findings& findings) {
    const auto counted = [&](Severity severity, const Text& one, const Text& many) {
        return findings.count(severity) > 0 ? Text::count(findings.count(severity), one, many) : Text();
    };
    if (findings.open.empty()) {
        return Text::tr("nothing open");
    }
    return Text::join({counted(Severity::Error, Text::tr("%1 error"), Text::tr("%1 errors")),
                       counted(Severity::Warning, Text::tr("%1 warning"), Text::tr("%1 warnings")),
                       counted(Severity::Note, Text::tr("%1 note"), Text::tr("%1 notes"))},
                      ", ");
}

} // namespace espalier
