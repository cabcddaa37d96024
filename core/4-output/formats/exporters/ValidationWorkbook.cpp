#include "base/Numbers.h"
#include "formats/exporters/Exporters.h"
#include "formats/exporters/Tables.h"

#include <set>

// The P2P workbook of NVIDIA's Cable Validation Tool. Cells that only the site knows, such as addresses and
// credentials, are left empty.
namespace espalier {
namespace {

ExportTable sheetOfRows(const QString& name, const QStringList& columns, const QStringList& numberColumns,
                        std::vector<QStringList> rows) {
    const int count = countOf(rows);
    return {name, columns, numberColumns, count, [rows = std::move(rows)](int row) { return rows[row]; }};
}

QString validationProtocolOf(const Design& design, const Link& link) {
    const Protocol protocol = design.portAt(link.b)->protocol;
    return protocol == Protocol::Ethernet || protocol == Protocol::NvLink ? protocolNames(protocol) : "ib";
}

ExportTable linksSheetOf(Export& job, const std::vector<const Link*>& links) {
    const Design& design = job.design();
    return {"Links",
            {"A-Node", "A-Port", "Z-Node", "Z-Port", "Protocol", "A-Module-PN", "Z-Module-PN"},
            {},
            countOf(links),
            [&design, links, ports = interfaceNames(job, links), cables = cablesOf(design)](int row) {
                const Link& link = *links[row];
                return QStringList{
                    design.devices[link.a.device].name,     ports[link.id].front(),
                    design.devices[link.b.device].name,     ports[link.id].back(),
                    validationProtocolOf(design, link),     cables.moduleNumberAt(link.id, Side::A),
                    cables.moduleNumberAt(link.id, Side::B)};
            }};
}

ExportTable nodesSheetOf(const Design& design, const std::set<DeviceId>& devices) {
    std::vector<QStringList> rows;
    for (const DeviceId id : devices) {
        const Device& device = design.devices[id];
        rows.push_back({design.title,
                        design.rackName(device),
                        numberIf(device.rackU > 0, device.rackU),
                        {},
                        device.name,
                        device.isSwitch() ? "switch" : "host",
                        {},
                        device.hardware().id,
                        device.isSwitch() ? QString() : device.hardware().id,
                        {},
                        {},
                        {}});
    }
    return sheetOfRows("Nodes",
                       {"FabricId", "Rack", "Unit", "TrayIndex", "NodeName", "NodeType", "NodeOs",
                        "NodeModel", "ServerProfile", "Managed", "CredentialProfile", "IP"},
                       {"Unit"}, std::move(rows));
}

ExportTable profilesSheetOf(const Design& design, const std::vector<const Link*>& links) {
    std::map<std::pair<QString, Port>, const PortInfo*> ports;
    for (const Link* link : links) {
        for (const LinkEnd& end : {link->a, link->b}) {
            if (const Device& device = design.devices[end.device]; !device.isSwitch()) {
                ports.try_emplace({device.hardware().id, end.port}, design.portAt(end));
            }
        }
    }
    std::vector<QStringList> rows;
    for (const auto& [key, port] : ports) {
        const QString name = systemNameOf(*port);
        rows.push_back({key.first, port->name, name.startsWith(u"mlx5_") ? name : QString(), name, {}, {}});
    }
    return sheetOfRows(
        "Server Profile",
        {"ServerProfile", "PhysicalPort", "RDMAName", "CustomNICName", "NICOSName", "PCIAddress"}, {},
        std::move(rows));
}

ExportTable floorSheetOf(const Design& design, const std::set<DeviceId>& devices) {
    std::set<RackId> racks;
    for (const DeviceId id : devices) {
        racks.insert(design.devices[id].rack);
    }
    racks.erase(RackId());
    std::vector<QStringList> rows;
    for (const RackId id : racks) {
        const Rack& rack = design.racks[id];
        rows.push_back({design.title,
                        {},
                        rack.group.valid() ? design.groups[rack.group].name : QString(),
                        rack.name,
                        {},
                        {}});
    }
    return sheetOfRows("DC Floor Layout",
                       {"FabricId", "DataHall", "ScalableUnit", "Rack", "RackType", "RackGroup"}, {},
                       std::move(rows));
}

} // namespace

void exportValidationWorkbook(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const std::vector<const Link*> links =
        pluggedLinks(job, job.settings.has("network") ? job.network() : NetworkId());
    std::set<DeviceId> devices;
    for (const Link* link : links) {
        devices.insert({link->a.device, link->b.device});
    }
    job.warnings << Text::tr("Fill in what only the site knows: each node's system, address and credentials, "
                             "and each rack's hall.")
                        .str();
    writeWorkbook({linksSheetOf(job, links), nodesSheetOf(design, devices), profilesSheetOf(design, links),
                   floorSheetOf(design, devices)},
                  out, job.cancellation);
}

} // namespace espalier
