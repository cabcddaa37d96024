#include "base/Limits.h"
#include "model/Words.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <QHash>
#include <QSet>

namespace espalier {
namespace {

Design numberLaterOnes(Design design, const std::vector<DeviceId>& devices, const QSet<QString>& taken) {
    const QString stem = design.devices[devices.front()].name.left(limits::nameLength - 10) + '-';
    int number = 1;
    for (auto id = devices.begin() + 1; id != devices.end(); ++id) {
        ++number;
        while (taken.contains(stem + QString::number(number))) {
            ++number;
        }
        design.devices.edit(*id).name = stem + QString::number(number);
    }
    return design;
}

} // namespace

void checkDuplicateName(RuleContext& context) {
    const Design& design = context.design();
    QHash<QStringView, DeviceId> firstNamed;
    firstNamed.reserve(design.devices.size());
    std::map<DeviceId, std::vector<DeviceId>> namesakes;
    for (const Device& device : design.devices) {
        DeviceId& first = firstNamed[device.name];
        if (first.valid()) {
            namesakes.try_emplace(first, 1, first).first->second.push_back(device.id);
        } else {
            first = device.id;
        }
    }
    if (namesakes.empty()) {
        return;
    }
    const auto taken = std::make_shared<QSet<QString>>();
    for (const Device& device : design.devices) {
        taken->insert(device.name);
    }
    for (const auto& [first, devices] : namesakes) {
        std::vector<Text> places;
        for (const DeviceId id : devices) {
            const Device& device = design.devices[id];
            places.push_back(
                Text::tr("a %1 in %2")
                    .with(device.hardware().title(),
                          Text::join({design.groups[device.group].name, words::place(design, device)},
                                     " at ")));
        }
        context.report(
            {.title = Text::tr("%1 devices are named %2").with(devices.size(), design.devices[first].name),
             .detail = Text::tr("They are %1.").with(Text::list(places, 3)),
             .devices = devices,
             .remedies = {
                 {Text::tr("Number the later ones"), [ids = devices, taken](const FabricIndex& index) {
                      return numberLaterOnes(index.design(), ids, *taken);
                  }}}});
    }
}

} // namespace espalier
