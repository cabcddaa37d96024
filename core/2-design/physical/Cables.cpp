#include "physical/Cables.h"

#include "physical/Segments.h"
#include "physical/cabling/CableCutter.h"
#include "physical/cabling/CablingDraft.h"
#include "physical/cabling/Lengths.h"
#include "physical/cabling/MediaChooser.h"
#include "physical/cabling/PhaseCables.h"
#include "physical/cabling/Trunking.h"

#include <cmath>

namespace espalier {

Cables cablesOf(const Design& design) {
    if (design.whole) {
        return cablesBuiltIn(design, *design.whole, cablesOf(*design.whole));
    }
    CablingDraft draft(design);
    chooseMedia(draft);
    cutCables(draft);
    if (design.site.isStructured) {
        findShuffleBoxes(draft);
    }
    chooseLengths(draft);
    if (design.site.isStructured) {
        layTrunks(draft);
    }
    return std::move(draft.cables);
}

Metres Cables::totalLength() const {
    Metres total;
    for (const Cable& cable : all) {
        if (cable.first.valid()) {
            total += cable.channel.valid() ? partAt(cable, Side::A).length + partAt(cable, Side::B).length
                                           : cable.part->length;
        }
    }
    for (const Trunk& trunk : structure.trunks) {
        if (trunk.isBuilt()) {
            total += trunk.length;
        }
    }
    return total;
}

Metres Cables::lengthOfChannels() const {
    Metres total;
    for (const Cable& cable : all) {
        if (cable.first.valid()) {
            total += lengthOf(cable);
        }
    }
    return total;
}

QString Cables::moduleNumberAt(LinkId link, Side side) const {
    const ModulePart* part = moduleAt(link, side);
    return part != nullptr ? part->module.part : QString();
}

std::vector<LinkId> Cables::linksOn(const Cable& cable) const {
    std::vector<LinkId> carried;
    for (LinkId link = cable.first; link.valid(); link = links[link].next.at(cable.slot())) {
        carried.push_back(link);
    }
    return carried;
}

Watts Cables::powerAt(LinkId link, Side side) const {
    const Cable& cable = mainOf(link);
    const bool isLeg = cable.part->legs > 1 && cable.head != side && secondOf(link) == nullptr;
    if (const ModulePart* module = moduleAt(link, side)) {
        return isLeg && module->legPower.known() ? module->legPower : module->power;
    }
    const Hardware* medium = cable.part->medium;
    if (medium == nullptr) {
        return {};
    }
    const bool isSingle = isLeg || medium->medium.form == CableForm::Direct;
    return Watts(medium->figure(isSingle ? FigureKind::SingleEndPower : FigureKind::TwinEndPower));
}

QString nameOf(const Design& design, const Cable& cable) {
    QString label = design.labelOf(design.links[cable.first]);
    if (cable.role == Cable::Role::Main) {
        return label;
    }
    return label + (cable.role == Cable::Role::SecondFiber ? ".2" : ".a");
}

QString abbreviationOf(const CablePart& part) {
    // Both are active copper, but an AEC has retimers and reaches further than an ACC.
    return part.family == Media::ActiveCopper && part.base.contains(u"AEC") ? "AEC"
                                                                            : abbreviationOf(part.family);
}

QString shortTextOf(const CablePart& part) {
    const QString length = part.length.known() ? QString::number(part.length.value()) + " m" : QString();
    return (abbreviationOf(part) + ' ' + length).trimmed();
}

QString typeTextOf(const CablePart& part) {
    QString text = shortTextOf(part);
    // "Cat 6 m" would read as a category.
    if (part.family == Media::TwistedPair && part.medium != nullptr && part.length.known()) {
        return part.base + ',' + text.mid(abbreviationOf(part).size());
    }
    if (part.legs > 1) {
        text.insert(abbreviationOf(part).size(), " 1:" + QString::number(part.legs));
    }
    return text;
}

QString typeTextOf(const Cables& cables, LinkId link) {
    const Cable& main = cables.mainOf(link);
    QString text = typeTextOf(cables.partAt(main, Side::A));
    if (main.channel.valid()) {
        text = Text::tr("%1 + trunk + %2").with(text, typeTextOf(cables.partAt(main, Side::B))).str();
    }
    const Cable* second = cables.secondOf(link);
    return second != nullptr && second->role == Cable::Role::SecondFiber ? "2 × " + text : text;
}

std::vector<Text> describeCabling(const Design& design, const Cables& cables, LinkId link) {
    const LinkCabling& cabling = cables[link];
    const CablePart& part = cables.partOf(link);
    std::vector<Text> lines{
        Text::join({part.medium != nullptr ? part.medium->title() : Text::tr("No medium is known"),
                    describe(cables.lengthOf(cables.mainOf(link))),
                    cabling.route.known() ? Text::tr("route %1").with(describe(cabling.route)) : Text()})};
    const std::optional<ChannelLoss> loss = lossOf(design, cables, link);
    if (loss) {
        for (const Segment& segment : segmentsOf(design, cables, link)) {
            lines.push_back(Text::tr("%1: %2, to %3 %4")
                                .with(segment.label, segment.part, segment.to.thing, segment.to.port));
        }
        lines.push_back(
            Text::tr("Loss: about %1 of %2 dB").with(std::round(loss->total * 100) / 100, loss->budget));
    }
    for (const CableId id : cabling.cables) {
        if (!id.valid() || part.medium == nullptr || loss) {
            continue;
        }
        QStringList others;
        for (const LinkId other : cables.linksOn(cables[id])) {
            if (other != link) {
                others << design.labelOf(design.links[other]);
            }
        }
        lines.push_back(
            Text::join({cables[id].part->number,
                        others.isEmpty() ? Text() : Text::tr("shared with %1").with(Text::list(others)),
                        cables[id].origin == Cable::Origin::Kept ? Text::tr("installed") : Text(),
                        cables[id].origin == Cable::Origin::Reused
                            ? Text::tr("the freed cable %1").with(cables[id].installed->name)
                            : Text()}));
    }
    for (const Side side : {Side::A, Side::B}) {
        if (const QString module = cables.moduleNumberAt(link, side); !module.isEmpty()) {
            lines.push_back(Text::tr("%1 in %2")
                                .with(module, design.devices[endOf(design.links[link], side).device].name));
        }
    }
    if (cabling.isConnectorAssumed) {
        lines.push_back(
            Text::tr("One cage's connector is not stated, and is assumed to be like the other's."));
    }
    return lines;
}

} // namespace espalier
