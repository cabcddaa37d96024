#include "edit/HallEdits.h"

#include "base/Numbers.h"
#include "edit/Naming.h"
#include "model/FabricIndex.h"
#include "model/Words.h"
#include "physical/Bill.h"
#include "physical/Floor.h"
#include "physical/FloorPattern.h"
#include "physical/Prices.h"
#include "physical/RackAllocator.h"
#include "physical/placement/Placement.h"

namespace espalier {
namespace {

constexpr int rowsBetweenHalls = 2;

/// A rack that goes along with its hall has not moved, so what was issued follows too.
void shiftIssuedSpots(Design& design, const std::function<FloorSpot(FloorSpot)>& shifted) {
    const auto shift = [&](IssuedLink& link) {
        for (IssuedLink::End& end : link.ends) {
            if (end.spot) {
                end.spot = shifted(*end.spot);
            }
        }
    };
    if (design.issued) {
        std::vector<IssuedLink> links = *design.issued;
        std::ranges::for_each(links, shift);
        design.issued = std::make_shared<const std::vector<IssuedLink>>(std::move(links));
    }
    for (Revision& revision : design.revisions) {
        if (!revision.record) {
            continue;
        }
        RevisionRecord record = *revision.record;
        for (WorkLine& line : record.work.lines) {
            for (std::optional<IssuedLink>* link : {&line.before, &line.after}) {
                if (*link) {
                    shift(**link);
                }
            }
        }
        revision.record = std::make_shared<const RevisionRecord>(std::move(record));
    }
}

/// Keeps each hall just below the one before, with its racks.
void stackHalls(Design& design) {
    const Site before = design.site;
    std::vector<Hall>& halls = design.site.halls;
    for (int at = 1; at < countOf(halls); ++at) {
        if (halls[at - 1].rows == 0 || halls[at].rows == 0 || !halls[at].distance.known()) {
            throw Error(
                Text::tr("With several halls, each needs its rows, and each but the first its distance_m."));
        }
        halls[at].origin.row =
            std::max(halls[at].origin.row, halls[at - 1].origin.row + halls[at - 1].rows + rowsBetweenHalls);
    }
    const auto shifted = [&](FloorSpot spot) {
        const Hall* oldHall = before.hallAt(spot.row);
        return FloorSpot{spot.row + halls[oldHall - before.halls.data()].origin.row - oldHall->origin.row,
                         spot.slot};
    };
    for (const Rack& rack : Table(design.racks)) {
        if (rack.spot && shifted(*rack.spot) != rack.spot) {
            design.racks.edit(rack.id).spot = shifted(*rack.spot);
        }
    }
    if (halls != before.halls) {
        shiftIssuedSpots(design, shifted);
    }
}

Hall newHallOf(const Design& design, const QString& name) {
    const std::vector<Hall>& halls = design.site.halls;
    Hall hall{.name = name.isEmpty() ? Text::tr("Hall %1").with(halls.size() + 1).str() : checkedName(name),
              .origin = cornerOf(design).value_or(FloorSpot())};
    if (halls.size() >= limits::halls) {
        throw Error(Text::tr("A design has at most %1 halls.").with(limits::halls));
    }
    if (!halls.empty()) {
        hall.origin = {halls.back().origin.row + halls.back().rows + rowsBetweenHalls,
                       halls.front().origin.slot};
    }
    return hall;
}

void requireFreeHallName(const Design& design, const QString& name) {
    if (std::ranges::count(design.site.halls, name, &Hall::name) > 0) {
        throw Error(Text::tr("There is a hall named %1 already.").with(name));
    }
}

void rackLooseDevices(Design& design) {
    RackAllocator room(design);
    std::vector<DeviceId> loose;
    for (const Device& device : design.devices) {
        if (!device.rack.valid() && device.hardware().role != ApplianceRole::Border &&
            design.networks[design.mainNetwork()].purpose != Purpose::ScaleUp) {
            loose.push_back(device.id);
        }
    }
    sortByName(design, loose);
    std::map<std::pair<GroupId, QString>, std::pair<RackId, int>> filling;
    for (const DeviceId id : loose) {
        Device& device = design.devices.edit(id);
        const int perRack = device.isNode() ? nodesPerRack(*device.equipment, design.site) : 0;
        if (perRack == 0) {
            room.placeInNetworkRack(device);
            continue;
        }
        auto& [rack, count] = filling[{device.group, device.hardware().id}];
        if (count % perRack == 0) {
            rack = room.addNodeRack(device.group, device.equipment, perRack);
        }
        room.placeNode(device, rack, count % perRack);
        ++count;
    }
}

Design withNamesOfPlaces(Design design) {
    NamingScheme patterns = design.names;
    std::erase_if(patterns, [](const auto& entry) {
        return std::ranges::none_of(QStringList{"{row", "{position", "{rack", "{u}", "{u:"},
                                    [&](const QString& token) { return entry.second.contains(token); });
    });
    return patterns.empty() || !design.revisions.empty() ? design
                                                         : setNamingScheme(std::move(design), patterns);
}

} // namespace

Design setHall(Design design, const QString& name, const Settings& changes) {
    std::vector<Hall>& halls = design.site.halls;
    auto hall = name.isEmpty() ? halls.begin() : std::ranges::find(halls, name.trimmed(), &Hall::name);
    if (hall == halls.end()) {
        hall = halls.insert(hall, newHallOf(design, name.trimmed()));
    }
    *hall = changed(*hall, changes);
    if (halls.front().distance.known()) {
        throw Error(Text::tr("distance_m counts from the first hall. Name another one with hall=NAME."));
    }
    if (halls.size() == 1 && name.isEmpty() && settingsOf(halls.front()) == settingsOf(Hall())) {
        halls.clear();
        return design;
    }
    stackHalls(design);
    return design;
}

Design addHall(Design design, const QString& name, const Settings& settings) {
    requireFreeHallName(design, checkedName(name));
    return setHall(std::move(design), name, settings);
}

Design renameHall(Design design, const QString& name, const QString& newName) {
    if (checkedName(newName) != name) {
        requireFreeHallName(design, checkedName(newName));
    }
    for (Hall& hall : design.site.halls) {
        if (hall.name == name) {
            hall.name = checkedName(newName);
        }
    }
    return design;
}

Design removeHall(Design design, const QString& name) {
    std::vector<Hall>& halls = design.site.halls;
    if (halls.empty()) {
        throw Error(Text::tr("No hall is stated."));
    }
    if (std::erase_if(halls, [&](const Hall& hall) { return hall.name == name; }) == 0) {
        throw Error(Text::tr("There is no hall named %1.").with(name));
    }
    if (!halls.empty()) {
        halls.front().distance = {};
    }
    return design;
}

Design toggleBlocked(Design design, FloorSpot from, FloorSpot to) {
    const Hall* found = design.site.hallAt(from.row);
    if (found == nullptr || !found->contains(found->placeOf(from))) {
        throw Error(Text::tr("Only a place inside a hall can be blocked."));
    }
    Hall& hall = design.site.halls[found - design.site.halls.data()];
    const bool frees = hall.blocked.contains(hall.placeOf(from));
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
        for (int slot = std::min(from.slot, to.slot); slot <= std::max(from.slot, to.slot); ++slot) {
            const HallPlace place = hall.placeOf({row, slot});
            if (frees) {
                hall.blocked.erase(place);
            } else if (hall.contains(place)) {
                hall.blocked.insert(place);
            }
        }
    }
    return design;
}

