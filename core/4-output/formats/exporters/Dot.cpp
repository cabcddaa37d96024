#include "formats/exporters/Exporters.h"
#include "layout/Graphviz.h"
#include "model/Words.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QUrl>

namespace espalier {
namespace {

/// Replaces what DOT cannot hold: a backslash cannot precede a quote, and Graphviz reserves a leading %.
QString dotSafe(QString text) {
    return text.replace('\\', '_').replace(QRegularExpression("^%"), "_");
}

QString quoted(const QString& text) {
    return '"' +
           (text.contains('\\') || text.startsWith('%') ? dotSafe(text) : QString(text))
               .replace('"', "\\\"") +
           '"';
}

} // namespace

void exportDot(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const NetworkId only = job.settings.has("network") ? job.network() : NetworkId();
    const bool byLoad = job.settings.text("color") == u"load";
    const Loads loads = byLoad ? computeLoads(*job.index, job.traffic, job.cancellation) : Loads();
    const Theme& theme = Theme::lightTheme();
    IdVector<DeviceId, QString> ids(design.devices.idLimit());
    out.write(("graph " + quoted(design.title) + " {\n").toUtf8());
    for (const Device& device : design.devices) {
        if (only.valid() && device.network != only &&
            std::ranges::count(job.index->attachments(device.id), only, &Attachment::network) == 0) {
            continue;
        }
        const bool fits = !device.name.contains('\\') && !device.name.startsWith('%');
        ids[device.id] = quoted(fits ? device.name : device.name + '#' + QString::number(device.id.value()));
        QString line = "  " + ids[device.id] + " [function=" + quoted(words::roleId(device.tier)) +
                       " model=" + quoted(device.hardware().id);
        if (!fits) {
            line += " device=\"" + QUrl::toPercentEncoding(device.name) + "\" label=" + dotLabel(device.name);
        }
        if (device.rack.valid()) {
            line += " rack=\"" + QUrl::toPercentEncoding(design.rackName(device), " ") +
                    "\" u=" + QString::number(device.rackU);
        }
        out.write((line + "]\n").toUtf8());
    }
    const std::vector<const Link*> links = pluggedLinks(job, only);
    const IdVector<LinkId, std::array<QString, 2>> interfaces = interfaceNames(job, links);
    for (const Link* link : links) {
        job.cancellation.throwIfRequested();
        const QString lowerEnd = ids[link->a.device] + ':' + quoted(interfaces[link->id].front());
        const QString upperEnd = ids[link->b.device] + ':' + quoted(interfaces[link->id].back());
        const Device& lower = design.devices[link->a.device];
        QColor color = theme.wire;
        if (!byLoad) {
            const Rail railOfSwitch = lower.rails.size() == 1 ? lower.rails.lowest() : Rail();
            color = theme.ofCategory(std::max(design.railOf(*link), railOfSwitch).value());
        } else if (loads.links[link->id].works()) {
            color = theme.ofLoad(loads.links[link->id].strain());
        }
        const Gbps speed = design.speedOf(*link);
        out.write(("  " + upperEnd + " -- " + lowerEnd + " [cable=" + quoted(design.labelOf(*link)) +
                   " network=" + quoted(design.networks[link->network].name()) +
                   (speed.known() ? " gbps=" + QString::number(speed.value()) : QString()) +
                   " color=" + quoted(color.name()) + "]\n")
                      .toUtf8());
    }
    out.write("}\n");
}

} // namespace espalier
