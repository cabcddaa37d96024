#include "base/Grouping.h"
#include "import/PortFinder.h"
#include "import/inference/Inference.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace espalier {
namespace {

using Plug = Inference::Plug;

/// Switches that reach each other.
struct Island {
    std::vector<int> switches;
    std::map<int, int> hostPorts; ///< Links, by the name of the host's port.
    std::set<int> hosts;
    int hostLinks = 0;
    std::map<Purpose, int> purposes; ///< What the file, the catalog and the names say.
    std::map<Plane, int> planes;
    std::map<Protocol, int> protocols;
};

std::optional<Purpose> purposeInName(const QString& name) {
    static const QRegularExpression form(
        R"((stor)|(oob|bmc|ipmi)|(in-?band|front|(?:^|[^a-z])fe[^a-z]|mgmt))",
        QRegularExpression::CaseInsensitiveOption);
    const std::array purposes{Purpose::Storage, Purpose::OutOfBand, Purpose::InBand};
    const QRegularExpressionMatch match = form.match(name);
    return match.hasMatch() ? std::optional(purposes.at(match.lastCapturedIndex() - 1)) : std::nullopt;
}

void noteHostLink(Island& island, const Inference& inference, const Plug& plug,
                  std::map<HardwarePtr, EquipmentPtr>& standards, PortFinder& finder) {
    const int port = inference.survey.wires()[plug.wire].ends.at(1 - plug.side).port;
    ++island.hostPorts[port];
    ++island.hostLinks;
    island.hosts.insert(plug.peer);
    if (plug.managesPeer) {
        ++island.purposes[Purpose::OutOfBand];
    } else if (const HardwarePtr& model = inference.boxes[plug.peer].model;
               model && model->gpus > 0 && port >= 0) {
        EquipmentPtr& standard = standards[model];
        standard = standard ? standard
                            : Equipment::standard(model, inference.catalog.find(model->banks.front().nic));
        if (const int at = finder.find(standard, inference.survey.portNames()[port]); at >= 0) {
            ++island.purposes[standard->ports()[at].purpose];
            if (standard->ports()[at].plane.valid()) {
                ++island.planes[standard->ports()[at].plane];
            }
        }
    }
}

std::vector<Island> islandsOf(const Inference& inference) {
    DisjointSets sets(inference.size());
    for (int box = 0; box < inference.size(); ++box) {
        for (const Plug& plug : inference.boxes[box].plugs) {
            if (inference.boxes[box].isSwitch && inference.isTrunk(plug)) {
                sets.join(box, plug.peer);
            }
        }
    }
    std::map<int, Island> islands;
    std::map<HardwarePtr, EquipmentPtr> standards;
    PortFinder finder;
    for (int box = 0; box < inference.size(); ++box) {
        if (!inference.boxes[box].isSwitch) {
            continue;
        }
        Island& island = islands[sets.setOf(box)];
        island.switches.push_back(box);
        for (const Plug& plug : inference.boxes[box].plugs) {
            const Survey::Wire& wire = inference.survey.wires()[plug.wire];
            if (wire.network && !plug.managesOwn) {
                island.purposes[*wire.network] += 100;
            }
            ++island.protocols[wire.protocol];
            if (inference.isHostLink(plug)) {
                noteHostLink(island, inference, plug, standards, finder);
            }
        }
    }
    std::vector<Island> list;
    for (auto& [first, island] : islands) {
        std::map<std::optional<Purpose>, int> names;
        for (const int box : island.switches) {
            ++names[purposeInName(inference.nameOf(box))];
        }
        if (const auto named = mostCommon(names); named && island.purposes.empty() && islands.size() > 1) {
            ++island.purposes[*named];
        }
        list.push_back(std::move(island));
    }
    std::ranges::stable_sort(list, std::greater(), &Island::hostLinks);
    // InfiniBand and Ethernet are never planes of one network.
    for (Island& island : list) {
        const Protocol main = mostCommon(list.front().protocols);
        const Protocol own = mostCommon(island.protocols);
        if (island.purposes.empty() && own != main && own != Protocol::Unknown && main != Protocol::Unknown) {
            ++island.purposes[own == Protocol::Ethernet ? Purpose::InBand : Purpose::Storage];
        }
    }
    return list;
}

/// Islands on the same ports of their hosts are parts of one fabric. Those on other ports of the same hosts
/// are further planes or rails if they are as large, and otherwise further networks.
void tellApart(Inference& inference, std::vector<Island>& islands) {
    std::map<int, std::vector<Island*>> fabrics; // By the port that most of their hosts use.
    std::map<int, int> fabricOfPort;
    std::map<int, int> links;
    for (Island& island : islands) {
        if (mostCommon(island.purposes) != Purpose::Compute || !island.planes.empty() ||
            island.hosts.empty()) {
            continue;
        }
        const int usual = mostCommon(island.hostPorts);
        const int fabric = fabricOfPort.try_emplace(usual, usual).first->second;
        for (const auto& [port, count] : island.hostPorts) {
            if (2 * count > island.hostPorts[usual]) {
                fabricOfPort.try_emplace(port, fabric);
            }
        }
        fabrics[fabric].push_back(&island);
        links[fabric] += island.hostLinks;
    }
    const int main = mostCommon(links);
    std::set<int> mainHosts;
    for (const Island* island : fabrics[main]) {
        mainHosts.insert(island->hosts.begin(), island->hosts.end());
    }
    std::vector<int> peers;
    int others = 0;
    for (const auto& [fabric, parts] : fabrics) {
        const bool sharesHosts = std::ranges::any_of(parts, [&](const Island* island) {
            return std::ranges::any_of(island->hosts, [&](int host) { return mainHosts.contains(host); });
        });
        if (sharesHosts && 4 * links[fabric] >= 3 * links[main]) {
            peers.push_back(fabric);
        } else if (sharesHosts) {
            const auto purpose =
                static_cast<Purpose>(std::min(++others, static_cast<int>(Purpose::OutOfBand)));
            for (Island* island : parts) {
                if (island->purposes.empty()) {
                    ++island->purposes[purpose];
                }
            }
        }
    }
    std::ranges::sort(peers, naturalLess, [&](int port) {
        return port < 0 ? QStringView() : QStringView(inference.survey.portNames()[port]);
    });
    inference.railOnly = peers.size() >= 4;
    for (int plane = 0; !inference.railOnly && plane < countOf(peers); ++plane) {
        for (Island* island : fabrics[peers[plane]]) {
            ++island->planes[Plane(plane)];
        }
    }
}

} // namespace

