#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "physical/WorkStages.h"
#include "report/Sections.h"

namespace espalier {
namespace {

/// A link to a deleted device counts as in scope, because the device's SU and rack are no longer known.
bool isWorkInScope(const BookSource& source, const WorkLine& line) {
    const Design& design = source.design();
    const auto holds = [&](const std::optional<IssuedLink>& link) {
        if (!link || (source.scope.network.valid() && link->network.valid() &&
                      link->network != source.scope.network)) {
            return false;
        }
        return std::ranges::any_of(link->ends, [&](const IssuedLink::End& end) {
            return !design.devices.contains(end.end.device) ||
                   source.scope.holds(design.devices[end.end.device]);
        });
    };
    return holds(line.before) || holds(line.after);
}

QStringList workCells(const Text& step, const IssuedLink& link, const Text& note) {
    const auto textOf = [](const IssuedLink::End& end) {
        return Text::join({words::withPortSpelled(end.name), end.place, end.module}).str();
    };
    return {step.str(),
            link.label,
            textOf(link.ends.front()),
            textOf(link.ends.back()),
            Text::join(
                {link.cable, link.cables.front().part, link.bundle > 0 ? bundleName(link.bundle) : QString()})
                .str(),
            Text::join({note, link.way}).str()};
}

bool keepsItsCable(const IssuedLink& before, const IssuedLink& after, const WorkLine& line) {
    return line.reuses.isEmpty() && before.cable == after.cable &&
           (!before.knowsParts() || before.cables.front().part == after.cables.front().part);
}

QStringList unplugCells(const IssuedLink& before, const WorkLine& line) {
    const Text cableStays = Text::tr("leave the cable in: it carries %1").with(line.leaves);
    if (!line.after) {
        return workCells(Text::tr("Remove"), before, line.leaves.isEmpty() ? Text() : cableStays);
    }
    Text note = Text::tr("take the cable out");
    if (!line.leaves.isEmpty()) {
        note = cableStays;
    } else if (keepsItsCable(before, *line.after, line)) {
        note = Text::tr("unplug both ends");
        for (std::size_t side = 0; side < 2; ++side) {
            const IssuedLink::End& was = before.ends.at(side);
            const IssuedLink::End& is = line.after->ends.at(side);
            if (was.end == is.end && was.place == is.place && !was.movesWithItsRack(is) &&
                was.module == is.module && (was.model.isEmpty() || was.model == is.model)) {
                note = Text::tr("leave it in %1").with(was.name);
            }
        }
    }
    return workCells(Text::tr("Move: unplug"), before, note);
}

QStringList plugCells(const IssuedLink& after, const WorkLine& line) {
    Text note;
    if (!line.joins.isEmpty()) {
        note = Text::tr("use the cable that carries %1").with(line.joins);
    } else if (!line.leaves.isEmpty() && line.reuses.isEmpty()) {
        note = Text::tr("a new cable");
    } else if (!line.reuses.isEmpty()) {
        note = Text::tr("use the freed cable %1").with(line.reuses);
    } else if (line.before) {
        note = keepsItsCable(*line.before, after, line) ? Text::tr("the same cable")
                                                        : Text::tr("replace its %1").with(line.before->cable);
    }
    for (std::size_t side = 0; line.before && line.before->knowsParts() && side < 2; ++side) {
        if (line.before->ends.at(side).module != after.ends.at(side).module) {
            note = Text::tr("%1; other modules").with(note);
            break;
        }
    }
    return workCells(line.before ? Text::tr("Move: plug in") : Text::tr("Add"), after, note);
}

/// Records in `steps` the devices to replace or move between unplugging this line's link and plugging it in.
void noteDeviceWork(const WorkLine& line, const Site& site, std::map<DeviceId, Text>& steps) {
    for (std::size_t side = 0; line.before && line.after && side < 2; ++side) {
        const IssuedLink::End& was = line.before->ends.at(side);
        const IssuedLink::End& is = line.after->ends.at(side);
        const QString name = is.name.section(' ', 0, -2);
        if (was.end.device != is.end.device) {
            continue;
        }
        if (!was.model.isEmpty() && was.model != is.model) {
            steps[is.end.device] = Text::tr("Replace %1: take the %2 out of %3, and mount the %4 in %5.")
                                       .with(name, was.model, was.place, is.model, is.place);
        } else if (was.place != is.place && !was.place.isEmpty()) {
            steps[is.end.device] = Text::tr("Move %1 from %2 to %3.").with(name, was.place, is.place);
        } else if (was.movesWithItsRack(is)) {
            const QString rack = is.place.contains(" U") ? is.place.section(" U", 0, -2) : is.place;
            steps[is.end.device] = Text::tr("Move rack %1 from %2 to %3.")
                                       .with(rack, describe(*was.spot, site), describe(*is.spot, site));
        }
    }
}

std::vector<QStringList> workRowsOf(const BookSource& source, const WorkOrder& work) {
    std::vector<std::vector<QStringList>> unplugs(work.stages.size());
    std::vector<std::vector<QStringList>> plugs(work.stages.size());
    std::vector<std::map<DeviceId, Text>> deviceWork(work.stages.size());
    for (const WorkLine& line : work.lines) {
        if (!isWorkInScope(source, line)) {
            continue;
        }
        if (line.before) {
            unplugs.at(line.unplugStage - 1).push_back(unplugCells(*line.before, line));
        }
        if (line.after) {
            plugs.at(line.plugStage - 1).push_back(plugCells(*line.after, line));
            noteDeviceWork(line, source.design().site, deviceWork.at(line.plugStage - 1));
        }
    }
    std::vector<QStringList> rows;
    if (std::ranges::any_of(work.lines,
                            [](const WorkLine& line) { return line.after && !line.after->way.isEmpty(); })) {
        rows.push_back({Text::tr("First mount the panels and pull the trunks of the trunk list that are not "
                                 "there yet. A note names each link's panel ports.")
                            .str()});
    }
    std::set<QString> listed; // All devices of a rack that moves have the same step.
    for (int stage = 0; stage < countOf(work.stages); ++stage) {
        if (unplugs[stage].empty() && plugs[stage].empty()) {
            continue;
        }
        rows.push_back({Text::tr("Stage %1 of %2. %3")
                            .with(stage + 1, countOf(work.stages), describe(work.stages[stage]))
                            .str()});
        if (!deviceWork[stage].empty()) {
            rows.push_back(
                {Text::tr(
                     "First shut down what this stage moves or replaces, as listed after the unplugging.")
                     .str()});
        }
        std::ranges::move(unplugs[stage], std::back_inserter(rows));
        for (const auto& [device, step] : deviceWork[stage]) {
            if (listed.insert(step.str()).second) {
                rows.push_back({step.str()});
            }
        }
        std::ranges::move(plugs[stage], std::back_inserter(rows));
    }
    if (rows.empty()) {
        rows.push_back({Text::tr("Nothing has changed.").str()});
    }
    return rows;
}

} // namespace

Pages workOrderPages(const BookSource& source) {
    const Design& design = source.design();
    if (source.scope.phase ? source.work.lines.empty() : design.revisions.empty()) {
        return {};
    }
    const WorkOrder& work = source.work;
    const auto rows = std::make_shared<const std::vector<QStringList>>(workRowsOf(source, work));
    const Text links = words::links(
        std::ranges::count_if(work.lines, [&](const WorkLine& line) { return isWorkInScope(source, line); }));
    Text subject =
        Text::tr("What to remove, move and add for revision %1: %2").with(source.workRevision, links);
    if (source.scope.phase) {
        subject = Text::tr("What to add in phase %1: %2. No cable of an earlier phase moves.")
                      .with(source.scope.phase->number.value(), links);
    } else if (source.workRevision.isEmpty()) {
        subject = Text::tr("What to remove, move and add since revision %1: %2")
                      .with(design.revisions.back().name, links);
    }
    const Text order =
        work.stages.size() > 1 ? Text::tr("finish each stage, in all racks, before the next") : Text();
    const QString title = Text::tr("Work order").str();
    return pagesOf({{title, title, Text::join({subject, order}).str(), {}},
                    {{Text::tr("Action"), 0.08},
                     {Text::tr("Label"), 0.06},
                     {Text::tr("From"), 0.245},
                     {Text::tr("To"), 0.245},
                     {Text::tr("Cable"), 0.17},
                     {Text::tr("Note"), 0.2}},
                    countOf(*rows),
                    [rows](int row) { return (*rows)[row]; },
                    true},
                   source.body);
}

} // namespace espalier
