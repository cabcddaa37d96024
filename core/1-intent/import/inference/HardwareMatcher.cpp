#include "import/inference/HardwareMatcher.h"

#include "base/JsonParser.h"
#include "catalog/HardwareReader.h"
#include "model/Words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace espalier {

Protocol HardwareMatcher::protocolAt(int box) const {
    const Inference::Guess& guess = m_inference.boxes[box];
    for (const Inference::Plug& plug : guess.plugs) {
        const EquipmentPtr& peer = m_inference.boxes[plug.peer].equipment;
        const Protocol stated = m_inference.survey.wires()[plug.wire].protocol;
        const bool isMain =
            guess.isSwitch ? !plug.managesOwn : m_inference.networkOf(plug.wire) == Purpose::Compute;
        if (isMain && (stated != Protocol::Unknown || (peer && !guess.isSwitch))) {
            return stated != Protocol::Unknown ? stated : peer->mode().protocol;
        }
    }
    return Protocol::Unknown;
}

const std::vector<EquipmentPtr>& HardwareMatcher::modesOf(const HardwarePtr& model) {
    std::vector<EquipmentPtr>& modes = m_modes[model];
    if (modes.empty()) {
        std::vector<HardwarePtr> nics{m_inference.catalog.find(model->banks.front().nic)};
        if (nics.front()) {
            std::ranges::copy(m_inference.catalog.choices(HardwareKind::Nic), std::back_inserter(nics));
        }
        for (const HardwarePtr& nic : nics) {
            const EquipmentPtr standard = modes.emplace_back(Equipment::standard(model, nic));
            for (const PortMode& mode : standard->offeredModes()) {
                modes.push_back(standard->withMode(mode));
            }
        }
    }
    return modes;
}

int HardwareMatcher::placeOf(const EquipmentPtr& equipment, int port) {
    const auto known = m_places.constFind({equipment.get(), port});
    if (known != m_places.cend()) {
        return *known;
    }
    const int place = m_finder.find(equipment, m_inference.survey.portNames()[port]);
    m_places[{equipment.get(), port}] = place;
    return place;
}

std::optional<Gbps> HardwareMatcher::speedIn(int box, const EquipmentPtr& equipment) {
    Gbps fastest;
    for (const Inference::Plug& plug : m_inference.boxes[box].plugs) {
        const int place = plug.port < 0 ? 0 : placeOf(equipment, plug.port);
        if (place < 0) {
            return std::nullopt;
        }
        if (equipment->ports()[place].bank == 0) {
            fastest = std::max(fastest, m_inference.survey.wires()[plug.wire].speed);
        }
    }
    return fastest;
}

std::map<int, PortMode> HardwareMatcher::slowerCagesOf(int box, const EquipmentPtr& equipment,
                                                       const PortMode& mode) {
    const Inference::Guess& guess = m_inference.boxes[box];
    const auto speedOf = [&](const Inference::Plug& plug) {
        return m_inference.survey.wires()[plug.wire].speed;
    };
    std::map<int, PortMode> cages;
    if (!guess.isSwitch || std::ranges::all_of(guess.plugs, [&](const Inference::Plug& plug) {
            return speedOf(plug) == mode.speed;
        })) {
        return cages;
    }
    const auto tierOf = [&](const Inference::Plug& plug) {
        return m_inference.isTrunk(plug) ? m_inference.boxes[plug.peer].tier : hostTier;
    };
    std::map<Tier, Gbps> fastest;
    for (const Inference::Plug& plug : guess.plugs) {
        fastest[tierOf(plug)] = std::max(fastest[tierOf(plug)], plug.managesOwn ? Gbps() : speedOf(plug));
    }
    for (const Inference::Plug& plug : guess.plugs) {
        if (const PortInfo* port =
                plug.port < 0 ? nullptr : &equipment->ports()[placeOf(equipment, plug.port)];
            port != nullptr && port->bank == 0) {
            PortMode& cageMode =
                cages.try_emplace(port->id.cage, PortMode{mode.ports, {}, mode.protocol}).first->second;
            cageMode.speed = std::max(cageMode.speed, fastest[tierOf(plug)]);
        }
    }
    std::erase_if(cages, [&](const auto& cage) {
        return !cage.second.speed.known() || cage.second.speed >= mode.speed;
    });
    return cages;
}

