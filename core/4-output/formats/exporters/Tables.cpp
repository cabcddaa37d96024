#include "formats/exporters/Tables.h"

#include "formats/Csv.h"
#include "formats/exporters/Exporters.h"
#include "model/Words.h"
#include "physical/Bundles.h"
#include "physical/Segments.h"
#include "physical/WorkOrder.h"

#include <QIODevice>

namespace espalier {
namespace {

Bill billFor(Export& job) {
    const Design& design = job.design();
    const Scope scope = scopeOf(job);
    if (job.settings.has("revision")) {
        if (!describe(design, scope).empty() || job.settings.text("by") == u"su") {
            throw Error(Text::tr(
                "A revision's purchases are kept for the whole design, not by network, SU or rack."));
        }
        return purchasesOf(design, revisionNamed(design, job.settings.text("revision")));
    }
    Bill bill = billIn(design, cablesOf(design), scope,
                       {.bySu = job.settings.text("by") == u"su", .onlyToBuy = job.settings.flag("changes")});
    if (job.settings.flag("changes") && bill.lines.empty() && !design.revisions.empty()) {
        job.warnings
            << Text::tr("Nothing has to be bought since revision %1. revision=%1 lists what that one needed.")
                   .with(design.revisions.back().name)
                   .str();
    }
    return bill;
}

} // namespace

QString numberIf(bool known, double number) {
    return known ? QString::number(number, 'g', 12) : QString();
}

ExportTable linksTable(const Export& job) {
    const Design& design = job.design();
    const std::vector<const Link*> links = linksIn(design, scopeOf(job));
    const Cables cables = cablesOf(design);
    return {"Cables",
            QString("label,network,plane,rail,gbps,a_device,a_model,a_role,a_port,a_rack,a_u,b_device,b_"
                    "model,b_role,b_port,b_rack,b_u,medium,length_m,"
                    "cable,cable_part,a_module,b_module,cable_2,cable_2_part,bundle,way")
                .split(','),
            {"plane", "rail", "gbps", "a_u", "b_u", "length_m"},
            countOf(links),
            [&design, links, cables, bundles = bundlesOf(design, cables)](int row) {
                const Link& link = *links[row];
                const Rail rail = design.railOf(link);
                const Gbps speed = design.speedOf(link);
                const CablePart& cable = cables.partAt(cables.mainOf(link.id), Side::B);
                const Metres length = cables.lengthOf(cables.mainOf(link.id));
                const Cable* second = cables.secondOf(link.id);
                QStringList cells{design.labelOf(link), design.networks[link.network].name(),
                                  QString::number(design.devices[link.b.device].plane.value()),
                                  numberIf(rail.valid(), rail.value()),
                                  numberIf(speed.known(), speed.value())};
                for (const LinkEnd& end : {link.a, link.b}) {
                    const Device& device = design.devices[end.device];
                    cells << device.name << device.hardware().id << words::roleId(device.tierIn(link.network))
                          << design.portName(end) << design.rackName(device)
                          << numberIf(device.rackU > 0, device.rackU);
                }
                return cells << (cable.family == Media::Auto ? QString() : mediaNames(cable.family))
                             << numberIf(length.known(), length.value())
                             << nameOf(design, cables.mainOf(link.id)) << cable.number
                             << cables.moduleNumberAt(link.id, Side::A)
                             << cables.moduleNumberAt(link.id, Side::B)
                             << (second != nullptr ? nameOf(design, *second) : QString())
                             << (second != nullptr ? cables.partAt(*second, Side::B).number : QString())
                             << bundleName(bundles.numbers[link.id]) << wayOf(cables, link.id);
            }};
}

ExportTable validationTable(const Export& job) {
    const Design& design = job.design();
    const std::vector<const Link*> links = linksIn(design, scopeOf(job));
    return {"Links",
            {"A-Node", "A-Port", "Z-Node", "Z-Port", "Protocol", "A-Module-PN", "Z-Module-PN"},
            {},
            countOf(links),
            [&design, links, cables = cablesOf(design)](int row) {
                const Link& link = *links[row];
                const PortInfo* port = design.portAt(link.b);
                const Protocol protocol =
                    (port != nullptr ? port->protocol
                                     : design.devices[link.b.device].equipment->mode().protocol);
                return QStringList{design.devices[link.a.device].name,
                                   design.portName(link.a),
                                   design.devices[link.b.device].name,
                                   design.portName(link.b),
                                   protocol == Protocol::Ethernet || protocol == Protocol::NvLink
                                       ? protocolNames(protocol)
                                       : "ib",
                                   cables.moduleNumberAt(link.id, Side::A),
                                   cables.moduleNumberAt(link.id, Side::B)};
            }};
}

ExportTable devicesTable(const Export& job) {
    const Design& design = job.design();
    const Scope scope = scopeOf(job);
    std::vector<DeviceId> devices;
    for (const Device& device : design.devices) {
        if (scope.holds(device) &&
            (!scope.network.valid() || !device.isSwitch() || device.network == scope.network)) {
            devices.push_back(device.id);
        }
    }
    sortByName(design, devices);
    return {"Devices",
            {"name", "model", "role", "network", "group", "rails", "rack", "u", "height_u", "watts", "kg",
             "notes"},
            {"u", "height_u", "watts", "kg"},
            countOf(devices),
            [&design, devices](int row) {
                const Device& device = design.devices[devices[row]];
                const Hardware& model = device.hardware();
                return QStringList{device.name,
                                   model.id,
                                   words::roleId(device.tier),
                                   device.isSwitch() ? design.networks[device.network].name() : QString(),
                                   design.groups[device.group].name,
                                   device.rails.toString(),
                                   design.rackName(device),
                                   numberIf(device.rackU > 0, device.rackU),
                                   numberIf(model.figure(FigureKind::Height) > 0, model.heightU()),
                                   numberIf(model.power().known(), std::round(model.power().value())),
                                   numberIf(model.weight().known(), model.weight().value()),
                                   device.notes};
            }};
}

ExportTable partsTable(Export& job) {
    const Design& design = job.design();
    const Bill bill = billFor(job);
    const bool bySu = job.settings.text("by") == u"su";
    job.warnings << stringsOf(caveatsOf(bill));
    QStringList columns{"network", "category", "part", "description", "quantity", "unit_watts", "unit_price"};
    if (bySu) {
        columns << "su";
    }
    return {"Parts",
            columns,
            {"quantity", "unit_watts", "unit_price"},
            countOf(bill.lines),
            [&design, bill, bySu](int row) {
                const BillLine& line = bill.lines[row];
                QStringList cells{
                    line.network,
                    categoryNames(line.category),
                    line.part,
                    line.description.str(),
                    QString::number(line.quantity),
                    numberIf(line.unitPower.known(), std::round(line.unitPower.value() * 10) / 10),
                    numberIf(line.unitPrice.has_value(), line.unitPrice.value_or(0))};
                if (bySu) {
                    cells << design.groups[line.group].name;
                }
                return cells;
            }};
}

void writeCsv(const ExportTable& table, QIODevice& out, const Cancellation& cancellation) {
    out.write(csvRow(table.columns).toUtf8());
    for (int row = 0; row < table.rows; ++row) {
        cancellation.reached(row, table.rows);
        out.write(csvRow(table.rowAt(row)).toUtf8());
    }
}

void exportLinksCsv(Export& job, QIODevice& out) {
    writeCsv(linksTable(job), out, job.cancellation);
}

void exportBomCsv(Export& job, QIODevice& out) {
    writeCsv(partsTable(job), out, job.cancellation);
}

} // namespace espalier