Purpose Inference::networkOf(int wire) const {
    const auto& ends = survey.wires()[wire].ends;
    for (int side = 0; side < 2; ++side) {
        const Guess& guess = boxes[ends.at(side).box];
        const auto plug =
            std::ranges::lower_bound(guess.plugs, std::pair(wire, side), {},
                                     [](const Plug& each) { return std::pair(each.wire, each.side); });
        if (guess.isSwitch && !plug->managesOwn) {
            return guess.network;
        }
    }
    return survey.wires()[wire].network.value_or(Purpose::Compute);
}

void inferNetworks(Inference& inference) {
    std::vector<Island> islands = islandsOf(inference);
    tellApart(inference, islands);
    for (const Island& island : islands) {
        for (const int box : island.switches) {
            Inference::Guess& guess = inference.boxes[box];
            std::map<Plane, int> listed;
            for (const Plug& plug : guess.plugs) {
                if (const Plane plane = inference.survey.wires()[plug.wire].plane;
                    plane.valid() && !plug.managesOwn) {
                    ++listed[plane];
                }
            }
            guess.network = std::min(mostCommon(island.purposes), Purpose::ScaleUp);
            guess.plane = mostCommon(listed, mostCommon(island.planes, Plane(0)));
        }
    }
    for (const auto& [setting, purpose] : {std::pair("storage", Purpose::Storage),
                                           {"in_band", Purpose::InBand},
                                           {"out_of_band", Purpose::OutOfBand}}) {
        for (const int box : inference.named(setting)) {
            inference.boxes[box].network = purpose;
            inference.boxes[box].plane = Plane(0);
        }
    }
    std::map<Purpose, std::pair<int, std::set<Plane>>> found;
    for (const Inference::Guess& guess : inference.boxes) {
        if (guess.isSwitch) {
            ++found[guess.network].first;
            found[guess.network].second.insert(guess.plane);
        }
    }
    std::vector<Text> parts;
    for (const auto& [purpose, counts] : found) {
        parts.push_back(Text::tr("%1, with %2 in %3")
                            .with(purposeNames(purpose), words::switches(counts.first),
                                  words::planes(countOf(counts.second))));
    }
    if (!parts.empty()) {
        inference.notes.push_back(Text::tr("Networks: %1.").with(Text::join(parts, "; ")));
    }
}

} // namespace espalier