Design drawHall(Design design, FloorSpot from, FloorSpot to) {
    if (design.site.halls.size() > 1) {
        throw Error(Text::tr("With several halls, type each one's size in its dialog."));
    }
    Hall hall = design.site.halls.empty() ? newHallOf(design, {}) : design.site.halls.front();
    std::vector<FloorSpot> blocked;
    for (const HallPlace& place : std::exchange(hall.blocked, {})) {
        blocked.push_back(hall.spotOf(place));
    }
    hall.origin = {std::min(from.row, to.row), std::min(from.slot, to.slot)};
    hall = changed(hall, {{"rows", QString::number(std::abs(to.row - from.row) + 1)},
                          {"positions", QString::number(std::abs(to.slot - from.slot) + 1)}});
    for (const FloorSpot& spot : blocked) {
        if (hall.contains(hall.placeOf(spot))) {
            hall.blocked.insert(hall.placeOf(spot));
        }
    }
    design.site.halls = {hall};
    return design;
}

Design addEmptyRack(Design design, const QString& name, std::optional<FloorSpot> spot) {
    const auto isTaken = [&](const QString& wanted) {
        return std::ranges::count(design.racks, wanted, &Rack::name) > 0;
    };
    QString rackName = name.trimmed();
    if (rackName.isEmpty()) {
        int number = 0;
        do {
            rackName = "X" + QString::number(++number).rightJustified(2, '0');
        } while (isTaken(rackName));
    }
    if (isTaken(rackName)) {
        throw Error(Text::tr("There is a rack named %1 already.").with(rackName));
    }
    if (spot && std::ranges::count(design.racks, spot, &Rack::spot) > 0) {
        throw Error(Text::tr("A rack stands at %1 already.").with(describe(*spot, design.site)));
    }
    design.racks.add({.name = checkedName(rackName),
                      .powerLimit = design.site.rackPower,
                      .spot = spot,
                      .awaitsSpot = !spot,
                      .isKeptEmpty = true});
    placeNewRacks(design);
    return design;
}

