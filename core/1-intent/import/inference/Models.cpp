#include "base/Grouping.h"
#include "import/inference/HardwareMatcher.h"
#include "import/inference/Inference.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <Qt>

#include <set>

namespace espalier {
namespace {

using Plug = Inference::Plug;
using Boxes = std::vector<int>;

/// Hosts with the same ports, or most of them.
struct Family {
    QString model;
    std::vector<int> ports; ///< Sorted.
    Boxes hosts;
};

/// Switches that will share one made-up model, and the ports seen on any of them.
struct SwitchBatch {
    Boxes boxes;
    std::set<int> fabricPorts;
    std::set<int> managementPorts;
};

QStringList namesOf(const Inference& inference, const std::set<int>& ports) {
    QStringList names;
    for (const int port : ports) {
        names << inference.survey.portNames()[port];
    }
    std::ranges::sort(names, naturalLess);
    return names;
}

/// Switches of one model and tier share the ports that any of them was seen to have.
void shapeSwitches(Inference& inference, HardwareMatcher& hardwareMatcher) {
    std::map<std::tuple<QString, Purpose, Tier>, std::vector<SwitchBatch>> kinds;
    for (int box = 0; box < inference.size(); ++box) {
        const Inference::Guess& guess = inference.boxes[box];
        if (guess.isSwitch && !guess.equipment) {
            auto& shapes = kinds[{inference.survey.boxes()[box].model, guess.network, guess.tier}];
            if (shapes.empty() ||
                shapes.back().fabricPorts.size() + guess.plugs.size() > limits::cages - 16) {
                shapes.emplace_back();
            }
            SwitchBatch& batch = shapes.back();
            batch.boxes.push_back(box);
            for (const Plug& plug : guess.plugs) {
                if (plug.port >= 0) {
                    std::set<int>& ports = plug.managesOwn ? batch.managementPorts : batch.fabricPorts;
                    ports.insert(plug.port);
                }
            }
        }
    }
    for (const auto& [kind, shapes] : kinds) {
        for (const auto& [boxes, fabricPorts, managementPorts] : shapes) {
            HardwareMatcher::Shape shape{
                std::get<QString>(kind),
                HardwareKind::Switch,
                {{Purpose::Fabric,
                  fabricPorts.empty() ? QStringList{"1"} : namesOf(inference, fabricPorts)}}};
            shape.isChassis = inference.survey.boxes()[boxes.front()].isChassis;
            if (!managementPorts.empty()) {
                shape.ports[Purpose::OutOfBand] = namesOf(inference, managementPorts);
            }
            hardwareMatcher.giveShape(boxes, shape);
        }
    }
}

/// Groups the hosts that have no equipment yet. A host joins a family of its model if it uses more than half
/// of the family's ports and no others. Beside 30 hosts with 8 ports, a host with 7 of those ports joins
/// them, and a host with 4 starts a new family.
std::vector<Family> familiesOf(const Inference& inference) {
    constexpr int mostCompared = 64;
    std::map<std::pair<QString, std::vector<int>>, Boxes> alike;
    const auto isNamedUfm = [&](int box) {
        return inference.nameOf(box).contains("ufm", Qt::CaseInsensitive);
    };
    int ufmMajority = 0; // A lab may have "ufm" in every name.
    for (int box = 0; box < inference.size(); ++box) {
        if (!inference.boxes[box].isSwitch) {
            ufmMajority += isNamedUfm(box) ? 1 : -1;
        }
    }
    for (int box = 0; box < inference.size(); ++box) {
        std::vector<int> ports;
        for (const Plug& plug : inference.boxes[box].plugs) {
            if (plug.port >= 0) {
                ports.push_back(plug.port);
            }
        }
        std::ranges::sort(ports);
        const QString& model = inference.survey.boxes()[box].model;
        if (!inference.boxes[box].equipment) {
            alike[{model.isEmpty() && ufmMajority <= 0 && isNamedUfm(box) ? "UFM" : model, ports}].push_back(
                box);
        }
    }
    std::vector<Family> sorted;
    for (auto& [key, hosts] : alike) {
        sorted.push_back({key.first, key.second, std::move(hosts)});
    }
    std::ranges::stable_sort(sorted, std::greater(), [](const Family& family) {
        return std::pair(family.hosts.size(), family.ports.size());
    });
    std::vector<Family> families;
    for (Family& family : sorted) {
        const auto end = families.begin() + std::min(mostCompared, countOf(families));
        const auto whole = std::find_if(families.begin(), end, [&](const Family& other) {
            return other.model == family.model && 2 * family.ports.size() > other.ports.size() &&
                   std::ranges::includes(other.ports, family.ports);
        });
        if (whole == end) {
            families.push_back(std::move(family));
        } else {
            whole->hosts.insert(whole->hosts.end(), family.hosts.begin(), family.hosts.end());
        }
    }
    std::ranges::stable_sort(families, std::greater(),
                             [](const Family& family) { return family.hosts.size() * family.ports.size(); });
    return families;
}

/// Whether the names, in order, are those of NICs with two ports each: nic0p0 and nic0p1, or mlx5_0 and
/// mlx5_0/2.
bool arePairsOfPorts(const QStringList& names) {
    static const QRegularExpression ending(R"((?:[-_/]?(?:port|p|f)\d(?:np\d)?|/\d)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    std::map<QString, int> ports;
    for (QString name : names) {
        ++ports[name.remove(ending)];
    }
    return std::ranges::all_of(ports, [](const auto& nic) { return nic.second == 2; });
}

/// A lone host with several adapters may well be a server or a firewall, unless it has as many adapters as
/// the nodes.
bool mayHaveGpus(const Inference& inference, const Family& family, const Family& largest) {
    static const QRegularExpression others(R"(stor|firewall|(^|[^a-z])(fw|io|oss|mds|nas|lb|gw)([^a-z]|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    const bool isLikeTheNodes = largest.hosts.size() > 1 && family.ports.size() == largest.ports.size();
    return (family.hosts.size() > 1 || isLikeTheNodes) &&
           !others.match(inference.nameOf(family.hosts.front())).hasMatch();
}

/// A port is for the network, and the plane, that most of the family's links on it are in.
HardwareMatcher::Shape shapeOf(const Inference& inference, const Family& family, bool withGpus) {
    constexpr int fewestGpus = 4;
    std::map<int, std::map<std::tuple<Purpose, Plane, Rail>, int>> uses;
    for (const int host : family.hosts) {
        for (const Plug& plug : inference.boxes[host].plugs) {
            ++uses[plug.port][{inference.networkOf(plug.wire), inference.boxes[plug.peer].plane,
                               inference.survey.wires()[plug.wire].rail}];
        }
    }
    std::vector<int> ports = family.ports;
    std::ranges::sort(ports, naturalLess,
                      [&](int port) -> QStringView { return inference.survey.portNames()[port]; });
    std::ranges::stable_sort(ports, {}, [&](int port) { return std::get<Rail>(mostCommon(uses[port])); });
    HardwareMatcher::Shape shape{
        family.model, family.model == u"UFM" ? HardwareKind::Manager : HardwareKind::Node, {}};
    std::map<Plane, QStringList> byPlane;
    for (const int port : ports) {
        const auto [purpose, plane, rail] = mostCommon(uses[port]);
        shape.ports[purpose] << inference.survey.portNames()[port];
        if (purpose == Purpose::Compute) {
            byPlane[plane] << inference.survey.portNames()[port];
        }
    }
    if (shape.ports.empty()) {
        shape.ports[Purpose::Compute] << "1";
    }
    const int portsPerPlane = byPlane.empty() ? 0 : countOf(byPlane.begin()->second);
    const bool isDualHomed = byPlane.size() == 1 && arePairsOfPorts(byPlane.begin()->second);
    if (isDualHomed) {
        shape.homes = withGpus && shape.kind == HardwareKind::Node && portsPerPlane / 2 >= fewestGpus ? 2 : 1;
        shape.gpus = shape.homes == 2 ? portsPerPlane / 2 : 0;
    } else if (withGpus && shape.kind == HardwareKind::Node && portsPerPlane >= fewestGpus &&
               countOf(byPlane) <= limits::portsPerCage &&
               std::ranges::all_of(byPlane,
                                   [&](const auto& plane) { return plane.second.size() == portsPerPlane; })) {
        shape.gpus = portsPerPlane;
        shape.ports[Purpose::Compute].clear();
        for (int rail = 0; rail < portsPerPlane; ++rail) {
            for (const auto& [plane, names] : byPlane) {
                shape.ports[Purpose::Compute] << names[rail];
            }
        }
    }
    return shape;
}

/// A node of the catalog whose adapters have exactly these names.
HardwarePtr modelByAdapters(const Inference& inference, const Family& family,
                            HardwareMatcher& hardwareMatcher) {
    const bool byAdapters = std::ranges::all_of(family.ports, [&](int port) {
        static const QRegularExpression telling(R"(^(mlx5_|HCA-|OSFP\dP\d))");
        return telling.match(inference.survey.portNames()[port]).hasMatch();
    });
    for (const HardwarePtr& model : inference.catalog.choices(HardwareKind::Node)) {
        if (byAdapters && family.model.isEmpty() && !inference.settings.has("node") && model->rails() > 1 &&
            model->rails() == countOf(family.ports) && std::ranges::all_of(family.hosts, [&](int host) {
                return hardwareMatcher.tryModel(host, model);
            })) {
            return model;
        }
    }
    return nullptr;
}

template <class Take>
void forEachRail(const Inference& inference, const Boxes& hosts, Take take) {
    for (const int host : hosts) {
        const Equipment& equipment = *inference.boxes[host].equipment;
        for (const Plug& plug : inference.boxes[host].plugs) {
            const int port = equipment.indexOf(inference.ports[plug.wire].at(plug.side));
            if (port >= 0 && equipment.ports()[port].rail.valid() &&
                inference.boxes[plug.peer].tier == leafTier &&
                inference.boxes[plug.peer].network == Purpose::Compute) {
                take(plug.peer, equipment.ports()[port].rail);
            }
        }
    }
}

/// A leaf serves the rails that many of its links come from; the odd ones out are then faults.
void voteOnRails(Inference& inference, const Boxes& hosts) {
    std::map<int, std::map<Rail, int>> votes;
    forEachRail(inference, hosts, [&](int leaf, Rail rail) { ++votes[leaf][rail]; });
    for (const auto& [leaf, counts] : votes) {
        RailSet& rails = inference.boxes[leaf].rails;
        rails = {};
        const int most = counts.at(mostCommon(counts));
        for (const auto& [rail, count] : counts) {
            if (2 * count > most) {
                rails.insert(rail);
            }
        }
    }
}

/// More than a few links off their rail mean that the rails were guessed wrong, or that there are none.
bool keepsToRails(const Inference& inference, const Boxes& hosts) {
    int links = 0;
    int astray = 0;
    forEachRail(inference, hosts, [&](int leaf, Rail rail) {
        ++links;
        if (!inference.boxes[leaf].rails.accepts(rail)) {
            ++astray;
        }
    });
    return astray <= std::max(2, links / 10);
}

void noteModels(Inference& inference) {
    std::map<QString, int> counts;
    std::set<RailSet> rails;
    for (const Inference::Guess& guess : inference.boxes) {
        ++counts[guess.equipment->hardware().name];
        if (!guess.rails.empty()) {
            rails.insert(guess.rails);
        }
    }
    std::vector<Text> parts;
    for (const auto& [name, count] : counts) {
        parts.push_back(Text::tr("%1 × %2").with(count, name));
    }
    inference.notes.push_back(Text::tr("Models: %1.").with(Text::list(parts, 12)));
    parts.clear();
    for (const RailSet& set : rails) {
        parts.emplace_back(set.toString());
    }
    inference.notes.push_back(
        parts.empty() ? Text::tr("Rails: none.")
                      : Text::tr("Rails of the leaves, by the ports that most of their hosts use: %1.")
                            .with(Text::list(parts, 16)));
}

} // namespace

void inferModels(Inference& inference) {
    HardwareMatcher hardwareMatcher(inference);
    Boxes hosts;
    for (const bool switches : {true, false}) {
        const QString setting = switches ? "switch" : "node";
        const HardwarePtr wanted =
            inference.settings.has(setting)
                ? inference.catalog.get(inference.settings.text(setting),
                                        switches ? HardwareKind::Switch : HardwareKind::Node)
                : nullptr;
        for (int box = 0; box < inference.size(); ++box) {
            const Inference::Guess& guess = inference.boxes[box];
            if (guess.isSwitch != switches) {
                continue;
            }
            const bool mayBeWanted = wanted && (switches || 2 * countOf(guess.plugs) > wanted->rails());
            const bool hasModel = (mayBeWanted && hardwareMatcher.tryModel(box, wanted)) ||
                                  (guess.model && hardwareMatcher.tryModel(box, guess.model));
            if (switches && !hasModel) {
                hardwareMatcher.tryNumbered(box);
            } else if (!switches && hasModel) {
                hosts.push_back(box);
            }
        }
        if (wanted && std::ranges::none_of(inference.boxes, [&](const Inference::Guess& guess) {
                return guess.equipment && guess.equipment->hardware().id == wanted->id;
            })) {
            throw Error(Text::tr("No device in the file has ports that fit %1.").with(wanted->name));
        }
        if (switches) {
            shapeSwitches(inference, hardwareMatcher);
        }
    }
    const std::vector<Family> families = familiesOf(inference);
    const bool isGuess = hosts.empty();
    for (const Family& family : families) {
        if (const HardwarePtr model = modelByAdapters(inference, family, hardwareMatcher)) {
            inference.notes.push_back(Text::tr("Taken for %2 by the names of the adapters: %1.")
                                          .with(words::hosts(countOf(family.hosts)), model->name));
        } else {
            const HardwareMatcher::Shape shape =
                shapeOf(inference, family, mayHaveGpus(inference, family, families.front()));
            hardwareMatcher.giveShape(family.hosts, shape);
            if (shape.gpus > 0) {
                inference.notes.push_back(
                    Text::tr("Assumed to have a GPU for each of %2 adapters, with rails in the order of the "
                             "names: %1. The setting node states the model.")
                        .with(words::hosts(countOf(family.hosts)), shape.gpus));
            }
        }
        hosts.insert(hosts.end(), family.hosts.begin(), family.hosts.end());
    }
    voteOnRails(inference, hosts);
    const bool hasRails = inference.settings.flag("rails") &&
                          (!isGuess || families.empty() || keepsToRails(inference, families.front().hosts));
    for (const Family& family : families) {
        if (hasRails && !keepsToRails(inference, family.hosts)) {
            hardwareMatcher.giveShape(family.hosts, shapeOf(inference, family, false));
        }
    }
    if (!hasRails) {
        for (Inference::Guess& guess : inference.boxes) {
            guess.rails = RailSet();
        }
    }
    noteModels(inference);
}

} // namespace espalier
