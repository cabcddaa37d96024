#include "base/JsonRecord.h"
#include "formats/exporters/Exporters.h"

#include <QIODevice>

#include <set>

namespace espalier {

void exportAirJson(Export& job, QIODevice& out) {
    constexpr int longestHostName = 63;
    const Design& design = job.design();
    const std::vector<const Link*> links = pluggedLinks(job, job.network());
    const IdVector<DeviceId, QString> names = fittedNames(job, "[^A-Za-z0-9._-]", longestHostName);
    std::set<DeviceId> devices;
    for (const Link* link : links) {
        devices.insert({link->a.device, link->b.device});
    }
    const IdVector<LinkId, std::array<QString, 2>> interfaces = interfaceNames(job, links);
    // Air's own management network needs every eth0 for itself.
    const bool usesEth0 =
        std::ranges::any_of(links, [&](const Link* link) { return interfaces[link->id].front() == u"eth0"; });
    const auto jsonOfEnd = [&](const LinkEnd& end, const QString& name) -> QByteArray {
        return R"({"node": )" + toJson(names[end.device]) + R"(, "interface": )" + toJson(name) + '}';
    };
    QByteArrayList nodes;
    for (const DeviceId id : devices) {
        const QString system =
            job.settings.text(design.devices[id].network == job.network() ? "switch_os" : "host_os");
        nodes << "      " + toJson(names[id]) + R"(: {"os": )" + toJson(system) +
                     R"(, "cpu": 2, "memory": 4096})";
    }
    QByteArrayList wires;
    for (const Link* link : links) {
        job.cancellation.throwIfRequested();
        wires << "      [" + jsonOfEnd(link->b, interfaces[link->id].back()) + ", " +
                     jsonOfEnd(link->a, interfaces[link->id].front()) + ']';
    }
    out.write("{\n  \"format\": \"JSON\",\n  \"title\": " + toJson(design.title) +
              ",\n  \"ztp\": null,\n  \"content\": {\n    \"oob\": " + (usesEth0 ? "false" : "true") +
              ",\n    \"nodes\": {\n" + nodes.join(",\n") + "\n    },\n    \"links\": [\n" +
              wires.join(",\n") + "\n    ]\n  }\n}\n");
}

} // namespace espalier
