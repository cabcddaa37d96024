#include "physical/WorkStages.h"

#include "base/Cancellation.h"
#include "base/Grouping.h"
#include "base/Numbers.h"
#include "model/Words.h"

#include <QHash>

#include <cmath>
#include <optional>
#include <set>

namespace espalier {
namespace {

/// A link before or after the work.
struct Wire {
    int lower = 0; ///< Devices, by id.
    int upper = 0;
    bool fromHost = false;
    double gbps = 1;
    int uplinkGroup = 0;
    bool isBefore = false;
    bool isAfter = false;
    bool isLive = false;
};

/// The links of a host into one plane of one network, or the uplinks of a switch.
struct UplinkGroup {
    int device = 0;
    bool fromHost = false;
    double before = 0;
    double after = 0;
    double live = 0;

    /// The bandwidth to protect. 0 for a group that the work adds or removes, since nothing relies on it.
    [[nodiscard]] double baseline() const { return std::min(before, after); }
};

/// Lines that are unplugged together, as they share a cable or a module.
struct Step {
    std::vector<int> lines;
    std::optional<int> relocatedDevice; ///< The device that is moved or replaced, if any.
    bool movesWithRack = false;
};

class StagePlanner {
public:
    StagePlanner(WorkOrder& work, const std::vector<const IssuedLink*>& untouched, const Design& design)
        : m_work(work), m_design(design), m_oldWire(work.lines.size(), noWire),
          m_newWire(work.lines.size(), noWire) {
        for (const IssuedLink* link : untouched) {
            addWire(*link, true, true);
        }
        for (int line = 0; line < countOf(work.lines); ++line) {
            if (const auto& before = work.lines[line].before) {
                m_oldWire[line] = addWire(*before, true, false);
            }
            if (const auto& after = work.lines[line].after) {
                m_newWire[line] = addWire(*after, false, true);
            }
        }
        groupUplinks();
        findBlockers();
        m_cutOffAtStart = hostsCutOff();
    }

    void run() {
        std::vector<Step> steps = stepsOfWork();
        // Pure additions come first, so that later stages have more links to rely on.
        m_work.stages.emplace_back();
        if (plugUnblockedLines() == 0) {
            m_work.stages.clear();
        }
        const auto carried =
            std::ranges::stable_partition(steps, [](const Step& step) { return !step.relocatedDevice; });
        std::vector<Step> relocations(carried.begin(), carried.end());
        steps.erase(carried.begin(), carried.end());
        runSafeStages(steps);
        runRelocations(relocations);
        runSafeStages(steps);
        if (!steps.empty()) {
            std::ranges::for_each(steps, [this](const Step& step) { unplug(step); });
            closeStage();
        }
    }

private:
    static constexpr int noWire = -1;

    int addWire(const IssuedLink& link, bool isBefore, bool isAfter) {
        const DeviceId lower = link.ends.front().end.device;
        const DeviceId upper = link.ends.back().end.device;
        const Device* device = m_design.devices.find(lower);
        const Device* above = m_design.devices.find(upper);
        // Format 1 does not say which network a link was in. A switch is a host to the one that manages it.
        NetworkId network = link.network;
        if (!network.valid()) {
            network = above != nullptr ? above->network : m_design.mainNetwork();
        }
        m_wires.push_back({.lower = lower.value(),
                           .upper = upper.value(),
                           .fromHost = device == nullptr || device->network != network,
                           .gbps = link.speed.known() && m_areSpeedsKnown ? link.speed.value() : 1,
                           .isBefore = isBefore,
                           .isAfter = isAfter,
                           .isLive = isBefore});
        m_lowerEnds.push_back(link.ends.front().end);
        m_deviceLimit = std::max({m_deviceLimit, lower.value() + 1, upper.value() + 1});
        return countOf(m_wires) - 1;
    }

