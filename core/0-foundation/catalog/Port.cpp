#include "catalog/Port.h"

#include "base/Limits.h"

#include <QLocale>
#include <QRegularExpression>

namespace espalier {

Text describe(Protocol protocol) {
    switch (protocol) {
    case Protocol::InfiniBand:
        return Text::tr("InfiniBand");
    case Protocol::Ethernet:
        return Text::tr("Ethernet");
    case Protocol::NvLink:
        return Text::tr("NVLink");
    case Protocol::UnifiedBus:
        return Text::tr("UB");
    case Protocol::Unknown:
        break;
    }
    return {};
}

PortMode PortMode::parse(const QString& text) {
    static const QRegularExpression form(R"(^(\d)x(\d{1,6}(?:\.\d+)?)G(?:-(\w+))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const int ports = match.captured(1).toInt();
    if (ports < 1 || ports > limits::portsPerCage) {
        throw Error(Text::tr("A mode is written like 2x400G-infiniband, with 1 to %1 ports, not \"%2\".")
                        .with(limits::portsPerCage, text));
    }
    return {ports, Gbps(match.captured(2).toDouble()),
            match.hasCaptured(3) ? protocolNames.parse(match.captured(3)) : Protocol::Unknown};
}

QString PortMode::toString() const {
    const QString shape = QString::number(ports) + 'x' +
                          QString::number(speed.value(), 'f', QLocale::FloatingPointShortest) + 'G';
    return protocol == Protocol::Unknown ? shape : shape + '-' + protocolNames(protocol);
}

Text describe(const PortMode& mode) {
    const Text shape = mode.speed.known() ? Text::tr("%1 × %2G").with(mode.ports, mode.speed.value())
                                          : Text::tr("%1 × unknown speed").with(mode.ports);
    return Text::join({shape, describe(mode.protocol)}, " ");
}

} // namespace espalier
