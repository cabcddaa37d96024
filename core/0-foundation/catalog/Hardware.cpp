#include "catalog/Hardware.h"

#include "base/Language.h"
#include "base/Numbers.h"

namespace espalier {
namespace {

Text patternOf(FigureKind kind) {
    switch (kind) {
    case FigureKind::Height:
        return Text::tr("Height: %1 U");
    case FigureKind::TypicalPower:
        return Text::tr("Typical power: %1 W");
    case FigureKind::MaxPower:
        return Text::tr("Maximum power: %1 W");
    case FigureKind::Weight:
        return Text::tr("Weight: %1 kg");
    case FigureKind::BusbarWeight:
        return Text::tr("Weight on a busbar: %1 kg");
    case FigureKind::RackHeight:
        return Text::tr("Rack height: %1 U");
    case FigureKind::RackPower:
        return Text::tr("Rack power: %1 W");
    case FigureKind::RackWeight:
        return Text::tr("Rack weight: %1 kg");
    case FigureKind::RackManagementPorts:
        return Text::tr("Out-of-band ports a rack: %1");
    case FigureKind::GpuMemory:
        return Text::tr("Memory a GPU: %1 GB");
    case FigureKind::UsableGpuMemory:
        return Text::tr("Usable memory a GPU: %1 GB");
    case FigureKind::Fp16:
        return Text::tr("Dense FP16 a GPU: %1 PFLOPS");
    case FigureKind::Fp4:
        return Text::tr("Dense FP4 a GPU: %1 PFLOPS");
    case FigureKind::ScaleUpBandwidth:
        return Text::tr("Scale-up bandwidth, one way: %1 GB/s");
    case FigureKind::ScaleUpLatency:
        return Text::tr("Scale-up latency: %1 µs");
    case FigureKind::DomainRacks:
        return Text::tr("Racks of the whole domain: %1");
    case FigureKind::DomainPower:
        return Text::tr("Power of the whole domain: %1 W");
    case FigureKind::Reach:
        return Text::tr("Reach: %1 m");
    case FigureKind::TwinEndPower:
        return Text::tr("Power at a twin-port end: %1 W");
    case FigureKind::SingleEndPower:
        return Text::tr("Power at a single-port end: %1 W");
    case FigureKind::MostPorts:
        return Text::tr("Most ports in any breakout: %1");
    case FigureKind::ReadThroughput:
        return Text::tr("Read throughput: %1 GB/s");
    case FigureKind::LegPower:
        return Text::tr("Power on a splitter's leg: %1 W");
    }
    return {};
}

Text withProvenance(const Text& fact, Provenance provenance) {
    return Text::tr("%1 (%2)").with(fact, describe(provenance));
}

Text describeBank(const Hardware& hardware, const CageBank& bank) {
    std::vector<Text> modes;
    for (const PortMode& mode : bank.modes) {
        modes.push_back(describe(mode));
    }
    const Text choices = Text::join(modes, " | ");
    if (hardware.kind == HardwareKind::Nic) {
        return withProvenance(choices, bank.provenance);
    }
    const Text cages =
        Text::tr("%1 × %2").with(bank.cages, bank.connector.isEmpty() ? Text::tr("cage") : bank.connector);
    const Text use = bank.purpose == Purpose::Fabric ? Text() : purposeNames(bank.purpose);
    const Text adapters =
        bank.nic.isEmpty() ? Text() : Text::tr("%1 × %2").with(countOf(bank.adapters), bank.nic);
    const Text names = Text::tr("port names %1").with(describe(bank.namesProvenance));
    return Text::join(
        {withProvenance(Text::join({cages, use, adapters, choices}, ", "), bank.provenance), names}, "; ");
}

Text describeMedium(const Medium& medium) {
    return Text::join({medium.cable, medium.splitter, mediaNames(medium.family),
                       medium.form == CableForm::Fiber ? Text::tr("standard %1").with(medium.standard)
                                                       : Text(medium.connectors.join(", ")),
                       Text::tr("%1 to %2").with(describe(medium.leastSpeed), describe(medium.mostSpeed))});
}

Text describeModule(const Module& module) {
    return Text::join({module.part, module.connectors.join(", "),
                       module.cooling == Cooling::Any ? QString() : coolingNames(module.cooling),
                       Text::tr("%1 × %2").with(module.sockets, describe(module.socketSpeed)),
                       Text::tr("standard %1").with(module.standards.join(", "))});
}

} // namespace

Text describe(Provenance provenance) {
    if (provenance == Provenance::Published) {
        return Text::tr("published");
    }
    return provenance == Provenance::Reported ? Text::tr("reported") : Text::tr("assumed");
}

Text labelOf(FigureKind kind) {
    return patternOf(kind).with(QString("…"));
}

Text describe(FigureKind kind, const Figure& figure) {
    return withProvenance(patternOf(kind).with(figure.value), figure.provenance);
}

QString Hardware::title() const {
    if (id.startsWith(u"generic-") && name.endsWith(u"-port switch")) {
        return Text::tr("%1-port switch").with(name.section('-', 0, 0)).str();
    }
    return translatedName(Vocabulary::Hardware, name);
}

double Hardware::figure(FigureKind which) const {
    const auto found = figures.find(which);
    return found == figures.end() ? 0 : found->second.value;
}

int Hardware::rails() const {
    return gpus > 0 && banks.front().purpose == Purpose::Compute ? countOf(banks.front().adapters) : 0;
}

bool Hardware::connects(Gpu gpu, Rail rail) const {
    if (!rail.valid()) {
        return false;
    }
    if (rails() >= gpus) {
        return rail.value() % gpus == gpu.value();
    }
    return gpu.value() * rails() / gpus == rail.value();
}

Gpu Hardware::firstGpuOn(Rail rail) const {
    for (int gpu = 0; gpu < gpus; ++gpu) {
        if (connects(Gpu(gpu), rail)) {
            return Gpu(gpu);
        }
    }
    return {};
}

int Hardware::heightU() const {
    return std::max(1, static_cast<int>(figure(FigureKind::Height)));
}

Watts Hardware::power() const {
    if (isRackScale()) {
        return Watts(figure(FigureKind::RackPower) / countOf(traySlots));
    }
    const double typical = figure(FigureKind::TypicalPower);
    return Watts(typical > 0 ? typical : figure(FigureKind::MaxPower));
}

std::vector<Text> factsOf(const Hardware& hardware) {
    std::vector<Text> facts;
    if (hardware.gpus > 0) {
        facts.push_back(Text::tr("GPUs: %1").with(hardware.gpus));
    }
    if (hardware.kind == HardwareKind::Medium) {
        facts.push_back(describeMedium(hardware.medium));
    } else if (hardware.kind == HardwareKind::Module) {
        facts.push_back(describeModule(hardware.module));
    }
    for (const CageBank& bank : hardware.banks) {
        facts.push_back(describeBank(hardware, bank));
    }
    for (const auto& [kind, figure] : hardware.figures) {
        facts.push_back(describe(kind, figure));
    }
    if (!hardware.stockMetres.empty()) {
        facts.push_back(
            Text::tr("Stock lengths: %1 m")
                .with(Text::join({hardware.stockMetres.begin(), hardware.stockMetres.end()}, ", ")));
    }
    if (!hardware.note.isEmpty()) {
        facts.emplace_back(hardware.note);
    }
    return facts;
}

Kilograms Hardware::weight() const {
    return Kilograms(isRackScale() ? figure(FigureKind::RackWeight) / countOf(traySlots)
                                   : figure(FigureKind::Weight));
}

} // namespace espalier
