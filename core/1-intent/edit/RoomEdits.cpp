#include "edit/RoomEdits.h"

#include "base/Cancellation.h"
#include "base/Numbers.h"
#include "edit/HallEdits.h"
#include "model/FabricIndex.h"
#include "physical/Bill.h"
#include "physical/Cables.h"
#include "physical/FloorPattern.h"
#include "physical/Prices.h"
#include "physical/RackAllocator.h"
#include "physical/RackLoads.h"
#include "physical/WorkOrder.h"

namespace espalier {

Design moveRack(Design design, RackId rack, FloorSpot to) {
    if (std::max(std::abs(to.row), std::abs(to.slot)) > limits::floorSpots) {
        throw Error(Text::tr("That is off the floor."));
    }
    if (const auto other = std::ranges::find(design.racks, to, &Rack::spot); other != design.racks.end()) {
        const std::optional<FloorSpot> from = design.racks[rack].spot;
        design.racks.edit(other->id).spot = from;
    }
    design.racks.edit(rack).spot = to;
    return design;
}

Design moveRacks(Design design, std::vector<RackId> racks, FloorSpot by) {
    std::erase_if(racks, [&](RackId id) { return !design.racks[id].spot; });
    // The racks in front move first, so that no rack trades places with a rack that has yet to move.
    std::ranges::sort(racks, std::greater(), [&](RackId id) {
        const FloorSpot spot = *design.racks[id].spot;
        return qint64{spot.row} * by.row + qint64{spot.slot} * by.slot;
    });
    for (const RackId id : racks) {
        const FloorSpot from = *design.racks[id].spot;
        design = moveRack(std::move(design), id, {from.row + by.row, from.slot + by.slot});
    }
    return design;
}

Design moveDevice(Design design, DeviceId device, RackId rack, int u) {
    Device& moved = design.devices.edit(device);
    if (moved.hardware().isRackScale() && moved.rack.valid() && moved.rack != rack) {
        throw Error(Text::tr("%1 is a tray of one machine, so it cannot leave its rack.").with(moved.name));
    }
    moved.rack = rack;
    moved.rackU = rack.valid() ? u : 0;
    tidyRacks(design);
    return design;
}

Design moveToRack(Design design, const std::vector<DeviceId>& devices, const QString& rack) {
    const auto known = std::ranges::find(design.racks, rack.trimmed(), &Rack::name);
    const RackId id = known != design.racks.end()
                          ? known->id
                          : design.racks.add({.name = checkedName(rack),
                                              .group = design.devices[devices.front()].group,
                                              .powerLimit = design.site.rackPower,
                                              .awaitsSpot = true});
    for (const DeviceId device : devices) {
        const Device& moved = design.devices[device];
        const int u = moved.rack == id ? moved.rackU
                                       : freeRun(usedUnits(design, id, rackLoadsOf(design)[id]),
                                                 moved.hardware().heightU(), !moved.isNode());
        if (u == 0 && moved.rack != id) {
            throw Error(Text::tr("Rack %1 has no room for the %2 U of %3.")
                            .with(rack, moved.hardware().heightU(), moved.name));
        }
        design = moveDevice(std::move(design), device, id, u);
    }
    return design;
}

SettingSpecs rackSettings() {
    using enum SettingSpec::Type;
    return {{"name", Words, Text::tr("Name"), Text::tr("As the cable lists give it.")},
            {"height_u", Integer, Text::tr("Height, U"), Text::tr("The room for devices."), "48", 1, 100},
            {"limit_kw", Number, Text::tr("Power limit, kW"), Text::tr("0 is no limit."), "0", 0, 10'000},
            {"limit_kg", Number, Text::tr("Weight limit, kg"), Text::tr("For what is in it; 0 is no limit."),
             "0", 0, 100'000},
            {"pinned", Flag, Text::tr("Pinned"), Text::tr("Arrange leaves it, and what is in it, alone."),
             "false"},
            {"hall", Words, Text::tr("Hall"), Text::tr("By default, the one that it is in.")},
            {"place", Words, Text::tr("Place in the hall"), Text::tr("As row:position, like 3:7.")},
            {"row",
             Integer,
             Text::tr("Row"),
             Text::tr("From the middle of the floor."),
             {},
             -limits::floorSpots,
             limits::floorSpots},
            {"slot",
             Integer,
             Text::tr("Place in the row"),
             Text::tr("From the middle of the floor."),
             {},
             -limits::floorSpots,
             limits::floorSpots}};
}

Settings settingsOf(const Rack& rack) {
    const Settings settings{{"name", rack.name},
                            {"height_u", QString::number(rack.heightU)},
                            {"limit_kw", QString::number(rack.powerLimit.value() / 1000)},
                            {"limit_kg", QString::number(rack.weightLimit.value())},
                            {"pinned", rack.isPinned ? "true" : "false"}};
    return rack.spot ? settings.with({{"row", QString::number(rack.spot->row)},
                                      {"slot", QString::number(rack.spot->slot)}})
                     : settings;
}

Design setRack(Design design, RackId rack, const Settings& changes) {
    const Settings all = settingsOf(design.racks[rack]).with(changes).checked(rackSettings());
    const QString name = checkedName(all.text("name"));
    if (name != design.racks[rack].name && std::ranges::count(design.racks, name, &Rack::name) > 0) {
        throw Error(Text::tr("There is a rack named %1 already.").with(name));
    }
    Rack& edited = design.racks.edit(rack);
    edited.name = name;
    edited.heightU = all.integer("height_u");
    edited.powerLimit = Watts(all.number("limit_kw") * 1000);
    edited.weightLimit = Kilograms(all.number("limit_kg"));
    edited.isPinned = all.flag("pinned");
    if (all.has("place")) {
        const std::vector<Hall>& halls = design.site.halls;
        const auto named = std::ranges::find(halls, all.text("hall"), &Hall::name);
        if (halls.empty() || (all.has("hall") && named == halls.end())) {
            throw Error(halls.empty() ? Text::tr("No hall is stated, so a rack goes by its row and slot.")
                                      : Text::tr("There is no hall named %1.").with(all.text("hall")));
        }
        const Hall& hall =
            all.has("hall") ? *named : *design.site.hallAt(edited.spot.value_or(halls.front().origin).row);
        const HallPlace place = parsePlace(hall, all.text("place"));
        if (!hall.contains(place)) {
            throw Error(Text::tr("The place %1 is outside the hall.").with(all.text("place")));
        }
        return moveRack(design, rack, hall.spotOf(place));
    }
    return all.has("row") || all.has("slot")
               ? moveRack(design, rack, {all.integer("row"), all.integer("slot")})
               : design;
}

SettingSpecs roomSettings() {
    SettingSpecs specs = siteSettings();
    specs.insert(specs.begin(), choiceSetting("media", Text::tr("Media"),
                                              Text::tr("auto takes the first medium that reaches."), "auto",
                                              mediaNames.all().first(3)));
    specs.insert(specs.begin() + 1,
                 choiceSetting("cabling", Text::tr("Cabling"),
                               Text::tr("Structured: fibers between rows run over panels and trunks."),
                               "direct", {"direct", "structured"}));
    return specs;
}

Settings roomSettingsOf(const Design& design) {
    return settingsOf(design.site)
        .with({{"media", mediaNames(design.media)},
               {"cabling", design.site.isStructured ? "structured" : "direct"}});
}

Design setRoom(Design design, const Settings& changes) {
    SettingSpecs known = roomSettings();
    std::ranges::copy(hallSettings(), std::back_inserter(known));
    known.push_back({.id = "hall"});
    for (const QString& key : changes.values().keys()) {
        findById(known, key, Text::tr("setting"));
    }
    if (const Settings ofHall = changes.only(hallSettings()); !ofHall.values().isEmpty()) {
        design = setHall(std::move(design), changes.text("hall"), ofHall);
    }
    const Settings all = roomSettingsOf(design).with(changes.only(roomSettings())).checked(roomSettings());
    design.site.isStructured = all.text("cabling") == u"structured";
    design.media = mediaNames.parse(all.text("media"));
    design.site = changed(design.site, all.only(siteSettings()));
    return design;
}

Design chooseCable(Design design, const std::vector<LinkId>& links, std::optional<Media> media,
                   std::optional<Metres> length) {
    for (const LinkId id : links) {
        if (!design.cableChoices.contains(id)) {
            design.cableChoices.insert({.id = id});
        }
        CableChoice& choice = design.cableChoices.edit(id);
        choice.media = media.value_or(choice.media);
        choice.length = length.value_or(choice.length);
    }
    return design;
}

Design setPrice(Design design, const QString& part, std::optional<double> price) {
    std::erase_if(design.prices,
                  [&](const auto& entry) { return priceKeyOf(entry.first) == priceKeyOf(part); });
    if (price) {
        design.prices[part] = *price;
    }
    return design;
}

QString nextRevisionName(const Design& design) {
    constexpr int letters = 26;
    const int count = countOf(design.revisions);
    return QChar('A' + count % letters) +
           (count < letters ? QString() : QString::number(count / letters + 1));
}

Design issueRevision(Design design, const Revision& revision) {
    const QString name = checkedName(revision.name);
    if (std::ranges::count(design.revisions, name, &Revision::name) > 0) {
        throw Error(Text::tr("Revision %1 has been issued already.").with(name));
    }
    const Cables cables = cablesOf(design);
    const Bundles bundles = bundlesOf(design, cables);
    const auto record = std::make_shared<const RevisionRecord>(
        RevisionRecord{stagedWorkOf(design, cables, bundles), partsToIssue(design, cables)});
    auto issued = std::make_shared<std::vector<IssuedLink>>();
    for (const Link& link : Table(design.links)) {
        Cancellation::current().throwIfRequested();
        issued->push_back(asIssued(design, cables, bundles, link));
        design.links.edit(link.id).locked = true;
    }
    design.issued = issued->empty() ? nullptr : issued;
    design.revisions.push_back(
        {name, revision.date, revision.note, *record == RevisionRecord() ? nullptr : record});
    return design;
}

} // namespace espalier