    void groupUplinks() {
        // A deleted device that had links below it was a switch.
        std::vector<bool> hasLinksBelow(m_deviceLimit);
        for (const Wire& wire : m_wires) {
            hasLinksBelow[wire.upper] = true;
        }
        DisjointSets planes(m_deviceLimit);
        std::map<LinkEnd, int> leafOfPort;
        for (int index = 0; index < countOf(m_wires); ++index) {
            Wire& wire = m_wires[index];
            if (!m_design.devices.contains(DeviceId(wire.lower)) && hasLinksBelow[wire.lower]) {
                wire.fromHost = false;
            }
            if (!wire.fromHost) {
                planes.join(wire.lower, wire.upper);
            } else if (wire.isBefore != wire.isAfter) {
                // The old and the new leaf of a host's port are in the same plane.
                const int firstLeaf = leafOfPort.try_emplace(m_lowerEnds[index], wire.upper).first->second;
                planes.join(firstLeaf, wire.upper);
            }
        }
        QHash<std::pair<int, int>, int> groupIndexes;
        m_planeOf.resize(m_deviceLimit);
        for (Wire& wire : m_wires) {
            m_planeOf[wire.upper] = planes.setOf(wire.upper);
            constexpr int noPlane = -1; // A switch's uplinks form one group.
            const std::pair key(wire.lower, wire.fromHost ? planes.setOf(wire.upper) : noPlane);
            if (!groupIndexes.contains(key)) {
                groupIndexes[key] = countOf(m_uplinkGroups);
                m_uplinkGroups.push_back({wire.lower, wire.fromHost});
            }
            wire.uplinkGroup = groupIndexes[key];
            UplinkGroup& uplinkGroup = m_uplinkGroups[wire.uplinkGroup];
            uplinkGroup.before += wire.isBefore ? wire.gbps : 0;
            uplinkGroup.after += wire.isAfter ? wire.gbps : 0;
            uplinkGroup.live = uplinkGroup.before;
        }
    }

    /// A line cannot be plugged in while another holds its port, or the cable that it is to reuse.
    void findBlockers() {
        std::multimap<LinkEnd, int> inPort;
        QMultiHash<QString, int> onCable;
        for (int line = 0; line < countOf(m_work.lines); ++line) {
            for (std::size_t at = 0; m_work.lines[line].before && at < 2; ++at) {
                inPort.emplace(m_work.lines[line].before->ends.at(at).end, line);
                onCable.insert(m_work.lines[line].before->cables.at(at).name, line);
            }
        }
        m_blockers.resize(m_work.lines.size());
        for (int line = 0; line < countOf(m_work.lines); ++line) {
            const WorkLine& workLine = m_work.lines[line];
            for (std::size_t side = 0; workLine.after && side < 2; ++side) {
                const auto [first, last] = inPort.equal_range(workLine.after->ends.at(side).end);
                std::for_each(first, last,
                              [&](const auto& entry) { m_blockers[line].push_back(entry.second); });
            }
            if (!workLine.reuses.isEmpty()) {
                std::ranges::copy(onCable.values(workLine.reuses), std::back_inserter(m_blockers[line]));
            }
            if (workLine.before) {
                m_blockers[line].push_back(line);
            }
        }
    }

    [[nodiscard]] std::vector<Step> stepsOfWork() const {
        DisjointSets together(countOf(m_work.lines));
        QHash<QString, int> onCable;
        std::map<std::pair<DeviceId, int>, int> inChangedCage;
        for (int line = 0; line < countOf(m_work.lines); ++line) {
            const WorkLine& workLine = m_work.lines[line];
            if (!workLine.before || !workLine.before->knowsParts()) {
                continue;
            }
            const QString& cable = workLine.before->cables.front().name;
            onCable[cable] = onCable.value(cable, line);
            together.join(onCable[cable], line);
            for (std::size_t side = 0; workLine.after && side < 2; ++side) {
                const IssuedLink::End& end = workLine.before->ends.at(side);
                if (end.module != workLine.after->ends.at(side).module) {
                    const std::pair cage(end.end.device, end.end.port.cage);
                    together.join(inChangedCage.try_emplace(cage, line).first->second, line);
                }
            }
        }
        std::map<int, Step> byFirstLine;
        for (int line = 0; line < countOf(m_work.lines); ++line) {
            const WorkLine& workLine = m_work.lines[line];
            if (!workLine.before) {
                continue;
            }
            Step& step = byFirstLine[together.setOf(line)];
            step.lines.push_back(line);
            for (std::size_t side = 0; workLine.after && side < 2; ++side) {
                const IssuedLink::End& was = workLine.before->ends.at(side);
                const IssuedLink::End& is = workLine.after->ends.at(side);
                const bool isReplaced = !was.model.isEmpty() && was.model != is.model;
                if (was.end.device == is.end.device && (was.place != is.place || isReplaced)) {
                    step.relocatedDevice = was.end.device.value();
                } else if (was.movesWithItsRack(is)) {
                    step.relocatedDevice = was.end.device.value();
                    step.movesWithRack = true;
                }
            }
        }
        std::vector<Step> steps;
        for (auto& [first, step] : byFirstLine) {
            steps.push_back(std::move(step));
        }
        // Draining spine by spine leaves all leaves the same spines, between which routing finds its paths.
        std::ranges::stable_sort(
            steps, {}, [this](const Step& step) { return m_wires[m_oldWire[step.lines.front()]].upper; });
        return steps;
    }

    [[nodiscard]] bool isReliedOn(const Wire& wire) const {
        return m_uplinkGroups[wire.uplinkGroup].baseline() > 0;
    }

