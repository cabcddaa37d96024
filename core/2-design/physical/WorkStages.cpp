#include "physical/WorkStages.h"

#include "base/Cancellation.h"
#include "base/Grouping.h"
#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/LiveLinks.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

namespace espalier {
namespace {

/// Lines that are unplugged together, as they share a cable or a module.
struct Step {
    std::vector<int> lines;
    std::optional<int> relocatedDevice; ///< The device that is moved or replaced, if any.
    bool movesWithRack = false;
};

class StagePlanner {
public:
    StagePlanner(WorkOrder& work, const std::vector<const IssuedLink*>& untouched, const Design& design)
        : m_work(work), m_design(design), m_links(work.lines, untouched, design),
          m_cutOffAtStart(m_links.hostsCutOff()) {
        findBlockers();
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
            steps, {}, [this](const Step& step) { return m_links.upperDeviceBefore(step.lines.front()); });
        return steps;
    }

    void unplug(const Step& step) {
        for (const int line : step.lines) {
            m_links.unplug(line);
            m_work.lines[line].unplugStage = countOf(m_work.stages) + 1;
        }
    }

    /// Runs stages while any step is safe. The steps that would cut a host off remain in `steps`.
    void runSafeStages(std::vector<Step>& steps) {
        for (bool madeProgress = true; madeProgress && !steps.empty();) {
            Cancellation::current().throwIfRequested();
            const std::vector<bool> isNeeded = m_links.neededWires();
            madeProgress = false;
            // Keep half of the bandwidth, and less only if no step is possible otherwise.
            for (const double minScale : {0.5, 0.25, 0.0}) {
                std::vector<Step> left;
                for (Step& step : steps) {
                    if (m_links.canSpare(step.lines, isNeeded, minScale)) {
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
                m_links.plug(line);
                ++plugged;
            }
        }
        return plugged;
    }

    void closeStage() {
        constexpr int mostNamed = 4;
        WorkStage stage;
        // Round down to the digits that a file keeps.
        stage.remainingShare = std::floor(m_links.remainingShare() * 1000 + tolerance) / 1000;
        for (const int host : m_links.hostsCutOff()) {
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
    LiveLinks m_links;
    std::vector<std::vector<int>> m_blockers;
    std::set<int> m_cutOffAtStart; ///< Hosts that are cut off before the work begins.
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