Design addEmptyRacks(Design design, FloorSpot from, FloorSpot to) {
    constexpr int mostAtOnce = 200;
    if ((qint64{std::abs(to.row - from.row)} + 1) * (std::abs(to.slot - from.slot) + 1) > mostAtOnce) {
        throw Error(Text::tr("At most %1 can be added at once.").with(words::racks(mostAtOnce)));
    }
    const int before = design.racks.size();
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
        const Hall* found = design.site.hallAt(row);
        const Hall hall = found != nullptr ? *found : Hall();
        for (int slot = std::min(from.slot, to.slot); slot <= std::max(from.slot, to.slot); ++slot) {
            if (const FloorSpot spot{row, slot};
                hall.allows(spot) && std::ranges::count(design.racks, spot, &Rack::spot) == 0) {
                design = addEmptyRack(std::move(design), {}, spot);
            }
        }
    }
    if (design.racks.size() == before) {
        throw Error(Text::tr("There is no free place there."));
    }
    return design;
}

Design removeEmptyRack(Design design, RackId rack) {
    if (std::ranges::count(design.devices, rack, &Device::rack) > 0) {
        throw Error(Text::tr("Rack %1 is not empty.").with(design.racks[rack].name));
    }
    design.racks.remove(rack);
    return design;
}

Design pinRacks(Design design, const std::vector<RackId>& racks, bool isPinned) {
    for (const RackId id : racks) {
        design.racks.edit(id).isPinned = isPinned && design.racks[id].spot;
    }
    return design;
}

Design arrangeRoom(Design design, const Cancellation& cancellation) {
    // Cancelling ends only the search. The passes that turn its best result into a design must finish.
    const CancellationScope unstoppable{Cancellation()};
    rackLooseDevices(design);
    for (const Rack& rack : Table(design.racks)) {
        if (!rack.spot) {
            design.racks.edit(rack.id).awaitsSpot = true;
        }
    }
    placeNewRacks(design);
    return withNamesOfPlaces(searchPlacement(design, cancellation));
}

Text describeArrangement(const Design& before, const Design& after) {
    const auto racks = std::ranges::count_if(after.racks, [&](const Rack& rack) {
        return !before.racks.contains(rack.id) || before.racks[rack.id].spot != rack.spot;
    });
    const auto switches = std::ranges::count_if(after.devices, [&](const Device& device) {
        return device.isSwitch() && before.devices[device.id].rack != device.rack;
    });
    const Cables earlier = cablesOf(before);
    const Cables later = cablesOf(after);
    const Metres oldLength = earlier.lengthOfChannels();
    const Metres newLength = later.lengthOfChannels();
    if (before.racks == after.racks && before.devices == after.devices) {
        return Text::tr("No better placement was found. The cables come to %1.")
            .with(describe(later.totalLength()));
    }
    std::vector<Text> sentences{Text::tr("Moved to new places: %1. Moved to other racks: %2.")
                                    .with(words::racks(racks), words::switches(switches))};
    if (!oldLength.known()) {
        sentences.push_back(Text::tr("The cables come to %1.").with(describe(newLength)));
        return Text::join(sentences, " ");
    }
    sentences.push_back(
        (newLength <= oldLength
             ? Text::tr("The cables come to %1 in place of %2: %3 less.")
             : Text::tr("The cables come to %1 in place of %2: %3 more, to keep within the limits."))
            .with(describe(newLength), describe(oldLength), percent(std::abs(newLength / oldLength - 1))));
    if (!later.structure.trunks.empty()) {
        sentences.push_back(Text::tr("That counts a trunk once for each link in it."));
    }
    const Bill newBill = billOf(after, later);
    const Bill oldBill = billOf(before, earlier);
    if (newBill.withoutPrice == oldBill.withoutPrice && newBill.cost != oldBill.cost) {
        sentences.push_back(Text::tr("The priced parts cost %1 in place of %2.")
                                .with(money(newBill.cost), money(oldBill.cost)));
    }
    return Text::join(sentences, " ");
}

} // namespace espalier
