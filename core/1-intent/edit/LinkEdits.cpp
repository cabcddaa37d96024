#include "edit/LinkEdits.h"

#include "base/Numbers.h"
#include "wiring/Patchboard.h"

namespace espalier {
namespace {

NetworkId networkBetween(const Design& design, const Device& one, const Device& other, NetworkId inView) {
    if (one.id == other.id) {
        throw Error(Text::tr("A link cannot join %1 to itself.").with(one.name));
    }
    if (!one.isSwitch() && !other.isSwitch()) {
        return inView.valid() ? inView : design.mainNetwork();
    }
    if (!one.isSwitch() || !other.isSwitch() || one.network == other.network) {
        return one.isSwitch() ? one.network : other.network;
    }
    const NetworkId management = design.networkFor(Purpose::OutOfBand);
    if (one.network != management && other.network != management) {
        throw Error(
            Text::tr("%1 is in the %2 network and %3 in the %4 network, and networks are never joined.")
                .with(one.name, design.networks[one.network].name(), other.name,
                      design.networks[other.network].name()));
    }
    return management;
}

Port choosePort(const Patchboard& board, NetworkId network, const Device& device, const Device& peer) {
    if (device.network == network) {
        if (const Port port = board.peerPort(device.id);
            port.assigned() && peer.tierIn(network) == device.tier) {
            return port;
        }
        return board.freePort(device.id,
                              peer.tierIn(network) > device.tier ? Direction::Up : Direction::Down);
    }
    const Network& fabric = board.design().networks[network];
    const std::vector<PortInfo>& ports = device.equipment->ports();
    Port any;
    for (int index = 0; index < countOf(ports); ++index) {
        if (!fabric.serves(ports[index].purpose) || board.isTaken(device.id, index)) {
            continue;
        }
        if (peer.serves(ports[index])) {
            return ports[index].id;
        }
        if (!any.assigned()) {
            any = ports[index].id;
        }
    }
    if (!any.assigned()) {
        throw Error(Text::tr("%1 has no free %2 port. Move or delete one of its links.")
                        .with(device.name, fabric.name()));
    }
    return any;
}

} // namespace

Design addLink(Design design, LinkEnd from, LinkEnd to, NetworkId network) {
    const Device one = design.devices[from.device];
    const Device other = design.devices[to.device];
    Link link{.network = networkBetween(design, one, other, network), .a = from, .b = to};
    Patchboard board(design);
    if (!from.port.assigned()) {
        link.a.port = choosePort(board, link.network, one, other);
    }
    if (!to.port.assigned()) {
        link.b.port = choosePort(board, link.network, other, one);
    }
    design.orient(link);
    design.links.edit(board.connect(link.network, link.a, link.b)).handMade = true;
    return design;
}

Design moveLinkEnd(Design design, LinkId link, Side side, LinkEnd to) {
    Link moved = design.links[link];
    const Device staying = design.devices[endOf(moved, side == Side::A ? Side::B : Side::A).device];
    const Device target = design.devices[to.device];
    if (networkBetween(design, staying, target, moved.network) != moved.network) {
        throw Error(Text::tr("%1 belongs to the %2 network, and %3 does not.")
                        .with(design.labelOf(moved), design.networks[moved.network].name(), target.name));
    }
    if (!to.port.assigned()) {
        to.port = choosePort(Patchboard(design), moved.network, target, staying);
    }
    endOf(moved, side) = to;
    moved.handMade = true;
    design.orient(moved);
    design.links.edit(link) = moved;
    return design;
}

Design swapUpperEnds(Design design, LinkId first, LinkId second) {
    Link one = design.links[first];
    Link other = design.links[second];
    if (one.network != other.network || one.a.device == other.b.device || other.a.device == one.b.device) {
        throw Error(Text::tr("%1 and %2 cannot trade ends: they are in different networks, or one would join "
                             "a device to itself.")
                        .with(design.labelOf(one), design.labelOf(other)));
    }
    std::swap(one.b, other.b);
    for (Link link : {one, other}) {
        link.handMade = true;
        design.orient(link);
        design.links.edit(link.id) = link;
    }
    return design;
}

Design removeLinks(Design design, const std::vector<LinkId>& links) {
    for (const LinkId id : links) {
        design.links.remove(id);
    }
    return design;
}

Design lockLinks(Design design, const std::vector<LinkId>& links, bool locked) {
    for (const LinkId id : links) {
        design.links.edit(id).locked = locked;
    }
    return design;
}

} // namespace espalier
