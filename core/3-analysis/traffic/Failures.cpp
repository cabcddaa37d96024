#include "traffic/Failures.h"

#include "model/Words.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace espalier {

void Failures::addRack(const Design& design, RackId rack) {
    for (const Device& device : design.devices) {
        if (device.rack == rack) {
            devices.insert(device.id);
        }
    }
}

void Failures::addPlane(const Design& design, NetworkId network, Plane plane) {
    bool found = false;
    for (const Device& device : design.devices) {
        if (device.network == network && device.plane == plane) {
            devices.insert(device.id);
            found = true;
        }
    }
    if (!found) {
        throw Error(Text::tr("The %1 network has no plane %2; planes count from 0.")
                        .with(design.networks[network].name(), plane.value()));
    }
}

void Failures::add(const Design& design, const QString& name, NetworkId network) {
    static const QRegularExpression form(R"(^(?:plane:(\d+)|rack:(.+)|([A-Z]-\d+))$)");
    const QRegularExpressionMatch match = form.match(name);
    const bool isDevice = std::ranges::count(design.devices, name.section(':', 0, 0), &Device::name) > 0;
    if (!isDevice && match.hasCaptured(1)) {
        addPlane(design, network.valid() ? network : design.mainNetwork(), Plane(match.captured(1).toInt()));
    } else if (!isDevice && match.hasCaptured(2)) {
        addRack(design, design.rackNamed(match.captured(2)));
    } else if (!isDevice && (match.hasCaptured(3) ||
                             std::ranges::count(design.cableChoices, name, &CableChoice::label) > 0)) {
        links.insert(design.linkLabelled(name));
    } else if (!isDevice && std::ranges::count(design.racks, name, &Rack::name) > 0) {
        addRack(design, design.rackNamed(name));
    } else if (const LinkEnd end = design.endNamed(name); !end.port.assigned()) {
        devices.insert(end.device);
    } else {
        const auto link = std::ranges::find_if(
            design.links, [&](const Link& candidate) { return candidate.a == end || candidate.b == end; });
        if (link == design.links.end()) {
            throw Error(Text::tr("%1 has no link.").with(words::end(design, end)));
        }
        links.insert(link->id);
    }
}

Text describe(const Design& design, const Failures& failures) {
    QStringList names;
    for (const DeviceId id : failures.devices) {
        if (const Device* device = design.devices.find(id)) {
            names << device->name;
        }
    }
    for (const LinkId id : failures.links) {
        if (const Link* link = design.links.find(id)) {
            names << design.labelOf(*link);
        }
    }
    return Text::list(names);
}

} // namespace espalier
