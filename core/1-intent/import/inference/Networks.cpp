#include "base/Grouping.h"
#include "import/PortFinder.h"
#include "import/inference/Inference.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <array>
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
    std::map<Purpose, int> purposes; ///< Votes from the file, the catalog and the names.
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
        if (!standard) {
            standard = Equipment::standard(model, inference.catalog.find(model->banks.front().nic));
        }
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
        const Protocol protocol = mostCommon(island.protocols);
        if (island.purposes.empty() && protocol != main && protocol != Protocol::Unknown &&
            main != Protocol::Unknown) {
            ++island.purposes[protocol == Protocol::Ethernet ? Purpose::InBand : Purpose::Storage];
        }
    }
    return list;
}

/// Islands on the same ports of their hosts are parts of one fabric. Islands on other ports of the same hosts
/// are further planes if they have at least 3/4 as many host links, and otherwise further networks. Four or
/// more such planes are taken for the rails of a rail-only network. Example: islands with 128 links on port
/// p0, 128 on p1 and 16 on p2 become planes 0 and 1 and a storage network.
void assignPlanesAndNetworks(Inference& inference, std::vector<Island>& islands) {
    std::map<int, std::vector<Island*>> fabrics; // By the port that most of their hosts use.
    std::map<int, int> fabricOfPort;
    std::map<int, int> links;
    for (Island& island : islands) {
        if (mostCommon(island.purposes) != Purpose::Compute || !island.planes.empty() ||
            island.hosts.empty()) {
            continue;
        }
        const int commonPort = mostCommon(island.hostPorts);
        const int fabric = fabricOfPort.try_emplace(commonPort, commonPort).first->second;
        for (const auto& [port, count] : island.hostPorts) {
            if (2 * count > island.hostPorts[commonPort]) {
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
            constexpr std::array furtherNetworks{Purpose::Storage, Purpose::InBand, Purpose::OutOfBand};
            const Purpose purpose = furtherNetworks.at(std::min(others, countOf(furtherNetworks) - 1));
            ++others;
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
            std::ranges::lower_bound(guess.plugs, std::pair(wire, side), {}, [](const Plug& candidate) {
                return std::pair(candidate.wire, candidate.side);
            });
        if (guess.isSwitch && !plug->managesOwn) {
            return guess.network;
        }
    }
    return survey.wires()[wire].network.value_or(Purpose::Compute);
}

void inferNetworks(Inference& inference) {
    std::vector<Island> islands = islandsOf(inference);
    assignPlanesAndNetworks(inference, islands);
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
