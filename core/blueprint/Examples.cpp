#include "blueprint/Examples.h"

namespace espalier {

const std::vector<Example>& examples() {
    static const std::vector<Example> list{
        {Text::tr("DGX B200 SuperPOD"),
         Text::tr("127 nodes and UFM"),
         "dgx-b200",
         {{"su", "4"}, {"ufm", "true"}}},
        {Text::tr("DGX B300"), Text::tr("2,048 GPUs on two planes"), "dgx-b300", {{"su", "4"}}},
        {Text::tr("GB200 NVL72"),
         Text::tr("Three tiers, four networks"),
         "gb200-nvl72",
         {{"su", "2"}, {"networks", "all"}}},
        {Text::tr("A textbook fat tree"),
         Text::tr("16 hosts, every link in sight"),
         "fat-tree",
         {{"ports", "4"}, {"tiers", "3"}}},
        {Text::tr("Inside an NVL72"), Text::tr("72 GPUs on 18 NVSwitch chips"), "nvl72", {}},
        {Text::tr("131,072 GPUs"),
         Text::tr("5,120 Ethernet switches"),
         "rail-fabric",
         {{"switch", "sn5600"}, {"nodes", "16384"}}}};
    return list;
}

} // namespace espalier
