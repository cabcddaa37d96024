#include "catalog/Defaults.h"

#include "base/Files.h"
#include "base/JsonFields.h"
#include "base/Limits.h"

namespace espalier {
namespace {

Defaults readDefaults() {
    const JsonValue root = parseJson(readFile(":/blueprints/defaults.json"));
    const JsonFields fields(root, {"border_link", "in_band_ratio", "management_server", "manager", "managers",
                                   "node", "out_of_band_uplinks", "plain_host", "power_strip",
                                   "power_strips_per_rack", "racks_per_su", "rails", "service_switches",
                                   "storage_appliance", "storage_manager", "storage_ratio", "supernodes"});
    Defaults read{.node = fields.text("node"),
                  .plainHost = fields.text("plain_host"),
                  .manager = fields.text("manager"),
                  .storageManager = fields.text("storage_manager"),
                  .storageAppliance = fields.text("storage_appliance"),
                  .managementServer = fields.text("management_server"),
                  .borderLink = fields.text("border_link"),
                  .powerStrip = fields.text("power_strip"),
                  .serviceSwitches = fields.texts("service_switches"),
                  .rails = fields.integer("rails", 1, limits::rails),
                  .racksPerUnit = fields.integer("racks_per_su", 1, limits::cages),
                  .managers = fields.integer("managers", 1, limits::cages),
                  .powerStripsPerRack = fields.integer("power_strips_per_rack", 0, limits::cages),
                  .outOfBandUplinks = fields.integer("out_of_band_uplinks", 1, limits::ports),
                  .storageRatio = fields.number("storage_ratio", limits::leastRatio, limits::mostRatio),
                  .inBandRatio = fields.number("in_band_ratio", limits::leastRatio, limits::mostRatio)};
    for (const JsonValue& entry : fields.array("supernodes")) {
        const JsonFields row(entry, {"chip", "chips", "id", "title"});
        read.supernodes.push_back({row.text("id"), row.text("title", {}), row.text("chip", {}),
                                   row.integer("chips", 1, limits::devices, 0)});
    }
    return read;
}

} // namespace

const Defaults& defaults() {
    static const Defaults read = readDefaults();
    return read;
}

} // namespace espalier
