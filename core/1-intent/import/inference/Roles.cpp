#include "base/Sheet.h"
#include "import/inference/Inference.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <Qt>

#include <functional>
#include <set>

namespace espalier {
namespace {

using Plug = Inference::Plug;

bool matchesPattern(const QString& text, const char* pattern) {
    thread_local std::map<const char*, QRegularExpression> known;
    return known.try_emplace(pattern, pattern, QRegularExpression::CaseInsensitiveOption)
        .first->second.match(text)
        .hasMatch();
}

/// A hint names an entry if it is the entry's name, or holds its id or one of its other names.
HardwarePtr modelNamed(const Catalog& catalog, const QString& hint) {
    const QString word = simplifiedWord(hint);
    const auto isInHint = [&](const QString& name) {
        const QString simple = simplifiedWord(name);
        return simple.size() > 4 && word.contains(simple);
    };
    HardwarePtr best = catalog.find(hint.toLower());
    for (const HardwarePtr& entry : catalog.entries()) {
        if (!best && (word == simplifiedWord(entry->name) || isInHint(entry->id) ||
                      std::ranges::any_of(entry->otherNames, isInHint))) {
            best = entry;
        }
    }
    return best && best->kind != HardwareKind::Nic && !best->isCablingPart() ? best : nullptr;
}

Tier tierInName(const QString& name) {
    if (matchesPattern(name, "core|super-?spine")) {
        return coreTier;
    }
    if (matchesPattern(name, "spine")) {
        return spineTier;
    }
    return matchesPattern(name, "leaf|(^|[^a-z])tor([^a-z]|$)") ? leafTier : Tier();
}

Survey::Kind kindByLooks(const Inference& inference, int box) {
    using enum Survey::Kind;
    const std::vector<Plug>& plugs = inference.boxes[box].plugs;
    const QString port = plugs.empty() ? QString() : inference.survey.portNames().value(plugs.front().port);
    if (matchesPattern(port, R"(^(mlx|hca|osfp|qsfp|en[opsx]|ib\d|ib[ps]|bmc|nic\d|ocp|pcie|lom))") ||
        matchesPattern(inference.nameOf(box), R"(firewall|(^|[^a-z])fw([^a-z]|$))")) {
        return Host;
    }
    if (tierInName(inference.nameOf(box)).valid() ||
        matchesPattern(inference.nameOf(box), R"(switch|router|(^|[^a-z])(sw|rtr)([^a-z]|$))") ||
        matchesPattern(
            port,
            R"(^(swp|sw\d+p|e(th(ernet)?)?\d+/|ethernet\d|[a-z-]*gig[a-z]* ?\d+/|(gi|te|hu|fo) ?\d+/|[exg][te]-|\d+/\d+/\d))") ||
        countOf(plugs) > 24) {
        return Switch;
    }
    return plugs.size() <= 1 ||
                   matchesPattern(inference.nameOf(box), R"(^(server|srv|host|gpu|dgx)[-_]?\d+$)")
               ? Host
               : Unknown;
}

/// Devices whose names differ only in their numbers are of one kind, where those that can be told agree.
void classifyBySimilarNames(const Inference& inference, std::vector<Survey::Kind>& kinds) {
    const auto stemOf = [&](int box) {
        return QString(inference.nameOf(box)).removeIf([](QChar letter) { return letter.isDigit(); });
    };
    if (std::ranges::count(kinds, Survey::Kind::Unknown) == 0) {
        return;
    }
    QHash<QString, std::set<Survey::Kind>> seen;
    for (int box = 0; box < inference.size(); ++box) {
        if (kinds[box] != Survey::Kind::Unknown) {
            seen[stemOf(box)].insert(kinds[box]);
        }
    }
    for (int box = 0; box < inference.size(); ++box) {
        if (const std::set<Survey::Kind> others = seen.value(stemOf(box));
            kinds[box] == Survey::Kind::Unknown && others.size() == 1) {
            kinds[box] = *others.begin();
        }
    }
}

/// A switch that has no hosts of its own looks, from below, like one a tier above those that it hangs from.
bool hangsBelow(const Inference& inference, int box, const std::vector<int>& parents) {
    const auto ofParents = [&](const Plug& plug) { return std::ranges::binary_search(parents, plug.peer); };
    int tried = 0;
    for (const Plug& plug : inference.boxes[parents.front()].plugs) {
        const Inference::Guess& sibling = inference.boxes[plug.peer];
        if (parents.size() > 1 && plug.peer != box && inference.isTrunk(plug) &&
            sibling.tier == tierBelow(inference.boxes[parents.front()].tier) && tried++ < 4) {
            std::set<int> shared;
            for (const Plug& theirs : sibling.plugs) {
                if (ofParents(theirs)) {
                    shared.insert(theirs.peer);
                }
            }
            if (4 * shared.size() > 3 * parents.size()) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a switch with hosts stands where a spine does: its neighbors have far more hosts, or more of
/// them have hosts than of its twins, which are the switches with the same neighbors.
bool isSpineWithStrayHosts(const Inference& inference, int box, const std::vector<int>& hosts) {
    std::set<int> peers;
    for (const Plug& plug : inference.boxes[box].plugs) {
        if (inference.isTrunk(plug) && plug.peer != box) {
            peers.insert(plug.peer);
        }
    }
    if (std::ranges::count_if(peers, [&](int peer) { return hosts[peer] > 2 * hosts[box]; }) >= 2) {
        return true;
    }
    const auto withHosts = std::ranges::count_if(peers, [&](int peer) { return hosts[peer] >= hosts[box]; });
    if (withHosts < 2) {
        return false;
    }
    std::map<int, std::set<int>> twins;
    for (const int peer : peers) {
        for (const Plug& plug : inference.boxes[peer].plugs) {
            if (inference.isTrunk(plug) && plug.peer != box && !peers.contains(plug.peer)) {
                twins[plug.peer].insert(peer);
            }
        }
    }
    std::erase_if(twins, [&](const auto& twin) { return 2 * twin.second.size() <= peers.size(); });
    const auto twinsWithHosts =
        std::ranges::count_if(twins, [&](const auto& twin) { return hosts[twin.first] > 0; });
    return twinsWithHosts < countOf(twins) && twinsWithHosts + 1 < withHosts;
}

/// By the file, or else by its name; invalid if neither says.
Tier statedTierOf(const Inference& inference, int box) {
    const Tier given = inference.survey.boxes()[box].tier;
    return given.valid() ? given : tierInName(inference.nameOf(box));
}

/// A "core" that has more hosts than any switch that it meets is a collapsed core, and so a leaf.
bool isCollapsedCore(const Inference& inference, int box, const std::vector<int>& hosts) {
    constexpr int fewestHosts = 4;
    return hosts[box] >= fewestHosts && !inference.survey.boxes()[box].tier.valid() &&
           inference.boxes[box].isSwitch &&
           std::ranges::none_of(inference.boxes[box].plugs, [&](const Plug& plug) {
               return inference.isTrunk(plug) &&
                      statedTierOf(inference, plug.peer) != statedTierOf(inference, box) &&
                      2 * hosts[plug.peer] > hosts[box];
           });
}

/// The switches with hosts, less those that have only a stray few.
std::vector<int> leavesOf(const Inference& inference) {
    std::vector<int> hosts(inference.size());
    for (int box = 0; box < inference.size(); ++box) {
        hosts[box] = static_cast<int>(std::ranges::count_if(
            inference.boxes[box].plugs, [&](const Plug& plug) { return inference.isHostLink(plug); }));
    }
    std::vector<int> leaves;
    for (int box = 0; box < inference.size(); ++box) {
        const Tier stated =
            inference.boxes[box].isSwitch && hosts[box] > 0 ? statedTierOf(inference, box) : hostTier;
        if (stated == leafTier || (stated == coreTier && isCollapsedCore(inference, box, hosts)) ||
            (!stated.valid() && !isSpineWithStrayHosts(inference, box, hosts))) {
            leaves.push_back(box);
        }
    }
    return leaves;
}

/// Finds the leaves among switches that reach no host. Names decide if they can. Otherwise the switches are
/// split into two alternating sides, and the leaves are those with the fewest links on the larger side.
std::vector<int> leavesWithoutHosts(const Inference& inference) {
    std::vector<int> sideOf(inference.size(), -1);
    std::vector<int> leaves;
    for (int first = 0; first < inference.size(); ++first) {
        if (!inference.boxes[first].isSwitch || inference.boxes[first].tier != hostTier ||
            sideOf[first] >= 0) {
            continue;
        }
        std::array<std::vector<int>, 2> sides;
        std::vector<int> named;
        sideOf[first] = 0;
        for (std::vector open{first}; !open.empty();) {
            const int box = open.back();
            open.pop_back();
            sides.at(sideOf[box]).push_back(box);
            if (statedTierOf(inference, box) == leafTier) {
                named.push_back(box);
            }
            for (const Plug& plug : inference.boxes[box].plugs) {
                if (inference.isTrunk(plug) && sideOf[plug.peer] < 0) {
                    sideOf[plug.peer] = 1 - sideOf[box];
                    open.push_back(plug.peer);
                }
            }
        }
        const auto linksOf = [&](int box) { return countOf(inference.boxes[box].plugs); };
        std::vector<int> larger = sides.at(sides.back().size() > sides.front().size() ? 1 : 0);
        const int most = linksOf(std::ranges::max(larger, {}, linksOf));
        const auto isSlight = [&](int box) { return 4 * linksOf(box) <= 3 * most; };
        if (2 * std::ranges::count_if(larger, isSlight) >= countOf(larger)) {
            std::erase_if(larger, std::not_fn(isSlight));
        }
        std::erase_if(larger, [&](int box) { return statedTierOf(inference, box) > leafTier; });
        std::ranges::copy(named.empty() ? larger : named, std::back_inserter(leaves));
    }
    return leaves;
}

/// Assigns tiers breadth first from the leaves. Example: leaves 1 and 2 have hosts, leaf 3 has none, and all
/// three link to spines A and B. The spines get tier 2. Leaf 3 would get tier 3, but it shares both spines
/// with leaf 1, so hangsBelow() puts it in tier 1. Switches reached through such a switch descend too.
void climbFrom(Inference& inference, std::vector<int> queue) {
    std::vector<int> distance(inference.size());
    std::vector<bool> descends(inference.size());
    for (const int box : queue) {
        distance[box] = 1;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int box = queue[next];
        Inference::Guess& guess = inference.boxes[box];
        std::vector<int> parents;
        for (const Plug& plug : guess.plugs) {
            if (inference.isTrunk(plug) && distance[plug.peer] == 0) {
                distance[plug.peer] = distance[box] + 1;
                queue.push_back(plug.peer);
            } else if (inference.isTrunk(plug) && distance[plug.peer] < distance[box]) {
                parents.push_back(plug.peer);
            }
        }
        std::ranges::sort(parents);
        parents.erase(std::ranges::unique(parents).begin(), parents.end());
        guess.tier = leafTier;
        if (!parents.empty()) {
            const Tier from = inference.boxes[parents.front()].tier;
            const Tier named = tierInName(inference.nameOf(box));
            descends[box] =
                from > leafTier &&
                (descends[parents.front()] ||
                 (named.valid() ? named < from && named < coreTier : hangsBelow(inference, box, parents)));
            guess.tier = descends[box] ? tierBelow(from) : Tier(std::min(from.value() + 1, limits::tiers));
        }
    }
}

void findManagementPorts(Inference& inference) {
    std::vector<bool> manages;
    for (const QString& port : inference.survey.portNames()) {
        manages.push_back(matchesPattern(port, "^(mgmt|management|eth0$|me0$|em0$)"));
    }
    const auto isOfManagement = [&](int port) { return port >= 0 && manages[port]; };
    std::vector<bool> isOutOfBand;
    for (int box = 0; box < inference.size(); ++box) {
        isOutOfBand.push_back(inference.boxes[box].isSwitch &&
                              matchesPattern(inference.nameOf(box), "oob|ipmi|bmc"));
    }
    for (Inference::Guess& guess : inference.boxes) {
        for (Plug& plug : guess.plugs) {
            const int far = inference.survey.wires()[plug.wire].ends.at(1 - plug.side).port;
            const bool joinsSwitches = guess.isSwitch && inference.boxes[plug.peer].isSwitch;
            const int box = inference.survey.wires()[plug.wire].ends.at(plug.side).box;
            // A switch that meets the management network is a host to it, on whichever port.
            plug.managesOwn =
                (guess.isSwitch && isOfManagement(plug.port)) ||
                (joinsSwitches && isOutOfBand[plug.peer] && !isOutOfBand[box] && !isOfManagement(far));
            plug.managesPeer =
                (inference.boxes[plug.peer].isSwitch && isOfManagement(far)) ||
                (joinsSwitches && isOutOfBand[box] && !isOutOfBand[plug.peer] && !isOfManagement(plug.port));
        }
    }
}

} // namespace

Inference::Inference(const Survey& surveyed, const Settings& given, const Catalog& known)
    : survey(surveyed), settings(given), catalog(known), boxes(survey.boxes().size()),
      ports(survey.wires().size()) {
    for (int wire = 0; wire < countOf(survey.wires()); ++wire) {
        const auto& ends = survey.wires()[wire].ends;
        for (int side = 0; side < 2; ++side) {
            boxes[ends.at(side).box].plugs.push_back({wire, side, ends.at(side).port, ends.at(1 - side).box});
        }
    }
}

std::vector<int> Inference::named(const QString& setting) const {
    std::vector<int> found;
    for (const QString& word : settings.text(setting).split(',', Qt::SkipEmptyParts)) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(
                                             QRegularExpression::escape(word.trimmed()).replace("\\*", ".*")),
                                         QRegularExpression::CaseInsensitiveOption);
        const std::size_t before = found.size();
        for (int box = 0; box < size(); ++box) {
            if (pattern.match(nameOf(box)).hasMatch()) {
                found.push_back(box);
            }
        }
        if (found.size() == before) {
            throw Error(Text::tr("%1: no device is named like \"%2\".").with(setting, word.trimmed()));
        }
    }
    return found;
}

void inferRoles(Inference& inference) {
    using enum Survey::Kind;
    std::vector<Survey::Kind> kinds;
    QHash<QString, HardwarePtr> models;
    for (int box = 0; box < inference.size(); ++box) {
        const Survey::Box& given = inference.survey.boxes()[box];
        if (!models.contains(given.model)) {
            models[given.model] =
                given.model.isEmpty() ? nullptr : modelNamed(inference.catalog, given.model);
        }
        const HardwarePtr& model = models[given.model];
        inference.boxes[box].model = model;
        if (model) {
            kinds.push_back(model->kind == HardwareKind::Switch ? Switch : Host);
        } else if (given.kind != Unknown) {
            kinds.push_back(given.kind);
        } else {
            kinds.push_back(kindByLooks(inference, box));
        }
    }
    for (const char* setting : {"hosts", "leaves", "spines", "cores"}) {
        for (const int box : inference.named(setting)) {
            kinds[box] = setting == QLatin1String("hosts") ? Host : Switch;
        }
    }
    classifyBySimilarNames(inference, kinds);
    // A box of unknown kind is a switch if a host is on it (a leaf), or if no known switch is (a spine above
    // such leaves).
    const auto countNeighbors = [&](int box, auto holds) {
        return std::ranges::count_if(inference.boxes[box].plugs,
                                     [&](const Plug& plug) { return holds(plug.peer); });
    };
    std::vector<bool> hasHosts;
    for (int box = 0; box < inference.size(); ++box) {
        hasHosts.push_back(countNeighbors(box, [&](int peer) { return kinds[peer] == Host; }) > 0);
    }
    for (int box = 0; box < inference.size(); ++box) {
        Inference::Guess& guess = inference.boxes[box];
        guess.isSwitch =
            kinds[box] == Switch ||
            (kinds[box] == Unknown &&
             (hasHosts[box] || countNeighbors(box, [&](int peer) { return kinds[peer] == Switch; }) == 0));
        if (guess.model && (guess.model->kind == HardwareKind::Switch) != guess.isSwitch) {
            guess.model = nullptr;
        }
    }
    findManagementPorts(inference);
}

void inferTiers(Inference& inference) {
    climbFrom(inference, leavesOf(inference));
    climbFrom(inference, leavesWithoutHosts(inference));
    std::map<Tier, int> counts;
    for (int box = 0; box < inference.size(); ++box) {
        Inference::Guess& guess = inference.boxes[box];
        const Tier given = inference.survey.boxes()[box].tier;
        // A list calls all the levels from the third up "core".
        if (guess.isSwitch && given.valid() && given != std::min(guess.tier, coreTier)) {
            guess.tier = given;
        }
        if (guess.isSwitch && guess.tier == hostTier) {
            guess.tier = std::max(leafTier, tierInName(inference.nameOf(box)));
        }
    }
    for (const auto& [setting, tier] :
         {std::pair("leaves", leafTier), {"spines", spineTier}, {"cores", coreTier}}) {
        for (const int box : inference.named(setting)) {
            inference.boxes[box].tier = tier;
        }
    }
    for (const Inference::Guess& guess : inference.boxes) {
        ++counts[std::min(guess.tier, coreTier)];
    }
    std::vector<Text> parts;
    for (const auto& [tier, count] : counts) {
        parts.push_back(words::switches(count, tier));
    }
    inference.notes.push_back(Text::tr("Tiers: %1.").with(Text::list(parts)));
}

} // namespace espalier