void HardwareMatcher::give(int box, const EquipmentPtr& equipment, Gbps speed) {
    const bool isGeneric = equipment->offeredModes().empty();
    const PortMode mode{equipment->mode().ports, isGeneric || speed.known() ? speed : equipment->mode().speed,
                        isGeneric ? protocolAt(box) : equipment->mode().protocol};
    const std::map<int, PortMode> slower = slowerCagesOf(box, equipment, mode);
    EquipmentPtr& shared = m_given[{equipment, mode.speed, mode.protocol, slower}];
    if (!shared) {
        Equipment::Setup setup = equipment->withMode(mode)->setup();
        setup.cageModes = slower;
        shared = Equipment::make(setup);
    }
    m_inference.boxes[box].equipment = shared;
    for (const Inference::Plug& plug : m_inference.boxes[box].plugs) {
        m_inference.ports[plug.wire].at(plug.side) =
            plug.port < 0 ? Port() : equipment->ports()[placeOf(equipment, plug.port)].id;
    }
}

bool HardwareMatcher::tryModel(int box, const HardwarePtr& model) {
    const Protocol protocol = protocolAt(box);
    for (const bool exactly : {true, false}) {
        for (const EquipmentPtr& equipment : modesOf(model)) {
            const PortMode& mode = equipment->mode();
            const std::optional<Gbps> speed =
                compatible(protocol, mode.protocol) || (!exactly && modesOf(model).size() <= 2)
                    ? speedIn(box, equipment)
                    : std::nullopt;
            if (speed && (equipment->offeredModes().empty() || !speed->known() ||
                          (exactly ? *speed == mode.speed : *speed <= mode.speed))) {
                give(box, equipment, *speed);
                return true;
            }
        }
    }
    return false;
}

bool HardwareMatcher::tryNumbered(int box) {
    int ports = std::max(2, m_inference.survey.boxes()[box].ports);
    for (const Inference::Plug& plug : m_inference.boxes[box].plugs) {
        ports = std::max(ports, m_inference.survey.portNames().value(plug.port).toInt());
    }
    HardwarePtr& model = m_numbered[ports];
    if (!model) {
        model = m_inference.catalog.find(Catalog::genericSwitchId(ports));
    }
    return model && tryModel(box, model);
}

void HardwareMatcher::giveShape(std::span<const int> boxes, const Shape& shape) {
    const auto isFirst = [&](Purpose purpose) {
        return purpose == (shape.kind == HardwareKind::Switch ? Purpose::Fabric : Purpose::Compute);
    };
    std::vector<Purpose> purposes;
    int total = 0;
    for (const auto& [purpose, names] : shape.ports) {
        purposes.insert(isFirst(purpose) ? purposes.begin() : purposes.end(), purpose);
        total += countOf(names);
    }
    const int planes = shape.gpus > 0 ? countOf(shape.ports.at(Purpose::Compute)) / shape.gpus : 1;
    if (total > limits::cages ||
        (shape.ports.contains(Purpose::Compute) &&
         countOf(shape.ports.at(Purpose::Compute)) / planes > limits::rails) ||
        (shape.ports.contains(Purpose::ScaleUp) &&
         shape.ports.at(Purpose::ScaleUp).size() > limits::planes)) {
        throw Error(
            Text::tr("%1 has %2, more than a %3 can have. If it is a switch, name it under leaves or spines.")
                .with(m_inference.nameOf(boxes.front()), words::ports(total), hardwareKindNames(shape.kind)));
    }
    QJsonArray banks;
    for (const Purpose purpose : purposes) {
        const QStringList& names = shape.ports.at(purpose);
        banks << QJsonObject{{"count", countOf(names) / (isFirst(purpose) ? planes : 1)},
                             {"use", purposeNames(purpose)},
                             {"labels", QJsonArray::fromStringList(names)}};
    }
    static const QRegularExpression others("[^a-z0-9]+");
    const QString named = shape.model.toLower().replace(others, " ").trimmed().replace(' ', '-').left(50);
    const QString stem = named.isEmpty() || m_inference.catalog.find(named)
                             ? "imported-" + hardwareKindNames(shape.kind)
                             : named;
    const int number = ++m_ids[stem];
    const QString plain =
        (shape.kind == HardwareKind::Switch ? Text::tr("Switch with %1") : Text::tr("Host with %1"))
            .with(words::ports(total))
            .str();
    QJsonObject entry{{"id", number == 1 ? stem : stem + '.' + QString::number(number)},
                      {"kind", hardwareKindNames(shape.kind)},
                      {"name", named.isEmpty() ? plain : shape.model.simplified().left(60)},
                      {"gpus", shape.gpus},
                      {"cages", banks}};
    if (shape.gpus > 0) {
        entry["gpus_assumed"] = true;
    }
    if (shape.isChassis) {
        entry["chassis"] = true;
    }
    const EquipmentPtr equipment = Equipment::make({readHardware(parseJson(QJsonDocument(entry).toJson())),
                                                    nullptr,
                                                    {planes, {}, Protocol::Unknown},
                                                    {},
                                                    shape.homes});
    for (const int box : boxes) {
        give(box, equipment, speedIn(box, equipment).value_or(Gbps()));
    }
}

} // namespace espalier
