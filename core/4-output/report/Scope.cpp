#include "report/Scope.h"

#include "edit/PhaseEdits.h"
#include "model/BuildPhases.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <Qt>

namespace espalier {

std::shared_ptr<const PhaseScope> phaseScopeOf(const Design& whole, const Design& built, PhaseNumber phase) {
    PhaseScope scope{phase};
    const std::vector<PhaseNumber> phases = phasesOf(whole);
    if (const auto current = std::ranges::find(phases, phase); current != phases.begin()) {
        scope.earlier = asBuiltAfter(whole, *std::prev(current));
    }
    for (const Device& device : built.devices) {
        if (!scope.earlier || !scope.earlier->devices.contains(device.id)) {
            scope.devices.insert(device.id);
        }
    }
    for (const Link& link : built.links) {
        if (scope.earlier && !scope.earlier->links.contains(link.id)) {
            scope.devices.insert({link.a.device, link.b.device});
        }
    }
    return std::make_shared<const PhaseScope>(std::move(scope));
}

Bill billIn(const Design& design, const Cables& cables, const Scope& scope, BillOptions options) {
    options.network = scope.network;
    options.takes = [&](const Device& device) { return scope.covers(device); };
    Bill bill = billOf(design, cables, options);
    if (!scope.phase || !scope.phase->earlier) {
        return bill;
    }
    const Design& earlier = *scope.phase->earlier;
    return billAddedSince(billOf(earlier, cablesOf(earlier), options), bill, design);
}

std::vector<const Trunk*> trunksIn(const Design& design, const Structure& structure, const Scope& scope) {
    const Table<Device>& devices = design.whole ? design.whole->devices : design.devices;
    std::vector<Trunk> earlier;
    if (scope.phase && scope.phase->earlier && !structure.trunks.empty()) {
        earlier = cablesOf(*scope.phase->earlier).structure.trunks;
    }
    std::vector<const Trunk*> trunks;
    for (std::size_t at = 0; at < structure.trunks.size(); ++at) {
        const Trunk& trunk = structure.trunks[at];
        const bool isNew = trunk.isBuilt() && (earlier.empty() || !earlier[at].isBuilt());
        if (isNew && (!scope.network.valid() || trunk.network == scope.network) &&
            (scope.covers(devices[trunk.owners.front()]) || scope.covers(devices[trunk.owners.back()]))) {
            trunks.push_back(&trunk);
        }
    }
    return trunks;
}

std::vector<const Link*> linksIn(const Design& design, const Scope& scope) {
    std::vector<const Link*> links;
    for (const Link& link : design.links) {
        if (scope.holds(design, link)) {
            links.push_back(&link);
        }
    }
    std::ranges::stable_sort(links, {},
                             [](const Link* link) { return std::pair(link->network, link->serial); });
    return links;
}

std::set<RackId> racksNamed(const Design& design, const QString& names) {
    if (const auto exactMatch = std::ranges::find(design.racks, names, &Rack::name);
        exactMatch != design.racks.end()) {
        return {exactMatch->id};
    }
    std::set<RackId> racks;
    for (const QString& word : names.split(',', Qt::SkipEmptyParts)) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(
            QRegularExpression::escape(word.trimmed()).replace("\\*", ".*")));
        bool isFound = false;
        for (const Rack& rack : design.racks) {
            if (pattern.match(rack.name).hasMatch()) {
                racks.insert(rack.id);
                isFound = true;
            }
        }
        if (!isFound) {
            racks.insert(design.rackNamed(word.trimmed()));
        }
    }
    return racks;
}

Text describe(const Design& design, const Scope& scope) {
    constexpr int mostNamed = 6;
    QStringList names;
    for (const RackId rack : scope.racks) {
        names << design.racks[rack].name;
    }
    const Text racks =
        (names.size() == 1 ? Text::tr("rack %1") : Text::tr("racks %1")).with(Text::list(names, mostNamed));
    return Text::join(
        {scope.phase ? Text::tr("phase %1").with(scope.phase->number.value()) : Text(),
         scope.network.valid() ? Text::tr("%1 network").with(words::network(design.networks[scope.network]))
                               : Text(),
         scope.unit.valid() ? design.groups[scope.unit].name : Text(), names.isEmpty() ? Text() : racks},
        ", ");
}

} // namespace espalier
