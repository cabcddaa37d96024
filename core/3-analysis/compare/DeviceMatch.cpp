#include "compare/DeviceMatch.h"

#include "base/Numbers.h"
#include "base/TextFile.h"
#include "model/Words.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace espalier {
namespace {

/// Our exports derive such GUIDs from device ids, so equal GUIDs do not prove that two devices are the same.
bool isLocallyAdministered(std::uint64_t guid) {
    return guid >> 56 == 0x02;
}

QString guidKeyOf(const Device& device) {
    return device.guid == 0 || isLocallyAdministered(device.guid) ? QString() : QString::number(device.guid);
}

QString exactNameOf(const Device& device) {
    return device.name.normalized(QString::NormalizationForm_C);
}

/// Formats that cannot hold blanks have underscores for them.
QString plainNameOf(const Device& device) {
    return device.name.toLower().replace(' ', '_');
}

QString nameWithoutDomainOf(const Device& device) {
    static const QRegularExpression domain(R"(\.(?:[a-z0-9-]+\.)*[a-z]{2,}\.?$)");
    return plainNameOf(device).remove(domain);
}

/// "su#-node07" and "su2-node#" for "su2-node07".
QStringList seriesOf(const Device& device) {
    static const QRegularExpression number(R"(\d+)");
    const QString name = nameWithoutDomainOf(device);
    QStringList series;
    for (const QRegularExpressionMatch& match : number.globalMatch(name)) {
        series << QString(name).replace(match.capturedStart(), match.capturedLength(), '#');
    }
    return series;
}

/// A key that two devices share is kept with an invalid id.
QHash<QString, DeviceId> devicesByKey(const Design& design, const IdVector<DeviceId, DeviceId>& partners,
                                      QString (*keyOf)(const Device&)) {
    QHash<QString, DeviceId> devices;
    for (const Device& device : design.devices) {
        if (const QString key = partners[device.id].valid() ? QString() : keyOf(device); !key.isEmpty()) {
            devices.insert(key, devices.contains(key) ? DeviceId() : device.id);
        }
    }
    return devices;
}

} // namespace

DeviceMatch::DeviceMatch(const FabricIndex& plan, const FabricIndex& found, const NameTable& names)
    : m_plan(plan), m_found(found), m_planned(found.design().devices.idLimit()),
      m_onSite(plan.design().devices.idLimit()), m_matchedBy(found.design().devices.idLimit()),
      m_portsOf(found.design().devices.idLimit()), m_firstPort(plan.design().devices.idLimit()) {
    for (const Device& device : plan.design().devices) {
        m_firstPort[device.id] = countOf(m_onPort);
        m_onPort.resize(m_onPort.size() + device.equipment->ports().size());
        for (const Attachment& link : plan.attachments(device.id)) {
            if (link.port >= 0) {
                m_onPort[m_firstPort[device.id] + link.port] = &link;
            }
        }
    }
    if (!names.rows.empty()) {
        pairByTable(names);
    }
    pairByKey(MatchedBy::Guid, guidKeyOf);
    for (const auto keyOf : {exactNameOf, plainNameOf, nameWithoutDomainOf}) {
        pairByKey(MatchedBy::Name, keyOf);
    }
    // Namesakes in two revisions of one design still have their ids.
    pairByKey(MatchedBy::Name, [](const Device& device) -> QString {
        return device.name + '#' + QString::number(device.id.value());
    });
    dropShiftedNames();
    matchByStructure(*this);
}

bool DeviceMatch::isPortStated(DeviceId found, int port) const {
    const int place = plannedPort(found, port);
    if (place < 0) {
        return false;
    }
    const Device& planned = m_plan.device(m_planned[found]);
    return m_portMaps.isStated(planned.hardware(), planned.equipment->ports()[place]);
}

/// Whether the plan expects this device on at least half of the planned ports that its links reach.
bool DeviceMatch::isInItsPlace(DeviceId found) const {
    int balance = 0;
    for (const Attachment& link : m_found.attachments(found)) {
        if (const Attachment* planned = plannedAt(link.peer, link.peerPort)) {
            balance += planned->peer == m_planned[found] ? 1 : -1;
        }
    }
    return balance >= 0;
}

