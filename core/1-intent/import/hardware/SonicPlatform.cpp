#include "base/Limits.h"
#include "base/Names.h"
#include "base/Numbers.h"
#include "import/hardware/SwitchDraft.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace espalier {
namespace {

/// "4x25G[10G]" is four ports of 25 Gb/s, which also run at 10. Nothing for one of mixed speeds, like
/// "1x50G(2)+2x25G(2)".
std::optional<PortMode> sonicMode(const QString& text) {
    static const QRegularExpression form(R"(^(\d+)x(\d+(?:\.\d+)?)(G?)(?:\[.*\])?(?:\(\d+\))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const int ports = match.captured(1).toInt();
    const double speed = match.captured(2).toDouble() / (match.captured(3).isEmpty() ? 1000 : 1);
    if (!match.hasMatch() || ports < 1 || ports > limits::portsPerCage || speed <= 0) {
        return std::nullopt;
    }
    return PortMode{ports, Gbps(speed), Protocol::Ethernet};
}

SwitchDraft::Cage sonicCage(const QString& name, const QJsonObject& interface, QStringList& leftOut) {
    // The fastest for each number of ports, since a port is taken to run at any lower speed too.
    std::map<int, std::pair<PortMode, QStringList>> byPorts;
    const QJsonObject modes = interface["breakout_modes"].toObject();
    for (auto entry = modes.begin(); entry != modes.end(); ++entry) {
        const std::optional<PortMode> mode = sonicMode(entry.key());
        const QStringList names = entry.value().toVariant().toStringList();
        if (!mode || names.size() != mode->ports) {
            leftOut << entry.key();
        } else if (!byPorts.contains(mode->ports) || byPorts[mode->ports].first.speed < mode->speed) {
            byPorts[mode->ports] = {*mode, names};
        }
    }
    if (byPorts.empty()) {
        throw Error(Text::tr("The interface %1 has no breakout_modes that can be read, like \"2x400G\" with "
                             "its two port names.")
                        .with(name));
    }
    SwitchDraft::Cage cage;
    for (const auto& [ports, mode] : byPorts) {
        cage.modes.push_back(mode.first);
        cage.names.push_back(mode.second);
    }
    return cage;
}

/// The file calls a cage "osfp12"; a name like "Ethernet0" or "sfp1" says nothing of it.
QString sonicConnector(const QJsonArray& modules, int index) {
    const QString name = modules.at(index - 1)["name"].toString().toLower();
    if (name.startsWith("osfp")) {
        return "OSFP";
    }
    return name.contains(QRegularExpression("^qsfp.?dd")) ? QString("QSFP-DD") : QString();
}

} // namespace

SwitchDraft draftFromSonic(const QJsonObject& platform) {
    const QJsonObject chassis = platform["chassis"].toObject();
    const QJsonObject interfaces = platform["interfaces"].toObject();
    QStringList names = interfaces.keys();
    const auto indexOf = [&](const QString& name) {
        return interfaces[name]["index"].toVariant().toString().section(',', 0, 0).toInt();
    };
    std::ranges::sort(names, naturalLess);
    std::ranges::stable_sort(names, {}, indexOf);
    SwitchDraft draft{.name = chassis["name"].toString()};
    QStringList leftOut;
    for (const QString& name : names) {
        draft.cages.push_back(sonicCage(name, interfaces[name].toObject(), leftOut));
        draft.cages.back().connector = sonicConnector(chassis["sfps"].toArray(), countOf(draft.cages));
    }
    leftOut.removeDuplicates();
    if (!leftOut.isEmpty()) {
        draft.gaps.push_back(
            Text::tr("These breakout modes are left out, since a cage's ports must be alike and named: %1.")
                .with(Text::list(leftOut)));
    }
    return draft;
}

} // namespace espalier
