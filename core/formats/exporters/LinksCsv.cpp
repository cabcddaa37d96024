#include "formats/Csv.h"
#include "formats/exporters/Exporters.h"
#include "model/Words.h"
#include "report/Schedule.h"

#include <QIODevice>

namespace espalier {

void exportLinksCsv(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const NetworkId only = job.settings.has("network") ? job.network() : NetworkId();
    const auto numberOr = [](bool known, double number) {
        return known ? QString::number(number) : QString();
    };
    out.write("label,network,plane,rail,gbps,a_device,a_model,a_role,a_port,a_rack,a_u,b_device,b_model,b_"
              "role,b_port,b_rack,b_u,medium,length_m\n");
    for (const Network& network : design.networks) {
        if (only.valid() && network.id != only) {
            continue;
        }
        const QString medium = network.purpose == Purpose::Compute && design.media != Media::Auto
                                   ? mediaNames(design.media)
                                   : QString();
        for (const Link* link : linksByLabel(design, network.id)) {
            job.cancellation.throwIfRequested();
            const Rail rail = design.railOf(*link);
            const Gbps speed = design.speedOf(*link);
            QStringList cells{design.labelOf(*link), network.name(),
                              QString::number(design.devices[link->b.device].plane.value()),
                              numberOr(rail.valid(), rail.value()), numberOr(speed.known(), speed.value())};
            for (const LinkEnd& end : {link->a, link->b}) {
                const Device& device = design.devices[end.device];
                cells << device.name << device.hardware().id << words::roleId(device.tierIn(network.id))
                      << design.portName(end) << design.rackName(device)
                      << numberOr(device.rackU > 0, device.rackU);
            }
            out.write(csvRow(cells << medium << QString()).toUtf8());
        }
    }
}

} // namespace espalier
