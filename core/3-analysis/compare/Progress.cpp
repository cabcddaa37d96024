#include "compare/Progress.h"

#include "model/Words.h"

namespace espalier {
namespace {

void countLink(BuildProgress& progress, LinkId link, LinkState state) {
    switch (state) {
    case LinkState::NotCompared:
        return;
    case LinkState::AsPlanned:
        ++progress.asPlanned;
        return;
    case LinkState::Wrong:
        ++progress.wrong;
        break;
    case LinkState::Missing:
        ++progress.missing;
        break;
    case LinkState::Unverified:
        ++progress.unverified;
        break;
    }
    progress.open.push_back(link);
}

template <typename Row, typename RowId>
std::vector<BuildProgress> rowsWithLinks(const Table<Row>& rows, IdVector<RowId, BuildProgress>& counts) {
    std::vector<BuildProgress> list;
    for (const Row& row : rows) {
        if (counts[row.id].planned() > 0) {
            list.push_back(std::move(counts[row.id]));
            list.back().name = row.name;
        }
    }
    return list;
}

} // namespace

std::vector<BuildProgress> progressByUnit(const Comparison& comparison) {
    const Design& plan = comparison.plan();
    IdVector<GroupId, BuildProgress> counts(plan.groups.idLimit());
    for (const Link& link : plan.links) {
        if (const GroupId group = plan.devices[link.a.device].group; group.valid()) {
            countLink(counts[group], link.id, comparison.stateOf(link.id));
        }
    }
    return rowsWithLinks(plan.groups, counts);
}

std::vector<BuildProgress> progressByRack(const Comparison& comparison) {
    const Design& plan = comparison.plan();
    IdVector<RackId, BuildProgress> counts(plan.racks.idLimit());
    for (const Link& link : plan.links) {
        const RackId lower = plan.devices[link.a.device].rack;
        const RackId upper = plan.devices[link.b.device].rack;
        if (lower.valid()) {
            countLink(counts[lower], link.id, comparison.stateOf(link.id));
        }
        if (upper.valid() && upper != lower) {
            countLink(counts[upper], link.id, comparison.stateOf(link.id));
        }
    }
    return rowsWithLinks(plan.racks, counts);
}

Text describe(const BuildProgress& progress) {
    const auto ifAny = [](int count, const Text& phrase) { return count > 0 ? phrase.with(count) : Text(); };
    // Rounded down, so that 100 % means all.
    const qint64 share = 100LL * progress.asPlanned / std::max(1, progress.planned());
    return Text::join({Text::tr("%1 of %2 as planned (%3 %)")
                           .with(progress.asPlanned, words::links(progress.planned()), share),
                       ifAny(progress.wrong, Text::tr("%1 wrong")),
                       ifAny(progress.missing, Text::tr("%1 missing")),
                       ifAny(progress.unverified, Text::tr("%1 unverified"))},
                      ", ");
}

ChangesSince changesBetween(const Comparison& earlier, const Comparison& now) {
    const auto isFaulty = [](LinkState state) {
        return state == LinkState::Wrong || state == LinkState::Missing;
    };
    ChangesSince changes;
    for (const Link& link : now.plan().links) {
        if (isFaulty(earlier.stateOf(link.id)) && now.stateOf(link.id) == LinkState::AsPlanned) {
            changes.mended.push_back(link.id);
        } else if (earlier.stateOf(link.id) == LinkState::AsPlanned && isFaulty(now.stateOf(link.id))) {
            changes.broken.push_back(link.id);
        }
    }
    return changes;
}

} // namespace espalier
