#include "report/Sections.h"

#include "base/Numbers.h"

namespace espalier {

const std::vector<Section>& bookSections() {
    static const std::vector<Section> list{{"cover", Text::tr("Cover"), coverPages},
                                           {"guide", Text::tr("Order of work and key"), guidePages},
                                           {"contents", Text::tr("Contents")},
                                           {"findings", Text::tr("Findings"), findingPages},
                                           {"work-order", Text::tr("Work order"), workOrderPages},
                                           {"overview", Text::tr("Topology overview"), overviewPages},
                                           {"units", Text::tr("SU sheets"), unitPages},
                                           {"floor", Text::tr("Floor plan"), floorPages},
                                           {"racks", Text::tr("Rack elevations"), elevationPages},
                                           {"trunks", Text::tr("Trunks"), trunkPages},
                                           {"switches", Text::tr("Switch sheets"), switchPages},
                                           {"nodes", Text::tr("Node ports"), nodePages},
                                           {"pull", Text::tr("Pull lists"), pullPages},
                                           {"schedule", Text::tr("Schedule"), schedulePages, false},
                                           {"parts", Text::tr("Parts list"), partsPages}};
    return list;
}

std::vector<RackId> racksInScope(const BookSource& source) {
    std::vector<RackId> racks = source.room.racks();
    std::erase_if(racks, [&](RackId rack) {
        if (source.room.loadOf(rack).devices.empty()) {
            const bool isAskedFor = !source.scope.unit.valid() &&
                                    (source.scope.racks.empty() || source.scope.racks.contains(rack));
            return source.room.loadOf(rack).panels.empty() || !isAskedFor;
        }
        return std::ranges::none_of(source.room.loadOf(rack).devices, [&](DeviceId id) {
            return source.scope.holds(source.design().devices[id]);
        });
    });
    std::ranges::sort(racks, naturalLess,
                      [&](RackId rack) -> QStringView { return source.design().racks[rack].name; });
    return racks;
}

void append(Pages& pages, Pages more) {
    std::ranges::move(more, std::back_inserter(pages));
}

} // namespace espalier
