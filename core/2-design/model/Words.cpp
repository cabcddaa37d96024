#include "model/Words.h"

#include <cmath>

namespace espalier::words {

Text gpus(qint64 count) {
    return Text::count(count, Text::tr("%1 GPU"), Text::tr("%1 GPUs"));
}

Text nodes(qint64 count) {
    return Text::count(count, Text::tr("%1 node"), Text::tr("%1 nodes"));
}

Text hosts(qint64 count) {
    return Text::count(count, Text::tr("%1 host"), Text::tr("%1 hosts"));
}

Text units(qint64 count) {
    return Text::count(count, Text::tr("%1 SU"), Text::tr("%1 SUs"));
}

Text racks(qint64 count) {
    return Text::count(count, Text::tr("%1 rack"), Text::tr("%1 racks"));
}

Text links(qint64 count) {
    return Text::count(count, Text::tr("%1 link"), Text::tr("%1 links"));
}

Text cables(qint64 count) {
    return Text::count(count, Text::tr("%1 cable"), Text::tr("%1 cables"));
}

Text devices(qint64 count) {
    return Text::count(count, Text::tr("%1 device"), Text::tr("%1 devices"));
}

Text ports(qint64 count) {
    return Text::count(count, Text::tr("%1 port"), Text::tr("%1 ports"));
}

Text tiers(qint64 count) {
    return Text::count(count, Text::tr("%1 tier"), Text::tr("%1 tiers"));
}

Text planes(qint64 count) {
    return Text::count(count, Text::tr("%1 plane"), Text::tr("%1 planes"));
}

Text switches(qint64 count) {
    return Text::count(count, Text::tr("%1 switch"), Text::tr("%1 switches"));
}

Text switches(qint64 count, Tier tier) {
    if (tier == hostTier) {
        return hosts(count);
    }
    if (tier == leafTier) {
        return Text::count(count, Text::tr("%1 leaf"), Text::tr("%1 leaves"));
    }
    if (tier == spineTier) {
        return Text::count(count, Text::tr("%1 spine"), Text::tr("%1 spines"));
    }
    return Text::count(count, Text::tr("%1 core"), Text::tr("%1 cores"));
}

Text role(Tier tier) {
    if (tier == hostTier) {
        return Text::tr("Host");
    }
    if (tier == leafTier) {
        return Text::tr("Leaf");
    }
    return tier == spineTier ? Text::tr("Spine") : Text::tr("Core");
}

QString roleId(Tier tier) {
    static const QStringList ids{"host", "leaf", "spine", "core"};
    return ids[std::min(tier, coreTier).value()];
}

Text upperGroup(Tier tier, int number, Plane plane, RailSet rails, const QString& network) {
    const Text several = tier == spineTier ? Text::tr("Spine group %1") : Text::tr("Core group %1");
    const Text one = tier == spineTier ? Text::tr("Spines") : Text::tr("Cores");
    return Text::join({number == 0 ? one : several.with(QString::number(number)),
                       tier > coreTier ? Text::tr("tier %1").with(tier.value()) : Text(),
                       plane.valid() ? Text::tr("plane %1").with(plane.value()) : Text(), describe(rails),
                       network},
                      ", ");
}

Text network(Purpose purpose) {
    switch (purpose) {
    case Purpose::Storage:
        return Text::tr("Storage");
    case Purpose::InBand:
        return Text::tr("In-band");
    case Purpose::OutOfBand:
        return Text::tr("Out-of-band");
    case Purpose::ScaleUp:
        return Text::tr("Scale-up");
    default:
        return Text::tr("Compute");
    }
}

Text network(const Network& network) {
    return network.carriesStorage ? Text::tr("Converged") : words::network(network.purpose);
}

Text ratio(double downPerUp) {
    return Text::tr("%1:1").with(std::round(downPerUp * 100) / 100);
}

Text place(const Design& design, const Device& device) {
    return Text::join(
        {design.rackName(device), device.rackU > 0 ? Text::tr("U%1").with(device.rackU) : Text()}, " ");
}

Text profile(const Design& design, const Device& device) {
    const bool planesMatter =
        device.isSwitch() && std::ranges::any_of(design.devices, [&](const Device& other) {
            return other.network == device.network && other.plane != device.plane;
        });
    return Text::join({role(device.tier), device.hardware().title(), describe(device.rails),
                       planesMatter ? Text::tr("plane %1").with(device.plane.value()) : Text(),
                       device.rack.valid() ? Text::tr("rack %1").with(place(design, device)) : Text()});
}

Text end(const Design& design, const LinkEnd& end) {
    return Text::join({design.devices[end.device].name, design.portName(end)}, " ");
}

Text withPortSpelled(const QString& deviceAndPort) {
    const QString port = deviceAndPort.section(' ', -1);
    const bool isBare = std::ranges::all_of(port, [](QChar letter) { return letter.isDigit(); });
    return isBare ? Text::tr("%1 port %2").with(deviceAndPort.section(' ', 0, -2), port)
                  : Text(deviceAndPort);
}

Text names(const Design& design, const std::vector<DeviceId>& devices, int most) {
    QStringList list;
    for (const DeviceId id : devices) {
        list << design.devices[id].name;
    }
    return Text::list(list, most);
}

} // namespace espalier::words
