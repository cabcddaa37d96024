#include "physical/Segments.h"

#include "model/Words.h"

namespace espalier {
namespace {

Segment::End segmentEndAt(const Design& design, const LinkEnd& end) {
    const Device& device = design.devices[end.device];
    return {device.name, design.portName(end), words::place(design, device).str()};
}

Segment::End segmentEndAt(const Design& design, const Structure& structure, PanelPort port) {
    const Panel& panel = structure[port.panel];
    return {panel.name, QString::number(port.port), placeOfPanel(design, panel)};
}

/// A coupled cable comes into the box, and the main one leaves it.
Segment::End boxEndOf(const Design& design, const Structure& structure, const Cable& cable) {
    const ShuffleBox& box = structure[cable.box];
    return {box.name, (cable.role == Cable::Role::Coupled ? "in" : "out") + QString::number(cable.boxPort),
            placeOfPanel(design, structure[box.first.panel])};
}

} // namespace

QString placeOfPanel(const Design& design, const Panel& panel) {
    return Text::join({design.racks[panel.rack].name, panel.u > 0 ? Text::tr("U%1").with(panel.u) : Text()},
                      " ")
        .str();
}

std::vector<Segment> segmentsOf(const Design& design, const Cables& cables, LinkId link, const Cable& cable) {
    const Structure& structure = cables.structure;
    Segment::End from = segmentEndAt(design, design.links[link].a);
    Segment::End to = segmentEndAt(design, design.links[link].b);
    if (const Cable* second = cables.secondOf(link);
        second != nullptr && second->role == Cable::Role::Coupled) {
        const Segment::End coupler{Text::tr("coupler").str(), design.labelOf(design.links[link]), from.place};
        Segment::End& joint = cable.role == Cable::Role::Coupled ? to : from;
        joint = cable.box.valid() ? boxEndOf(design, structure, cable) : coupler;
    }
    const QString name = nameOf(design, cable);
    if (!cable.channel.valid()) {
        return {{Segment::Kind::Cable, name, cable.part->number, typeTextOf(*cable.part), cable.part->length,
                 from, to}};
    }
    const Channel& channel = structure[cable.channel];
    const Trunk& trunk = structure[channel.trunk];
    const Segment::End nearPanel = segmentEndAt(design, structure, structure.portOf(channel, Side::A));
    const Segment::End farPanel = segmentEndAt(design, structure, structure.portOf(channel, Side::B));
    const auto& [nearCord, farCord] = channel.cords;
    return {{Segment::Kind::Cord, name + "/a", nearCord->number, typeTextOf(*nearCord), nearCord->length,
             from, nearPanel},
            {Segment::Kind::Trunk, trunk.name + '/' + QString::number(channel.connector + 1), trunk.part,
             shortTextOf({.family = cable.part->family, .length = trunk.length}), trunk.length, nearPanel,
             farPanel},
            {Segment::Kind::Cord, name + "/b", farCord->number, typeTextOf(*farCord), farCord->length,
             farPanel, to}};
}

std::vector<Segment> segmentsOf(const Design& design, const Cables& cables, LinkId link) {
    std::vector<Segment> segments = segmentsOf(design, cables, link, cables.mainOf(link));
    if (const Cable* second = cables.secondOf(link)) {
        const std::vector<Segment> more = segmentsOf(design, cables, link, *second);
        segments.insert(second->role == Cable::Role::Coupled ? segments.begin() : segments.end(),
                        more.begin(), more.end());
    }
    return segments;
}

QString wayOf(const Cables& cables, LinkId link) {
    const Structure& structure = cables.structure;
    if (structure.panels.empty()) {
        return {};
    }
    QStringList stops;
    if (const Cable& main = cables.mainOf(link); main.box.valid()) {
        stops << structure[main.box].name;
    }
    for (const CableId id : cables[link].cables) {
        if (id.valid() && cables[id].channel.valid()) {
            const Channel& channel = structure[cables[id].channel];
            stops << structure.nameOf(structure.portOf(channel, Side::A))
                  << structure.nameOf(structure.portOf(channel, Side::B));
        }
    }
    return stops.join(" > ");
}

QString typeTextAt(const Cables& cables, LinkId link, Side side) {
    const Structure& structure = cables.structure;
    const Cable& main = cables.mainOf(link);
    if (const Cable* second = cables.secondOf(link);
        main.box.valid() && second != nullptr && side == Side::A) {
        return Text::tr("%1 via %2")
            .with(typeTextOf(*second->part),
                  structure[main.box].name + ":in" + QString::number(second->boxPort))
            .str();
    }
    QStringList ports;
    for (const CableId id : cables[link].cables) {
        if (id.valid() && cables[id].channel.valid()) {
            ports << structure.nameOf(structure.portOf(structure[cables[id].channel], side));
        }
    }
    if (ports.isEmpty() && main.box.valid()) {
        ports << structure[main.box].name + ":out" + QString::number(main.boxPort);
    }
    if (ports.isEmpty()) {
        return typeTextOf(cables, link);
    }
    return Text::tr("%1 via %2").with(typeTextOf(cables.partAt(main, side)), ports.join(" + ")).str();
}

std::optional<ChannelLoss> lossOf(const Design& design, const Cables& cables, LinkId link) {
    // The multimode budgets are published. The single-mode budget and both losses per km are assumed.
    constexpr double multimodeBudget = 1.9;
    constexpr double multimodeConnections = 1.5;
    constexpr double singleModeBudget = 3;
    constexpr double multimodePerKm = 3;
    constexpr double singleModePerKm = 0.5;
    const Cable& main = cables.mainOf(link);
    if (!main.channel.valid() && !main.box.valid()) {
        return std::nullopt;
    }
    ChannelLoss loss{.matedPairs = main.channel.valid() ? 2 : 0,
                     .length = cables.lengthOf(main),
                     .reach = Metres(main.part->medium->figure(FigureKind::Reach))};
    if (const Cable* second = cables.secondOf(link);
        second != nullptr && second->role == Cable::Role::Coupled) {
        loss.matedPairs += main.box.valid() ? 2 : 1;
        loss.length += second->part->length;
    }
    const bool isMultimode = main.part->family == Media::Multimode;
    loss.inConnections = loss.matedPairs * design.site.pairLoss;
    loss.total =
        loss.inConnections + loss.length.value() / 1000 * (isMultimode ? multimodePerKm : singleModePerKm);
    loss.budget = isMultimode ? multimodeBudget : singleModeBudget;
    loss.budgetForConnections = isMultimode ? multimodeConnections : singleModeBudget;
    return loss;
}

} // namespace espalier
