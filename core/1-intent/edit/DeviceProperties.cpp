#include "edit/DeviceProperties.h"

#include "base/Limits.h"
#include "base/Settings.h"
#include "edit/Naming.h"
#include "edit/NodeModels.h"
#include "edit/PhaseEdits.h"
#include "edit/RoomEdits.h"
#include "model/FabricIndex.h"
#include "model/Words.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier {
namespace {

using Choices = DeviceProperty::Choices;
constexpr EnumNames<int, 3> roleNames{{"leaf", "spine", "core"}};

int wholeNumber(const QString& key, const QString& text, int most) {
    return Settings{{key, text.trimmed()}}
        .checked({{.id = key, .least = 0, .most = static_cast<double>(most)}})
        .integer(key);
}

/// Sets each switch's port budget for one direction, and shrinks the other direction's budget if necessary.
Design withPortsFor(Design design, const Devices& switches, Direction direction, const QString& text) {
    const bool up = direction == Direction::Up;
    const int ports = wholeNumber(up ? "up" : "down", text, limits::cages * limits::portsPerCage);
    for (const DeviceId id : switches) {
        const Device& device = design.devices[id];
        const int rest =
            std::clamp(device.equipment->fabricPorts() - ports, 0, up ? device.downPorts : device.upPorts);
        design = setPortBudget(std::move(design), {id}, up ? rest : ports, up ? ports : rest);
    }
    return design;
}

Choices models(const Design& /*design*/, const Device& device, const Catalog& catalog) {
    Choices choices;
    for (const HardwarePtr& model : catalog.choices(device.hardware().kind)) {
        if (device.isSwitch() || isInterchangeable(device.hardware(), *model)) {
            choices.emplace_back(model->id, model->title());
        }
    }
    if (std::ranges::count(choices, device.hardware().id, &Choices::value_type::first) == 0) {
        choices.emplace_back(device.hardware().id, device.hardware().title());
    }
    return choices;
}

Design replaceModel(Design design, const std::vector<DeviceId>& devices, const QString& model,
                    const Catalog& catalog) {
    if (std::ranges::any_of(devices, [&](DeviceId id) { return design.devices[id].isNode(); })) {
        return replaceNodeModel(std::move(design), devices, catalog.get(model, HardwareKind::Node));
    }
    return replaceSwitchModel(std::move(design), devices, catalog.get(model, HardwareKind::Switch));
}

Choices modes(const Design& /*design*/, const Device& device, const Catalog& /*catalog*/) {
    std::vector<PortMode> offered = device.equipment->offeredModes();
    const PortMode& current = device.equipment->mode();
    if (offered.empty()) {
        for (const double speed : {100, 200, 400, 800}) {
            offered.push_back({1, Gbps(speed), current.protocol});
        }
    }
    if (std::ranges::count(offered, current) == 0) {
        offered.push_back(current);
    }
    Choices choices;
    for (const PortMode& mode : offered) {
        choices.emplace_back(mode.toString(), describe(mode).str());
    }
    return choices;
}

Choices roles(const Design& /*design*/, const Device& /*device*/, const Catalog& /*catalog*/) {
    Choices choices;
    for (const Tier tier : {leafTier, spineTier, coreTier}) {
        choices.emplace_back(words::roleId(tier), words::role(tier).str());
    }
    return choices;
}

Choices networks(const Design& design, const Device& /*device*/, const Catalog& /*catalog*/) {
    Choices choices;
    for (const Purpose purpose :
         {Purpose::Compute, Purpose::Storage, Purpose::InBand, Purpose::OutOfBand, Purpose::ScaleUp}) {
        const Network* existing = design.networks.find(design.networkFor(purpose));
        if (existing != nullptr && existing->carriesStorage) {
            if (purpose == existing->purpose) {
                choices.emplace_back(existing->name(), words::network(*existing).str());
            }
        } else if ((purpose == Purpose::ScaleUp) == (design.networks.begin()->purpose == Purpose::ScaleUp)) {
            choices.emplace_back(purposeNames(purpose), words::network(purpose).str());
        }
    }
    return choices;
}

bool canAddNetworkFor(Purpose purpose) {
    return purpose == Purpose::Compute || purpose == Purpose::Storage || purpose == Purpose::InBand ||
           purpose == Purpose::OutOfBand;
}

DeviceProperty phaseProperty() {
    return {"phase",
            Text::tr("Phase"),
            Text::tr("When its whole SU is built, from 1."),
            [](const Device& device) { return device.tier <= leafTier; },
            [](const Design& design, const Device& device) {
                return QString::number(design.groups[device.group].phase.value());
            },
            [](const Design& design, const Devices& ids, const QString& number, const Catalog&) {
                std::vector<GroupId> blocks;
                for (const DeviceId id : ids) {
                    blocks.push_back(design.devices[id].group);
                }
                return setPhase(design, blocks, number);
            }};
}

std::vector<DeviceProperty> makeProperties() {
    using Value = const QString&;
    const auto any = [](const Device&) { return true; };
    return {
        {"name", Text::tr("Name"),
         Text::tr("A name, or a pattern with {su}, {rail}, {plane}, {rack} and {n}, like su{su}-leaf{rail}."),
         any, [](const Design&, const Device& device) { return device.name; },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return renameDevices(std::move(design), ids, text);
         }},
        {"model", Text::tr("Model"),
         Text::join({Text::tr("Links keep their order on the faceplate."),
                     Text::tr("A node takes only a model with the same ports.")},
                    " "),
         [](const Device& device) { return device.isSwitch() || device.isNode(); },
         [](const Design&, const Device& device) { return device.hardware().id; }, replaceModel, models},
        {"breakout", Text::tr("Breakout"),
         Text::tr("The mode of every cage of a switch, or every NIC of a node."), any,
         [](const Design&, const Device& device) { return device.equipment->mode().toString(); },
         [](Design design, const Devices& ids, Value mode, const Catalog&) {
             return setMode(std::move(design), ids, PortMode::parse(mode));
         },
         modes},
        {"role", Text::tr("Role"), Text::tr("Links stay, and the rules say which no longer fit."),
         &Device::isSwitch, [](const Design&, const Device& device) { return words::roleId(device.tier); },
         [](Design design, const Devices& ids, Value role, const Catalog&) {
             return reassignSwitches(std::move(design), ids, {}, Tier(1 + roleNames.parse(role)));
         },
         roles},
        {"network", Text::tr("Network"),
         Text::tr("A switch that changes its network keeps only its links to generic hosts."),
         &Device::isSwitch,
         [](const Design& design, const Device& device) { return design.networks[device.network].name(); },
         [](Design design, const Devices& ids, Value name, const Catalog&) {
             const Purpose purpose =
                 name == Network::convergedName ? Purpose::InBand : purposeNames.parse(name);
             if (canAddNetworkFor(purpose) && !design.networkFor(purpose).valid()) {
                 Network network{.purpose = purpose};
                 network.oversubscription = leafRatioOf(network);
                 design.networks.add(network);
             }
             return reassignSwitches(design, ids, design.networkNamed(name), {});
         },
         networks},
        {"rails", Text::tr("Rails"), Text::tr("One rail, a range like 0-3, or nothing for any."),
         [](const Device& device) { return device.tier == leafTier; },
         [](const Design&, const Device& device) { return device.rails.toString(); },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return setRails(std::move(design), ids,
                             text.trimmed().isEmpty() ? RailSet() : RailSet::parse(text));
         }},
        {"plane", Text::tr("Plane"), Text::tr("From 0."), &Device::isSwitch,
         [](const Design&, const Device& device) { return QString::number(device.plane.value()); },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return setPlane(std::move(design), ids, Plane(wholeNumber("plane", text, limits::planes - 1)));
         }},
        {"down", Text::tr("Down ports"), Text::tr("How many are set aside for links down."),
         &Device::isSwitch,
         [](const Design&, const Device& device) { return QString::number(device.downPorts); },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return withPortsFor(std::move(design), ids, Direction::Down, text);
         }},
        {"up", Text::tr("Up ports"), Text::tr("How many are set aside for uplinks."), &Device::isSwitch,
         [](const Design&, const Device& device) { return QString::number(device.upPorts); },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return withPortsFor(std::move(design), ids, Direction::Up, text);
         }},
        {"rack", Text::tr("Rack"), Text::tr("A rack's name; a new name makes a new rack."), any,
         [](const Design& design, const Device& device) { return design.rackName(device); },
         [](Design design, const Devices& ids, Value name, const Catalog&) {
             return moveToRack(std::move(design), ids, name);
         }},
        {"u", Text::tr("Lowest U"), Text::tr("From 1 at the bottom; 0 is unknown."),
         [](const Device& device) { return device.rack.valid(); },
         [](const Design&, const Device& device) { return QString::number(device.rackU); },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             for (const DeviceId id : ids) {
                 design.devices.edit(id).rackU = wholeNumber("u", text, 1000);
             }
             return design;
         }},
        {"notes", Text::tr("Notes"), Text::tr("Kept in the file, and shown in the tooltip."), any,
         [](const Design&, const Device& device) { return device.notes; },
         [](Design design, const Devices& ids, Value text, const Catalog&) {
             return setNotes(std::move(design), ids, text);
         }}};
}

} // namespace

const std::vector<DeviceProperty>& deviceProperties() {
    static const std::vector<DeviceProperty> list = [] {
        std::vector<DeviceProperty> all = makeProperties();
        all.push_back(phaseProperty());
        return all;
    }();
    return list;
}

Design setProperty(const Design& design, const Devices& devices, const DeviceProperty& property,
                   const QString& value, const Catalog& catalog) {
    for (const DeviceId id : devices) {
        if (!property.appliesTo(design.devices[id])) {
            throw Error(Text::tr("%1 has no %2 to set.").with(design.devices[id].name, property.id));
        }
    }
    return devices.empty() ? design : property.set(design, devices, value, design.withOwnModels(catalog));
}

} // namespace espalier
