#include "model/Site.h"

namespace espalier {

const Hall* Site::hallAt(int floorRow) const {
    const Hall* found = halls.empty() ? nullptr : &halls.front();
    for (const Hall& hall : halls) {
        if (hall.origin.row <= floorRow) {
            found = &hall;
        }
    }
    return found;
}

SettingSpecs siteSettings() {
    using enum SettingSpec::Type;
    return {
        {"rack_width_m", Number, Text::tr("Rack width, m"), Text::tr("From one rack of a row to the next."),
         "0.6", 0.3, 3},
        {"row_pitch_m", Number, Text::tr("Row pitch, m"), Text::tr("A rack's depth and an aisle."), "2.4",
         1.3, 20},
        {"tray_height_m", Number, Text::tr("Tray height, m"), Text::tr("Above the floor."), "2.6", 0.5, 12},
        {"slack_m", Number, Text::tr("Slack, m"), Text::tr("Added to each cable."), "1", 0, 50},
        {"cross_tray_every", Integer, Text::tr("Cross tray every"),
         Text::tr("Racks along a row from one tray across the rows to the next."), "10", 1, 1000},
        {"rack_kw", Number, Text::tr("New racks' limit, kW"),
         Text::tr("New racks take as many nodes as this allows; 0 gives the usual number."), "0", 0, 10'000},
        {"spares", Number, Text::tr("Spares, %"),
         Text::tr("Extra transceivers, fibers and cables in the parts list."), "0", 0, 100},
        {"rack_kg", Number, Text::tr("Any rack's limit, kg"),
         Text::tr("What the floor bears; 0 is no limit."), "0", 0, 100'000},
        {"tray_width_mm", Number, Text::tr("Tray width, mm"),
         Text::tr("With 0, the trays' fill is not checked."), "0", 0, 10'000},
        {"tray_depth_mm", Number, Text::tr("Tray depth, mm"), Text::tr("Of all its layers together."), "100",
         10, 10'000},
        {"trunk_spares", Number, Text::tr("Spare fibers in trunks, %"),
         Text::tr("At least; a trunk has a stock size."), "10", 0, 100},
        {"pair_loss_db", Number, Text::tr("Loss of a mated pair, dB"), Text::tr("At each panel."), "0.35", 0,
         3}};
}

Settings settingsOf(const Site& site) {
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    return {{"rack_width_m", text(site.rackWidth.value())},
            {"row_pitch_m", text(site.rowPitch.value())},
            {"tray_height_m", text(site.trayHeight.value())},
            {"slack_m", text(site.slack.value())},
            {"cross_tray_every", text(site.crossTrayEvery)},
            {"rack_kw", text(site.rackPower.value() / 1000)},
            {"spares", text(site.sparePercent)},
            {"rack_kg", text(site.rackWeight.value())},
            {"tray_width_mm", text(site.trayWidthMm)},
            {"tray_depth_mm", text(site.trayDepthMm)},
            {"trunk_spares", text(site.trunkSparePercent)},
            {"pair_loss_db", text(site.pairLoss)}};
}

Site changed(const Site& site, const Settings& changes) {
    const Settings all = settingsOf(site).with(changes).checked(siteSettings());
    // Round to the digits that a file keeps.
    const auto number = [&](const QString& key) {
        return QString::number(all.number(key), 'g', 15).toDouble();
    };
    return {.rackWidth = Metres(number("rack_width_m")),
            .rowPitch = Metres(number("row_pitch_m")),
            .trayHeight = Metres(number("tray_height_m")),
            .slack = Metres(number("slack_m")),
            .crossTrayEvery = all.integer("cross_tray_every"),
            .rackPower = Watts(number("rack_kw") * 1000),
            .sparePercent = number("spares"),
            .rackWeight = Kilograms(number("rack_kg")),
            .trayWidthMm = number("tray_width_mm"),
            .trayDepthMm = number("tray_depth_mm"),
            .isStructured = site.isStructured,
            .trunkSparePercent = number("trunk_spares"),
            .pairLoss = number("pair_loss_db"),
            .halls = site.halls};
}

} // namespace espalier
