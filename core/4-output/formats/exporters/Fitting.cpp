#include "formats/exporters/Exporters.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <QSet>

#include <set>

namespace espalier {

void requireInfiniBand(const Device& device, const QString& format) {
    if (const Protocol protocol = device.equipment->mode().protocol;
        !compatible(protocol, Protocol::InfiniBand)) {
        throw Error(Text::tr("%1 describes InfiniBand, and %2 runs %3.")
                        .with(format, device.name, describe(protocol)));
    }
}

IdVector<LinkId, std::array<QString, 2>> interfaceNames(Export& job, const std::vector<const Link*>& links) {
    const Design& design = job.design();
    IdVector<LinkId, std::array<QString, 2>> names(design.links.idLimit());
    std::set<QString> unknown;
    for (const Link* link : links) {
        for (const Side side : {Side::A, Side::B}) {
            const Device& device = design.devices[endOf(*link, side).device];
            const PortInfo& port = *design.portAt(endOf(*link, side));
            names[link->id].at(static_cast<std::size_t>(side)) = systemNameOf(port);
            // On Ethernet the importing tool needs the interface's name, not the RDMA device's.
            const bool isRdmaName = port.protocol == Protocol::Ethernet && port.alias.startsWith(u"mlx5_");
            if (!device.isSwitch() && (isRdmaName || (port.alias.isEmpty() && port.name.contains(u"SFP")))) {
                unknown.insert(device.hardware().name);
            }
        }
    }
    if (!unknown.empty()) {
        job.warnings << Text::tr("The catalog does not say what the system of %1 calls some ports, so they "
                                 "go by other names. The reader needs the system's: copy the model in the "
                                 "hardware catalog, and give them.")
                            .with(Text::list(QStringList(unknown.begin(), unknown.end())))
                            .str();
    }
    return names;
}

std::vector<const Link*> pluggedLinks(Export& job, NetworkId only) {
    std::vector<const Link*> links = linksIn(job.design(), {only});
    const auto dropped = std::erase_if(links, [&](const Link* link) {
        return job.design().portAt(link->a) == nullptr || job.design().portAt(link->b) == nullptr;
    });
    if (dropped > 0) {
        job.warnings << Text::tr("Left out for want of a port: %1.")
                            .with(words::links(static_cast<qint64>(dropped)))
                            .str();
    }
    return links;
}

IdVector<DeviceId, QString> fittedNames(Export& job, const QString& unfit, int longest) {
    const QRegularExpression pattern(unfit);
    IdVector<DeviceId, QString> names(job.design().devices.idLimit());
    QSet<QString> taken;
    std::vector<Text> changes;
    for (const Device& device : job.design().devices) {
        QString name = QString(device.name).replace(pattern, "_").left(longest);
        const QString suffix = '_' + QString::number(device.id.value());
        if (taken.contains(name)) {
            name = name.left(longest - suffix.size()) + suffix;
        }
        names[device.id] = name;
        taken.insert(name);
        if (name != device.name) {
            changes.push_back(Text::tr("%1 as %2").with(device.name, name));
        }
    }
    if (!changes.empty()) {
        job.warnings
            << Text::tr("This format cannot hold some names, so it has %1.").with(Text::list(changes)).str();
    }
    return names;
}

} // namespace espalier
