#include "formats/Csv.h"
#include "formats/exporters/Exporters.h"
#include "traffic/Traffic.h"

#include <QIODevice>

namespace espalier {

void exportLoadsCsv(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const Loads loads = computeLoads(*job.index, job.traffic, job.cancellation);
    for (const Text& note : loads.notes) {
        job.warnings << note.str();
    }
    out.write("label,network,tier,gbps,a_device,a_port,b_device,b_port,a_to_b_gbps,b_to_a_gbps,a_to_b_"
              "utilization,b_to_a_utilization,working\n");
    for (const Link* link : linksIn(design, {job.network()})) {
        job.cancellation.throwIfRequested();
        const LinkLoad& load = loads.links[link->id];
        const double capacity = capacityOf(design, link->id);
        QStringList cells{design.labelOf(*link), design.networks[link->network].name(),
                          linkTierNames(tierOf(design, *link)), QString::number(capacity)};
        for (const LinkEnd& end : {link->a, link->b}) {
            cells << design.devices[end.device].name << design.portName(end);
        }
        for (const double figure :
             {load.up * capacity, load.down * capacity, 1.0 * load.up, 1.0 * load.down}) {
            cells << (load.works() ? QString::number(figure) : QString());
        }
        out.write(csvRow(cells << (load.works() ? "true" : "false")).toUtf8());
    }
}

} // namespace espalier
