#include "edit/TierTable.h"

#include "base/Grouping.h"
#include "base/Numbers.h"
#include "blueprint/ServiceSettings.h"
#include "model/FabricSettings.h"
#include "model/Words.h"

#include <cmath>

namespace espalier {
namespace {

/// The settings of each tier, by column.
const std::array<QStringList, 3> settingsByTier{
    QStringList{"leaf", "leaves", "gbps", "uplink_gbps", "uplinks", "oversubscription"},
    QStringList{"spine", "spines", "uplink_gbps", "core_gbps", "spine_uplinks", "spine_oversubscription"},
    QStringList{"core", "cores", "core_gbps", "", "", ""}};

QString figure(double value) {
    return value > 0 ? QString::number(std::round(value * 100) / 100) : QString();
}

QStringList valuesOf(const FabricIndex& index, const std::vector<DeviceId>& switches) {
    using Kind = std::tuple<QString, int, int>;
    std::map<Kind, int> counts;
    std::map<Kind, DeviceId> firstOf;
    const Device& first = index.device(switches.front());
    int counted = 0;
    double worstRatio = 0;
    for (const DeviceId id : switches) {
        const Device& device = index.device(id);
        const Kind kind{device.hardware().id, device.upPorts, device.peerPorts};
        ++counts[kind];
        firstOf.try_emplace(kind, id);
        const bool isCounted =
            device.tier == spineTier ? device.group == first.group : device.plane == first.plane;
        if (isCounted) {
            ++counted;
        }
        worstRatio = std::max(worstRatio, index.portUse(id).ratio());
    }
    const Device& typical = index.device(firstOf[mostCommon(counts)]);
    const int uplinks = typical.tier == spineTier ? typical.upPorts + typical.peerPorts : typical.upPorts;
    const Gbps up =
        typical.equipment->ports()[std::min(typical.firstUpPort(), typical.equipment->fabricPorts() - 1)]
            .speed;
    return {typical.hardware().id,
            figure(counted),
            figure(typical.equipment->mode().speed.value()),
            figure(uplinks > 0 ? up.value() : 0),
            figure(uplinks),
            figure(worstRatio)};
}

} // namespace

std::vector<Text> tierColumnTitles() {
    return {Text::tr("Model"),    Text::tr("Count"),   Text::tr("Down, Gb/s"),
            Text::tr("Up, Gb/s"), Text::tr("Uplinks"), Text::tr("Down:up")};
}

Text noteOnCounts(const std::vector<TierRow>& rows) {
    std::vector<Text> notes;
    for (const TierRow& row : rows) {
        const int counted = row.cells.at(static_cast<std::size_t>(TierColumn::Count)).value.toInt();
        if (counted != row.switches) {
            notes.push_back((row.tier == spineTier ? Text::tr("The count is for one group of the %1.")
                                                   : Text::tr("The count is for one plane of the %1."))
                                .with(words::switches(row.switches, row.tier)));
        }
    }
    return Text::join(notes, " ");
}

std::vector<TierRow> tierTableOf(const FabricIndex& index, NetworkId network) {
    const Network& fabric = index.design().networks[network];
    const Settings stated = settingsOf(fabric.spec);
    const QStringList settable =
        fabric.purpose == Purpose::ScaleUp ? QStringList() : idsOf(fabricSettingsFor(fabric));
    std::map<Tier, std::vector<DeviceId>> byTier{{leafTier, {}}, {spineTier, {}}};
    for (const DeviceId id : index.switches(network)) {
        byTier[std::min(index.device(id).tier, coreTier)].push_back(id);
    }
    std::vector<TierRow> rows;
    for (const auto& [tier, switches] : byTier) {
        const QStringList values = switches.empty() ? QStringList() : valuesOf(index, switches);
        const QStringList& keys = settingsByTier.at(tier.value() - leafTier.value());
        TierRow& row = rows.emplace_back(TierRow{tier, countOf(switches), {}});
        for (int column = 0; column < keys.size(); ++column) {
            const QString key = settable.contains(keys[column]) ? keys[column] : QString();
            const bool isStated = stated.has(key) && !values.value(column).isEmpty();
            // A half-built fabric falls short of its stated ratio, and a finding says so.
            const bool isRatio = static_cast<TierColumn>(column) == TierColumn::Ratio;
            row.cells.push_back({static_cast<TierColumn>(column),
                                 isStated && isRatio ? figure(stated.number(key)) : values.value(column), key,
                                 isStated});
        }
    }
    return rows;
}

} // namespace espalier
