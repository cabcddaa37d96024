#pragma once

#include "traffic/Scenario.h"
#include "traffic/SwitchGraph.h"

namespace espalier {

/// One direction of one link.
using Lane = Id<struct LaneTag>;

inline Lane laneOf(LinkId link, Side from) {
    return Lane(2 * link.value() + (from == Side::A ? 0 : 1));
}

inline LinkId linkOf(Lane lane) {
    return LinkId(lane.value() / 2);
}

inline Side startOf(Lane lane) {
    return lane.value() % 2 == 0 ? Side::A : Side::B;
}

/// The lanes that make up each arc.
class LaneTable {
public:
    struct Entry {
        Lane lane;
        float gbps = 0;
    };

    explicit LaneTable(const Scenario& scenario);

    [[nodiscard]] std::span<const Entry> of(Arc arc) const {
        return {m_entries.data() + m_first[arc.value()], m_entries.data() + m_first[arc.value() + 1]};
    }

private:
    std::vector<int> m_first;
    std::vector<Entry> m_entries;
};

} // namespace espalier
