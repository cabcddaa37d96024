#include "formats/exporters/Exporters.h"
#include "model/Words.h"

#include <QRegularExpression>
#include <QSet>

namespace espalier {

std::vector<const Link*> pluggedLinks(Export& job, NetworkId only) {
    std::vector<const Link*> links = linksIn(job.design(), {only});
    const auto dropped = std::erase_if(links, [&](const Link* link) {
        return job.design().portAt(link->a) == nullptr || job.design().portAt(link->b) == nullptr;
    });
    if (dropped > 0) {
        job.warnings << Text::tr("Left out for want of a port: %1.")
                            .with(words::links(static_cast<qint64>(dropped)))
                            .str();
    }
    return links;
}

IdVector<DeviceId, QString> fittedNames(Export& job, const QString& unfit, int longest) {
    const QRegularExpression pattern(unfit);
    IdVector<DeviceId, QString> names(job.design().devices.idLimit());
    QSet<QString> taken;
    std::vector<Text> changes;
    for (const Device& device : job.design().devices) {
        QString name = QString(device.name).replace(pattern, "_").left(longest);
        const QString suffix = '_' + QString::number(device.id.value());
        name = taken.contains(name) ? name.left(longest - suffix.size()) + suffix : name;
        taken.insert(names[device.id] = name);
        if (name != device.name) {
            changes.push_back(Text::tr("%1 as %2").with(device.name, name));
        }
    }
    if (!changes.empty()) {
        job.warnings
            << Text::tr("This format cannot hold some names, so it has %1.").with(Text::list(changes)).str();
    }
    return names;
}

} // namespace espalier