    /// Marks the live links between switches that keep the hosts connected: a spanning forest, without the
    /// branches that lead to no host. If leaves A and B are both linked to spines 1 and 2, and all four links
    /// are to move, the links to spine 2 are marked, and those to spine 1 can be unplugged.
    [[nodiscard]] std::vector<bool> neededWires() const {
        DisjointSets joined(m_deviceLimit);
        std::vector<bool> isNeeded(m_wires.size());
        std::vector<std::vector<int>> inTree(m_deviceLimit);
        std::vector<bool> servesHosts(m_deviceLimit);
        std::vector<int> order;
        for (int index = 0; index < countOf(m_wires); ++index) {
            const Wire& wire = m_wires[index];
            if (wire.isLive && !wire.fromHost) {
                order.push_back(index);
            } else if (wire.isLive && isReliedOn(wire)) {
                servesHosts[wire.upper] = true;
            }
        }
        // The tree takes links that stay where it can, and else those that would be unplugged last.
        std::ranges::stable_sort(order, std::greater(), [this](int index) {
            return std::pair(m_wires[index].isAfter, m_wires[index].upper);
        });
        for (const int index : order) {
            const Wire& wire = m_wires[index];
            if (joined.setOf(wire.lower) != joined.setOf(wire.upper)) {
                joined.join(wire.lower, wire.upper);
                isNeeded[index] = true;
                inTree[wire.lower].push_back(index);
                inTree[wire.upper].push_back(index);
            }
        }
        // Branches that lead to no host are not needed.
        for (int start = 0; start < m_deviceLimit; ++start) {
            for (int device = start; !servesHosts[device] && inTree[device].size() == 1;) {
                const int index = inTree[device].front();
                inTree[device].clear();
                isNeeded[index] = false;
                device = m_wires[index].lower == device ? m_wires[index].upper : m_wires[index].lower;
                std::erase(inTree[device], index);
            }
        }
        return isNeeded;
    }

    void setLive(int index, bool isLive) {
        Wire& wire = m_wires[index];
        wire.isLive = isLive;
        m_uplinkGroups[wire.uplinkGroup].live += isLive ? wire.gbps : -wire.gbps;
    }

    void unplug(const Step& step) {
        for (const int line : step.lines) {
            setLive(m_oldWire[line], false);
            m_work.lines[line].unplugStage = countOf(m_work.stages) + 1;
        }
    }

    [[nodiscard]] bool isSafe(const Step& step, const std::vector<bool>& isNeeded, double minScale) const {
        std::map<int, double> lost;
        for (const int line : step.lines) {
            if (isNeeded[m_oldWire[line]]) {
                return false;
            }
            lost[m_wires[m_oldWire[line]].uplinkGroup] += m_wires[m_oldWire[line]].gbps;
        }
        return std::ranges::all_of(lost, [&](const auto& loss) {
            const UplinkGroup& uplinkGroup = m_uplinkGroups[loss.first];
            const double left = uplinkGroup.live - loss.second;
            return uplinkGroup.baseline() == 0 ||
                   (left > tolerance && left + tolerance >= minScale * uplinkGroup.baseline());
        });
    }

    /// Runs stages while any step is safe. The steps that would cut a host off remain in `steps`.
    void runSafeStages(std::vector<Step>& steps) {
        for (bool madeProgress = true; madeProgress && !steps.empty();) {
            Cancellation::current().throwIfRequested();
            const std::vector<bool> isNeeded = neededWires();
            madeProgress = false;
            // Keep half of the bandwidth, and less only if no step is possible otherwise.
            for (const double minScale : {0.5, 0.25, 0.0}) {
                std::vector<Step> left;
                for (Step& step : steps) {
                    if (isSafe(step, isNeeded, minScale)) {
                        unplug(step);
                        madeProgress = true;
                    } else {
                        left.push_back(std::move(step));
                    }
                }
                steps = std::move(left);
                if (madeProgress) {
                    closeStage();
                    break;
                }
            }
        }
    }

    /// All links of a relocated device are down at once. Hosts and whole racks move together; switches move
    /// one by one, or several at a time if that would take more than `mostStages`.
    void runRelocations(const std::vector<Step>& steps) {
        constexpr int mostStages = 32;
        constexpr int together = -1;
        std::map<int, std::vector<const Step*>> byDevice;
        for (const Step& step : steps) {
            const int device = *step.relocatedDevice;
            const bool movesAlone = m_design.devices[DeviceId(device)].isSwitch() && !step.movesWithRack;
            byDevice[movesAlone ? device : together].push_back(&step);
        }
        const int perStage = divideUp(countOf(byDevice), mostStages);
        int done = 0;
        for (const auto& [device, deviceSteps] : byDevice) {
            std::ranges::for_each(deviceSteps, [this](const Step* step) { unplug(*step); });
            ++done;
            if (done % perStage == 0 || done == countOf(byDevice)) {
                closeStage();
            }
        }
    }

