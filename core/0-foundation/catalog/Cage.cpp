#include "catalog/Cage.h"

#include "base/Numbers.h"
#include "catalog/Catalog.h"

namespace espalier {
namespace {

QString connectorKey(const QString& connector) {
    const QString key = connector.toUpper().remove(' ').remove('-').remove('_');
    if (key.startsWith(u"QSFPDD")) {
        return "QSFPDD";
    }
    return key == u"OSFP800" || key == u"OSFP112" ? "OSFP" : key;
}

/// Each list runs from old to new. A cage accepts the plugs that come before it in its list.
bool takesOlderPlug(const QString& cage, const QString& plug) {
    static const std::array<QStringList, 2> lines{
        {{"QSFP+", "QSFP28", "QSFP56", "QSFP112", "QSFPDD"}, {"SFP+", "SFP28", "SFP56"}}};
    return std::ranges::any_of(lines, [&](const QStringList& line) {
        return line.contains(plug) && line.indexOf(plug) < line.indexOf(cage);
    });
}

/// A design embeds a copy of its hardware, which may predate the connector's entry in the catalog. The
/// built-in catalog then supplies the connector.
QString statedConnector(const Hardware& hardware, int bank) {
    if (!hardware.banks[bank].connector.isEmpty()) {
        return hardware.banks[bank].connector;
    }
    const auto& entries = Catalog::builtIn().entries();
    const auto current = std::ranges::find(entries, hardware.id, &Hardware::id);
    if (current == entries.end() || (*current)->name != hardware.name || bank >= countOf((*current)->banks) ||
        (*current)->banks[bank].purpose != hardware.banks[bank].purpose) {
        return {};
    }
    return (*current)->banks[bank].connector;
}

void applyDefaultCooling(Cage& cage) {
    if (cage.cooling == Cooling::Any && connectorKey(cage.connector) == u"OSFP") {
        cage.cooling = cage.isInSwitch ? Cooling::Finned : Cooling::Flat;
    }
}

} // namespace

Cage cageOf(const Equipment& equipment, const PortInfo& port) {
    const Hardware& hardware = equipment.hardware();
    const CageBank& bank = hardware.banks[port.bank];
    const bool belongsToNic = port.bank == 0 && equipment.setup().nic;
    Cage cage{.connector = statedConnector(hardware, port.bank),
              .cooling = bank.cooling,
              .maker = belongsToNic ? equipment.setup().nic->maker : hardware.maker,
              .protocol = port.protocol,
              .isInSwitch = hardware.kind == HardwareKind::Switch};
    const auto inCage = std::ranges::equal_range(equipment.ports(), port.id.cage, {},
                                                 [](const PortInfo& other) { return other.id.cage; });
    cage.ports = inCage.back().id.lane;
    const auto adapters = std::ranges::count(bank.adapters, port.id.cage, &Adapter::cage);
    cage.capacity = port.speed * cage.ports;
    for (const PortMode& mode : port.bank == 0 ? equipment.offeredModes() : bank.modes) {
        cage.capacity = std::max(cage.capacity, mode.speed * (adapters > 1 ? cage.ports : mode.ports));
    }
    applyDefaultCooling(cage);
    return cage;
}

Cage completedBy(Cage cage, const Cage& far) {
    // A fiber socket says nothing of the cage at the fiber's other end.
    if (cage.connector.isEmpty() && !connectorKey(far.connector).startsWith(u"MPO")) {
        cage.connector = far.connector;
        applyDefaultCooling(cage);
    }
    if (cage.maker.isEmpty()) {
        cage.maker = far.maker;
    }
    if (cage.protocol == Protocol::Unknown) {
        cage.protocol = far.protocol;
    }
    return cage;
}

PlugFit fitOf(const Cage& cage, const QStringList& connectors, Cooling cooling) {
    if (cooling != Cooling::Any && cage.cooling != Cooling::Any && cooling != cage.cooling) {
        return PlugFit::None;
    }
    const QString key = connectorKey(cage.connector);
    PlugFit fit = PlugFit::None;
    for (const QString& connector : connectors) {
        const QString plug = connectorKey(connector);
        if (plug == key && !key.isEmpty()) {
            return PlugFit::Exact;
        }
        if (takesOlderPlug(key, plug)) {
            fit = PlugFit::Older;
        }
    }
    return fit;
}

QString plugNameOf(const Cage& cage) {
    return cage.cooling == Cooling::Flat ? cage.connector + " flat" : cage.connector;
}

} // namespace espalier
