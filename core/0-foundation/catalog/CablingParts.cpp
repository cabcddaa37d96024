#include "catalog/CablingParts.h"

#include "base/Numbers.h"

#include <Qt>

namespace espalier {
namespace {

/// Eight lanes of 100G.
constexpr Gbps twinCageSpeed(800);

void addListedModules(std::vector<ModulePart>& modules, const MediumPart& owner) {
    const Medium& medium = owner.medium();
    const auto add = [&](const QString& part, int sockets, Cooling cooling, const Text& description) {
        if (part.isEmpty() || medium.form != CableForm::Fiber) {
            return;
        }
        const FigureKind power = sockets == 1 ? FigureKind::SingleEndPower : FigureKind::TwinEndPower;
        modules.push_back({.module = {.part = part,
                                      .standards = {medium.standard},
                                      .connectors = medium.connectors,
                                      .cooling = cooling,
                                      .sockets = sockets,
                                      .socketSpeed = medium.mostSpeed,
                                      .protocol = medium.protocol,
                                      .forMaker = medium.forMaker},
                           .description = description.with(owner.entry->name),
                           .power = Watts(owner.entry->figure(power)),
                           .source = owner.source});
    };
    // A single-port OSFP module is flat, so it never goes in a switch.
    add(medium.single, 1, Cooling::Flat, Text::tr("Single-port transceiver: %1"));
    add(medium.finnedTwin, 2, Cooling::Finned, Text::tr("Twin-port transceiver, finned, for switches: %1"));
    add(medium.flatTwin, 2, Cooling::Flat, Text::tr("Twin-port transceiver, flat, for nodes: %1"));
}

Text describeGeneric(const Module& module) {
    return Text::join({Text::tr("Transceiver of any maker, by its standard"),
                       Text::count(module.sockets, Text::tr("%1 fiber socket"), Text::tr("%1 fiber sockets")),
                       module.cooling == Cooling::Finned ? Text::tr("finned top") : Text(),
                       module.cooling == Cooling::Flat ? Text::tr("flat top") : Text()},
                      ", ");
}

ModulePart modulePartOf(const Hardware& entry, PartSource source, const std::vector<MediumPart>& media) {
    ModulePart part{.id = entry.id,
                    .module = entry.module,
                    .description =
                        source == PartSource::Generic ? describeGeneric(entry.module) : Text(entry.name),
                    .power = entry.power(),
                    .legPower = Watts(entry.figure(FigureKind::LegPower)),
                    .source = source};
    for (const MediumPart& medium : media) {
        if (entry.module.standards.contains(medium.entry->id, Qt::CaseInsensitive)) {
            part.module.standards << medium.medium().standard;
        }
    }
    return part;
}

bool isOnAnyCage(const Catalog& catalog, const QStringList& connectors) {
    return std::ranges::any_of(catalog.entries(), [&](const HardwarePtr& entry) {
        return std::ranges::any_of(entry->banks, [&](const CageBank& bank) {
            return fitOf(Cage{.connector = bank.connector}, connectors, Cooling::Any) != PlugFit::None;
        });
    });
}

Text noCageFor(const QStringList& connectors) {
    if (connectors.isEmpty()) {
        return Text::tr("it lists no connector");
    }
    return Text::tr("no cage in the catalog is %1").with(connectors.join(", "));
}

/// Why the part can never be chosen; empty if it can be.
Text whyUseless(const Hardware& entry, const Catalog& catalog, const CablingParts& parts) {
    if (entry.kind == HardwareKind::Module) {
        const Module& module = std::ranges::find(parts.modules, entry.id, &ModulePart::id)->module;
        if (!isOnAnyCage(catalog, module.connectors)) {
            return noCageFor(module.connectors);
        }
        const auto isItsMedium = [&](const MediumPart& part) { return carries(part.medium(), module); };
        if (std::ranges::none_of(parts.media, isItsMedium)) {
            return Text::tr("no medium has the standard \"%1\"").with(module.standards.join(", "));
        }
        return {};
    }
    const Medium& medium = entry.medium;
    if (std::ranges::count(parts.media, &entry, [](const MediumPart& part) { return part.entry.get(); }) ==
        0) {
        return Text::tr("only the first %1 media of your own are used").with(CablingParts::mostOwnMedia);
    }
    if (!medium.mostSpeed.known() || medium.leastSpeed > medium.mostSpeed) {
        return Text::tr("no speed lies between its least_gbps and most_gbps");
    }
    if (entry.figure(FigureKind::Reach) <= 0) {
        return Text::tr("it has no reach_m");
    }
    if (medium.form != CableForm::Fiber) {
        if (!isOnAnyCage(catalog, medium.connectors)) {
            return noCageFor(medium.connectors);
        }
        return isOnAnyCage(catalog, medium.legConnectors) ? Text() : noCageFor(medium.legConnectors);
    }
    const bool hasModule = std::ranges::any_of(parts.modules, [&](const ModulePart& part) {
        return carries(medium, part.module) && isOnAnyCage(catalog, part.module.connectors);
    });
    return hasModule ? Text() : Text::tr("no module of its standard fits a cage in the catalog");
}

} // namespace

CablingParts::CablingParts(const std::vector<HardwarePtr>& own) {
    std::vector<std::pair<HardwarePtr, PartSource>> entries;
    for (const HardwarePtr& entry : Catalog::builtIn().entries()) {
        if (entry->isCablingPart()) {
            entries.emplace_back(entry, entry->maker.isEmpty() ? PartSource::Generic : PartSource::Maker);
        }
    }
    int ownMedia = 0;
    for (const HardwarePtr& entry : own) {
        if (entry->kind == HardwareKind::Medium && ++ownMedia > mostOwnMedia) {
            continue;
        }
        const auto namesake =
            std::ranges::find(entries, entry->id, [](const auto& known) { return known.first->id; });
        if (namesake == entries.end()) {
            entries.emplace_back(entry, PartSource::User);
        } else {
            namesake->first = entry;
        }
    }
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.second; });
    for (const auto& [entry, source] : entries) {
        if (entry->kind == HardwareKind::Medium) {
            media.push_back({entry, source, Metres(entry->figure(FigureKind::Reach))});
            addListedModules(modules, media.back());
        }
    }
    for (const auto& [entry, source] : entries) {
        if (entry->kind == HardwareKind::Module) {
            modules.push_back(modulePartOf(*entry, source, media));
        }
    }
    std::ranges::stable_sort(
        modules, {}, [](const ModulePart& part) { return std::pair(part.source, part.module.sockets); });
}

