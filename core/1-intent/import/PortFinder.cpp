#include "import/PortFinder.h"

#include "base/Numbers.h"
#include "import/PortSpelling.h"

namespace espalier {
namespace {

QHash<QString, int> spellingsOf(const Equipment& equipment) {
    QHash<QString, int> spellings;
    const std::vector<PortInfo>& ports = equipment.ports();
    const auto add = [&](const QString& name, int at) {
        if (const QString key = portKeyOf(name); !key.isEmpty() && !spellings.contains(key)) {
            spellings[key] = at;
        }
    };
    // The maker's names first, so that no other spelling can take one.
    for (int at = 0; at < countOf(ports); ++at) {
        add(ports[at].name, at);
    }
    for (int at = 0; at < countOf(ports); ++at) {
        const PortInfo& port = ports[at];
        add(port.alias, at);
        if (port.name.startsWith("1/") && port.name.count('/') == 2) {
            add(port.name.mid(2), at);
        }
        if (port.purpose == Purpose::Fabric && port.name.count('/') == 2) {
            add("sw" + port.name.mid(2).replace('/', 'p'), at);
        }
        if (const QString adapter = port.alias.isEmpty() ? port.name : port.alias;
            adapter.startsWith("mlx5_") && adapter.back().isDigit()) {
            add("HCA-" + QString::number(adapter.mid(5).toInt() + 1), at);
        }
        const bool isSwitchPort = port.purpose == Purpose::Fabric || port.purpose == Purpose::Manager;
        const bool isNumbered = equipment.fabricPorts() > 0 ? isSwitchPort : equipment.hardware().gpus == 0;
        if (isNumbered && equipment.hardware().banks[port.bank].labels.isEmpty()) {
            add(QString::number(at + 1), at);
            add('p' + QString::number(at + 1), at);
            add("port" + QString::number(at + 1), at);
        }
    }
    return spellings;
}

} // namespace

int PortFinder::find(const EquipmentPtr& equipment, const QString& name) {
    QHash<QString, int>& spellings = m_spellings[equipment];
    if (spellings.isEmpty()) {
        spellings = spellingsOf(*equipment);
    }
    // "mlx5_0/P1" is the adapter's only port.
    const QString plain = portKeyOf(name);
    return spellings.value(plain, plain.endsWith("/p1") ? spellings.value(plain.chopped(3), -1) : -1);
}

} // namespace espalier
