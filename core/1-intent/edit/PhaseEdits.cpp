#include "edit/PhaseEdits.h"

#include "base/Numbers.h"
#include "base/Settings.h"
#include "edit/DeviceEdits.h"
#include "model/BuildPhases.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <Qt>

namespace espalier {

Design setPhase(Design design, const std::vector<GroupId>& blocks, const QString& number) {
    const PhaseNumber phase(
        Settings{{"phase", number}}.checked({{.id = "phase", .most = limits::phases}}).integer("phase"));
    for (const GroupId id : blocks) {
        if (!design.groups[id].isUnit()) {
            throw Error(
                Text::tr("%1 is no block. Spines and cores are built with the first block that they serve.")
                    .with(design.groups[id].name));
        }
        design.groups.edit(id).phase = phase;
    }
    return design;
}

Design dividedIntoPhases(Design design, const QString& sizes) {
    static const QRegularExpression separators(R"([,;+\s]+)");
    const std::vector<GroupId> units = design.units();
    design = setPhase(design, design.blocks(), "1");
    int taken = 0;
    int phase = 1;
    for (const QString& word : sizes.split(separators, Qt::SkipEmptyParts)) {
        const int size = word.toInt();
        if (size < 1) {
            throw Error(
                Text::tr("\"%1\" is no number of SUs. Write them phase by phase, like 4,4.").with(word));
        }
        if (size > countOf(units) - taken) {
            throw Error(Text::tr("The phases take %1, and the design has %2.")
                            .with(words::units(qint64{taken} + size), countOf(units)));
        }
        taken += size;
        design = setPhase(std::move(design), {units.begin() + taken, units.end()}, QString::number(++phase));
    }
    return design;
}

Design asBuiltAfter(const Design& design, PhaseNumber phase) {
    const IdVector<DeviceId, PhaseNumber> phases = phasesOfDevices(design);
    Devices later;
    for (const Device& device : design.devices) {
        if (phases[device.id] > phase) {
            later.push_back(device.id);
        }
    }
    if (later.empty()) {
        return design;
    }
    Design built = design;
    for (const Rack& rack : design.racks) {
        built.racks.edit(rack.id).isKeptEmpty = true;
    }
    for (const Link& link : design.links) {
        if (link.locked) {
            built.links.edit(link.id).locked = false;
        }
    }
    built = removeDevices(std::move(built), later);
    // The issued links belong to the whole design. Here they would show up as work to undo.
    built.issued = nullptr;
    built.revisions.clear();
    built.whole = std::make_shared<const Design>(design);
    return built;
}

} // namespace espalier
