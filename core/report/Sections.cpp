#include "report/Sections.h"

namespace espalier {

const std::vector<Section>& bookSections() {
    static const std::vector<Section> list{{"cover", Text::tr("Cover"), coverPages},
                                           {"contents", Text::tr("Contents")},
                                           {"findings", Text::tr("Findings"), findingPages},
                                           {"work-order", Text::tr("Work order"), workOrderPages},
                                           {"overview", Text::tr("Topology overview"), overviewPages},
                                           {"units", Text::tr("SU sheets"), unitPages},
                                           {"floor", Text::tr("Floor plan"), floorPages},
                                           {"racks", Text::tr("Rack elevations"), elevationPages},
                                           {"switches", Text::tr("Switch sheets"), switchPages},
                                           {"nodes", Text::tr("Node ports"), nodePages},
                                           {"pull", Text::tr("Pull lists"), pullPages},
                                           {"schedule", Text::tr("Schedule"), schedulePages},
                                           {"parts", Text::tr("Parts list"), partsPages}};
    return list;
}

void append(Pages& pages, Pages more) {
    std::ranges::move(more, std::back_inserter(pages));
}

} // namespace espalier