SocketLayout socketLayoutOf(const Module& module, int portsInCage, Gbps speed) {
    return {divideUp(portsInCage, module.sockets), speed > module.socketSpeed ? 2 : 1};
}

PlugFit fitOf(const Cage& cage, const Module& module, Gbps speed) {
    const SocketLayout seating = socketLayoutOf(module, cage.ports, speed);
    const Gbps capacity = module.socketSpeed * module.sockets;
    if (speed * seating.portsPerSocket > module.socketSpeed * seating.socketsPerPort ||
        speed * cage.ports > capacity) {
        return PlugFit::None;
    }
    // An InfiniBand port has four lanes, which is one socket.
    if (seating.socketsPerPort > 1 && cage.protocol == Protocol::InfiniBand) {
        return PlugFit::None;
    }
    // The ports of a split cage are spread over all its lanes, even where they run slowly.
    if (cage.ports > 1 && capacity < std::min(cage.capacity, twinCageSpeed)) {
        return PlugFit::None;
    }
    const bool isForOthers =
        !module.forMaker.isEmpty() && module.forMaker.compare(cage.maker, Qt::CaseInsensitive) != 0;
    if (isForOthers || std::max(cage.capacity, speed) < module.leastCageSpeed ||
        !compatible(module.protocol, cage.protocol)) {
        return PlugFit::None;
    }
    return fitOf(cage, module.connectors, module.cooling);
}

bool carries(const Medium& medium, const Module& module) {
    return medium.form == CableForm::Fiber && module.standards.contains(medium.standard, Qt::CaseInsensitive);
}

Watts opticsAllowanceOf(const Equipment& equipment) {
    static const CablingParts parts;
    Watts total;
    Watts cagePower;
    const PortInfo* previous = nullptr;
    for (const PortInfo& port : equipment.ports()) {
        if (previous != nullptr && previous->id.cage == port.id.cage) {
            continue;
        }
        if (previous == nullptr || previous->bank != port.bank || previous->speed != port.speed) {
            Cage cage = cageOf(equipment, port);
            // An unstated connector will be taken to be like the one that it meets.
            cage = completedBy(cage, {.connector = port.speed > Gbps(1) ? "OSFP" : "", .maker = "NVIDIA"});
            cagePower = {};
            for (const ModulePart& part : parts.modules) {
                const bool suits =
                    part.module.socketSpeed * part.module.sockets <= std::max(cage.capacity, twinCageSpeed);
                if (suits && fitOf(cage, part.module, port.speed) != PlugFit::None) {
                    cagePower = std::max(cagePower, part.power);
                }
            }
            for (const MediumPart& part : parts.media) {
                const Medium& medium = part.medium();
                if (medium.form == CableForm::Direct && port.speed * cage.ports <= medium.mostSpeed &&
                    fitOf(cage, medium.connectors, medium.cooling) != PlugFit::None) {
                    cagePower = std::max(cagePower, Watts(part.entry->figure(FigureKind::SingleEndPower)));
                }
            }
        }
        total += cagePower;
        previous = &port;
    }
    return total;
}

std::vector<HardwarePtr> ownPartsOf(const Catalog& catalog) {
    std::vector<HardwarePtr> own;
    for (const HardwarePtr& entry : catalog.entries()) {
        if (!entry->isCablingPart()) {
            continue;
        }
        const HardwarePtr builtIn = Catalog::builtIn().find(entry->id);
        if (!builtIn || builtIn->json != entry->json) {
            own.push_back(entry);
        }
    }
    return own;
}

std::vector<Text> uselessPartsOf(const Catalog& catalog) {
    const std::vector<HardwarePtr> own = ownPartsOf(catalog);
    const CablingParts parts(own);
    std::vector<Text> messages;
    for (const HardwarePtr& entry : own) {
        if (const Text cause = whyUseless(*entry, catalog, parts); !cause.empty()) {
            messages.push_back(Text::tr("The %1 \"%2\" fits nothing: %3.")
                                   .with(hardwareKindNames(entry->kind), entry->id, cause));
        }
    }
    return messages;
}

} // namespace espalier