/// A site that counts from 0 where the plan counts from 1 has nearly all the plan's names, each on the wrong
/// device. Example: the plan has node1 to node4, and the site node0 to node3. The unmatched node0 points to
/// the series "node#". Most of its other members are cabled in another's place, so node1 to node3 are
/// unpaired and left to the match by structure.
void DeviceMatch::dropShiftedNames() {
    QHash<QString, std::vector<DeviceId>> series;
    const auto isNamed = [this](DeviceId id) {
        return m_planned[id].valid() && m_matchedBy[id] == MatchedBy::Name;
    };
    if (std::ranges::none_of(m_found.design().devices, isNamed, &Device::id)) {
        return;
    }
    for (const Device& device : m_found.design().devices) {
        if (m_planned[device.id].valid()) {
            continue;
        }
        for (const QString& key : seriesOf(device)) {
            series.insert(key, {});
        }
    }
    for (const Device& device : m_found.design().devices) {
        if (series.isEmpty() || !isNamed(device.id)) {
            continue;
        }
        for (const QString& key : seriesOf(device)) {
            if (series.contains(key)) {
                series[key].push_back(device.id);
            }
        }
    }
    std::set<DeviceId> shifted;
    for (const std::vector<DeviceId>& members : std::as_const(series)) {
        if (2 * std::ranges::count_if(members, [this](DeviceId id) { return isInItsPlace(id); }) <
            countOf(members)) {
            shifted.insert(members.begin(), members.end());
        }
    }
    for (const DeviceId id : shifted) {
        unpair(id);
    }
    if (!shifted.empty()) {
        m_notes.push_back(Text::tr("The site seems to count otherwise than the plan, so these are matched by "
                                   "their links and not by name: %1.")
                              .with(words::names(m_found.design(), {shifted.begin(), shifted.end()})));
    }
}

const Attachment* DeviceMatch::plannedAt(DeviceId found, int port) const {
    const int place = plannedPort(found, port);
    return place < 0 ? nullptr : m_onPort[m_firstPort[m_planned[found]] + place];
}

void DeviceMatch::pair(DeviceId found, DeviceId planned, MatchedBy by) {
    m_planned[found] = planned;
    m_onSite[planned] = found;
    m_matchedBy[found] = by;
    m_portsOf[found] = &m_portMaps.of(m_found.device(found).equipment, m_plan.device(planned).equipment);
}

void DeviceMatch::unpair(DeviceId found) {
    m_onSite[m_planned[found]] = {};
    m_planned[found] = {};
    m_portsOf[found] = nullptr;
}

void DeviceMatch::pairByKey(MatchedBy by, QString (*keyOf)(const Device&)) {
    const QHash<QString, DeviceId> found = devicesByKey(m_found.design(), m_planned, keyOf);
    if (found.isEmpty()) {
        return;
    }
    const QHash<QString, DeviceId> planned = devicesByKey(m_plan.design(), m_onSite, keyOf);
    for (auto entry = found.cbegin(); entry != found.cend(); ++entry) {
        if (const DeviceId partner = planned.value(entry.key()); partner.valid() && entry.value().valid()) {
            pair(entry.value(), partner, by);
        }
    }
}

void DeviceMatch::pairByTable(const NameTable& names) {
    const QHash<QString, DeviceId> planned = devicesByKey(m_plan.design(), m_onSite, plainNameOf);
    QHash<QString, DeviceId> found = devicesByKey(m_found.design(), m_planned, nameWithoutDomainOf);
    found.insert(devicesByKey(m_found.design(), m_planned, plainNameOf));
    std::map<QString, EquipmentPtr> models;
    for (const Device& device : m_plan.design().devices) {
        models.try_emplace(device.hardware().id, device.equipment);
    }
    std::vector<std::pair<const SiteName*, DeviceId>> devices;
    PortFinder finder;
    for (const SiteName& row : names.rows) {
        const QString model = row.planned.section(':', 0, 0).trimmed().toLower();
        const QString port = row.planned.section(':', 1).trimmed();
        if (const DeviceId device = planned.value(plainNameOf({.name = row.planned})); device.valid()) {
            devices.emplace_back(&row, device);
        } else if (models.contains(model) && finder.find(models.at(model), port) >= 0) {
            m_portMaps.state(model, models.at(model)->ports()[finder.find(models.at(model), port)].name,
                             row.found);
        } else if (&row != &names.rows.front() || found.contains(plainNameOf({.name = row.found}))) {
            // A first row that names nothing on either side is a header.
            throw faultAt(
                names.file, row.line,
                Text::tr("The plan has no device, and no model and port, named %1.").with(row.planned));
        }
    }
    QStringList unseen;
    for (const auto& [row, device] : devices) {
        const Device named{.name = row->found};
        const DeviceId onSite = found.value(plainNameOf(named), found.value(nameWithoutDomainOf(named)));
        if (!onSite.valid()) {
            unseen << row->found;
        } else if (m_planned[onSite].valid() || m_onSite[device].valid()) {
            throw faultAt(names.file, row->line,
                          Text::tr("%1 or %2 is in an earlier row too.").with(row->planned, row->found));
        } else {
            pair(onSite, device, MatchedBy::Table);
        }
    }
    if (!unseen.isEmpty()) {
        m_notes.push_back(Text::tr("In the table of names, but not found: %1.").with(Text::list(unseen, 5)));
    }
}

} // namespace espalier
