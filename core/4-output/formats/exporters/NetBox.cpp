#include "base/JsonRecord.h"
#include "formats/Csv.h"
#include "formats/exporters/Exporters.h"
#include "model/Words.h"

#include <QRegularExpression>

namespace espalier {
namespace {

/// NetBox would keep the apostrophe that guards a cell in a spreadsheet, so a formula's first sign is
/// replaced.
constexpr const char* formulaStart = "^[=+@-]";

QString inertText(QString text) {
    static const QRegularExpression form(formulaStart);
    return text.replace(form, "_");
}

QByteArray rowOf(QStringList cells) {
    std::ranges::transform(cells, cells.begin(), inertText);
    return csvRow(cells, u',', false).toUtf8();
}

QString slugOf(const QString& name) {
    const QString slug =
        name.toLower().replace(QRegularExpression("[^a-z0-9]+"), " ").trimmed().replace(' ', '-').left(90);
    return slug.isEmpty() ? "n" + QString::number(qChecksum(name.toUtf8())) : slug;
}

QString makerOf(const Hardware& model) {
    return model.maker.isEmpty() ? "Generic" : inertText(model.maker);
}

QByteArray interfaceTypeOf(const PortInfo& port) {
    static const std::map<std::pair<Protocol, double>, const char*> types{
        {{Protocol::InfiniBand, 100}, "infiniband-edr"},  {{Protocol::InfiniBand, 200}, "infiniband-hdr"},
        {{Protocol::InfiniBand, 400}, "infiniband-ndr"},  {{Protocol::InfiniBand, 800}, "infiniband-xdr"},
        {{Protocol::Ethernet, 1}, "1000base-t"},          {{Protocol::Ethernet, 100}, "100gbase-x-qsfp28"},
        {{Protocol::Ethernet, 200}, "200gbase-x-qsfp56"}, {{Protocol::Ethernet, 400}, "400gbase-x-osfp"},
        {{Protocol::Ethernet, 800}, "800gbase-x-osfp"}};
    const auto found = types.find({port.protocol, port.speed.value()});
    return found == types.end() ? "other" : found->second;
}

/// A model in each of its modes is a device type, because the mode decides the interfaces.
class DeviceTypes {
public:
    QString nameOf(const Equipment& equipment) {
        const Hardware& model = equipment.hardware();
        QByteArray interfaces;
        if (const auto known = m_byAddress.find(&equipment); known != m_byAddress.end()) {
            return known->second;
        }
        for (const PortInfo& port : equipment.ports()) {
            interfaces +=
                "  - name: " + toJson(inertText(port.name)) + "\n    type: " + interfaceTypeOf(port) + '\n';
        }
        QString& name = m_byContent[{model.id, interfaces}];
        if (name.isEmpty()) {
            const int variant = ++m_variants[slugOf(model.name)];
            name = inertText(model.name).left(90) +
                   (variant > 1 ? " (" + QString::number(variant) + ')' : QString());
            m_yaml +=
                "---\nmanufacturer: " + toJson(makerOf(model)) + "\nmodel: " + toJson(name) +
                "\nslug: " + toJson(slugOf(name)) + "\nu_height: " +
                toJson(model.isRackFitting() || model.role == ApplianceRole::Border ? 0 : model.heightU()) +
                "\ninterfaces:\n" + interfaces;
        }
        m_byAddress[&equipment] = name;
        return name;
    }

    [[nodiscard]] const QByteArray& yaml() const { return m_yaml; }

private:
    std::map<const Equipment*, QString> m_byAddress;
    std::map<std::pair<QString, QByteArray>, QString> m_byContent;
    std::map<QString, int> m_variants;
    QByteArray m_yaml;
};

} // namespace

std::map<QString, QByteArray> netboxFiles(Export& job) {
    constexpr int longestName = 64;
    const Design& design = job.design();
    const QString site =
        inertText((job.settings.has("site") ? job.settings.text("site") : design.title).left(100));
    const IdVector<DeviceId, QString> names = fittedNames(job, formulaStart, longestName);
    std::map<QString, QByteArray> files{
        {"sites.csv", "name,slug,status\n" + rowOf({site, slugOf(site), "planned"})},
        {"manufacturers.csv", "name,slug\n"},
        {"device-roles.csv",
         "name,slug,color\nhost,host,607d8b\nleaf,leaf,2196f3\nspine,spine,3f51b5\ncore,core,673ab7\n"},
        {"racks.csv", "site,name,status,width,u_height\n"},
        {"devices.csv", "name,role,manufacturer,device_type,status,site,rack,position,face\n"},
        {"cables.csv", "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,type,"
                       "status,label,length,length_unit,side_a_site,side_b_site\n"},
        {"README.txt",
         "Import these into NetBox in this order, each on its own page:\n\n"
         "1. sites.csv: Organization > Sites\n2. manufacturers.csv: Devices > Manufacturers\n"
         "3. device-roles.csv: Devices > Device Roles\n4. device-types.yaml: Devices > Device Types\n"
         "5. racks.csv: Racks > Racks\n6. devices.csv: Devices > Devices\n7. cables.csv: Connections > "
         "Cables\n\n"
         "For a second site, leave out the manufacturers, roles and types that NetBox has already.\n"}};
    for (const Rack& rack : design.racks) {
        files["racks.csv"] += rowOf({site, rack.name, "planned", "19", QString::number(rack.heightU)});
    }
    DeviceTypes types;
    std::set<QString> makers;
    for (const Device& device : design.devices) {
        const QString maker = makerOf(device.hardware());
        const bool placed = device.rack.valid() && device.rackU > 0;
        if (makers.insert(maker).second) {
            files["manufacturers.csv"] += rowOf({maker, slugOf(maker)});
        }
        files["devices.csv"] +=
            rowOf({names[device.id], words::roleId(device.tier), maker, types.nameOf(*device.equipment),
                   "planned", site, design.rackName(device),
                   placed ? QString::number(device.rackU) : QString(), placed ? "front" : ""});
    }
    files["device-types.yaml"] = types.yaml();
    const Cables cables = cablesOf(design);
    for (const Link* link : pluggedLinks(job, {})) {
        const CablePart& cable = cables.partOf(link->id);
        // NetBox's cable types, in the order of the enum Media.
        const std::array kinds{"", "mmf-om4", "smf-os2", "dac-passive", "dac-active", "aoc", "cat5e"};
        files["cables.csv"] +=
            rowOf({names[link->a.device], "dcim.interface", design.portName(link->a), names[link->b.device],
                   "dcim.interface", design.portName(link->b),
                   kinds.at(static_cast<std::size_t>(cable.family)), "planned", design.labelOf(*link),
                   cable.length.known() ? QString::number(cable.length.value()) : QString(),
                   cable.length.known() ? "m" : "", site, site});
    }
    return files;
}

} // namespace espalier
