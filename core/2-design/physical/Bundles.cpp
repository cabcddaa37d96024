#include "physical/Bundles.h"

#include "base/Numbers.h"

#include <optional>
#include <set>
#include <tuple>

namespace espalier {
namespace {

/// The bundle's number from the last revision, if one of its issued links still runs between the same racks
/// and the number is not in `taken`.
std::optional<int> issuedNumberOf(const Design& design, const Cables& cables, const Bundle& bundle,
                                  std::set<int>& taken) {
    for (const LinkId id : bundle.links) {
        const IssuedLink* issued = cables[id].issued;
        if (issued == nullptr || issued->bundle == 0) {
            continue;
        }
        const auto isInSameRack = [&](const IssuedLink::End& was, const LinkEnd& is) {
            const QString rack = design.rackName(design.devices[is.device]);
            return was.place == rack || was.place.startsWith(rack + " U");
        };
        const Link& link = design.links[id];
        if (isInSameRack(issued->ends.front(), link.a) && isInSameRack(issued->ends.back(), link.b) &&
            taken.insert(issued->bundle).second) {
            return issued->bundle;
        }
    }
    return std::nullopt;
}

} // namespace

Bundles bundlesOf(const Design& design, const Cables& cables) {
    if (design.whole) {
        Bundles bundles = bundlesOf(*design.whole, cables);
        for (Bundle& bundle : bundles.all) {
            std::erase_if(bundle.links, [&](LinkId id) { return !design.links.contains(id); });
        }
        std::erase_if(bundles.all, [](const Bundle& bundle) { return bundle.links.empty(); });
        return bundles;
    }
    Bundles bundles{.numbers = IdVector<LinkId, int>(design.links.idLimit())};
    std::map<std::tuple<NetworkId, RackId, RackId>, int> indexByRacks;
    for (const Link& link : design.links) {
        const RackId from = design.devices[link.a.device].rack;
        const RackId to = design.devices[link.b.device].rack;
        const auto [place, isNew] = indexByRacks.try_emplace(
            {link.network, std::min(from, to), std::max(from, to)}, countOf(bundles.all));
        if (isNew) {
            bundles.all.push_back({.network = link.network, .from = from, .to = to});
        }
        bundles.all[place->second].links.push_back(link.id);
    }
    const auto nameOfRack = [&](RackId rack) {
        return rack.valid() ? QStringView(design.racks[rack].name) : QStringView();
    };
    std::ranges::stable_sort(bundles.all, [&](const Bundle& left, const Bundle& right) {
        if (left.from != right.from) {
            return naturalLess(nameOfRack(left.from), nameOfRack(right.from));
        }
        if (left.to != right.to) {
            return naturalLess(nameOfRack(left.to), nameOfRack(right.to));
        }
        return left.network < right.network;
    });
    int lastNumber = 0;
    if (design.issued) {
        lastNumber = std::ranges::max_element(*design.issued, {}, &IssuedLink::bundle)->bundle;
    }
    std::set<int> taken;
    for (Bundle& bundle : bundles.all) {
        std::ranges::sort(bundle.links, {}, [&](LinkId id) { return design.links[id].serial; });
        if (const std::optional<int> issued = issuedNumberOf(design, cables, bundle, taken); issued > 0) {
            bundle.number = *issued;
        } else {
            bundle.number = ++lastNumber;
        }
        for (const LinkId id : bundle.links) {
            bundles.numbers[id] = bundle.number;
        }
    }
    std::ranges::sort(bundles.all, {}, &Bundle::number);
    return bundles;
}

QString bundleName(int number) {
    return "B-" + QString::number(number).rightJustified(3, '0');
}

} // namespace espalier