    int plugUnblockedLines() {
        int plugged = 0;
        for (int line = 0; line < countOf(m_work.lines); ++line) {
            WorkLine& workLine = m_work.lines[line];
            const auto isUnplugged = [this](int other) { return m_work.lines[other].unplugStage > 0; };
            if (workLine.after && workLine.plugStage == 0 &&
                std::ranges::all_of(m_blockers[line], isUnplugged)) {
                workLine.plugStage = countOf(m_work.stages);
                setLive(m_newWire[line], true);
                ++plugged;
            }
        }
        return plugged;
    }

    /// Hosts that have no live link into the largest piece of their plane.
    [[nodiscard]] std::set<int> hostsCutOff() const {
        DisjointSets pieces(m_deviceLimit);
        for (const Wire& wire : m_wires) {
            if (wire.isLive && !wire.fromHost) {
                pieces.join(wire.lower, wire.upper);
            }
        }
        std::map<int, std::map<int, int>> piecesOfPlane;
        for (const Wire& wire : m_wires) {
            if (wire.isLive && wire.fromHost) {
                ++piecesOfPlane[m_planeOf[wire.upper]][pieces.setOf(wire.upper)];
            }
        }
        std::map<int, int> largest;
        for (const auto& [plane, sizes] : piecesOfPlane) {
            largest[plane] = mostCommon(sizes);
        }
        std::vector<bool> isJoined(m_uplinkGroups.size());
        for (const Wire& wire : m_wires) {
            if (wire.isLive && wire.fromHost && pieces.setOf(wire.upper) == largest[m_planeOf[wire.upper]]) {
                isJoined[wire.uplinkGroup] = true;
            }
        }
        std::set<int> hosts;
        for (int index = 0; index < countOf(m_uplinkGroups); ++index) {
            if (m_uplinkGroups[index].fromHost && m_uplinkGroups[index].baseline() > 0 && !isJoined[index]) {
                hosts.insert(m_uplinkGroups[index].device);
            }
        }
        return hosts;
    }

    void closeStage() {
        constexpr int mostNamed = 4;
        WorkStage stage;
        for (const UplinkGroup& uplinkGroup : m_uplinkGroups) {
            if (uplinkGroup.baseline() > 0) {
                stage.remainingShare =
                    std::clamp(uplinkGroup.live / uplinkGroup.baseline(), 0.0, stage.remainingShare);
            }
        }
        // Round down to the digits that a file keeps.
        stage.remainingShare = std::floor(stage.remainingShare * 1000 + tolerance) / 1000;
        for (const int host : hostsCutOff()) {
            if (m_cutOffAtStart.contains(host)) {
                continue;
            }
            ++stage.hostsCutOff;
            if (stage.hostsCutOff <= mostNamed) {
                stage.firstCutOff << m_design.devices[DeviceId(host)].name;
            }
        }
        m_work.stages.push_back(stage);
        plugUnblockedLines();
    }

    WorkOrder& m_work;
    const Design& m_design;
    bool m_areSpeedsKnown = m_design.issued->front().speed.known(); ///< Otherwise links are counted.
    std::vector<Wire> m_wires;
    std::vector<LinkEnd> m_lowerEnds; ///< By wire.
    std::vector<int> m_oldWire;       ///< By line.
    std::vector<int> m_newWire;
    std::vector<std::vector<int>> m_blockers;
    std::vector<UplinkGroup> m_uplinkGroups;
    std::vector<int> m_planeOf;    ///< By switch.
    std::set<int> m_cutOffAtStart; ///< Hosts that are cut off before the work begins.
    int m_deviceLimit = 0;
};

} // namespace

void planStages(WorkOrder& work, const std::vector<const IssuedLink*>& untouched, const Design& design) {
    if (!work.lines.empty()) {
        StagePlanner(work, untouched, design).run();
    }
}

Text describe(const WorkStage& stage) {
    if (stage.hostsCutOff > 0) {
        const int more = stage.hostsCutOff - countOf(stage.firstCutOff);
        const Text names = stage.firstCutOff.join(", ");
        return Text::tr("No way was found to do this while all run. It cuts %1 off a network or plane: %2.")
            .with(words::hosts(stage.hostsCutOff),
                  more > 0 ? Text::tr("%1 and %2 more").with(names, more) : names);
    }
    if (stage.remainingShare >= 1) {
        return Text::tr("No host is cut off, and no host or switch loses bandwidth that it is to keep.");
    }
    return Text::tr("No host is cut off. Each host and switch keeps at least %1 of its bandwidth upward.")
        .with(percent(stage.remainingShare));
}

} // namespace espalier
