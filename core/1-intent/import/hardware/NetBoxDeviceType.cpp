#include "base/Error.h"
#include "import/hardware/SwitchDraft.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <cmath>

namespace espalier {
namespace {

QString scalarAt(const YAML::Node& node, const char* key) {
    return node.IsMap() && node[key] && node[key].IsScalar()
               ? QString::fromStdString(node[key].Scalar()).trimmed()
               : QString();
}

/// From an interface's type, like "400gbase-x-qsfpdd" or "infiniband-ndr". Nothing for a type that is no cage
/// of a fabric.
std::optional<SwitchDraft::Cage> netBoxCage(const QString& type) {
    static const std::map<QString, double> infiniBand{{"sdr", 10},   {"ddr", 20},  {"qdr", 40},
                                                      {"fdr10", 40}, {"fdr", 56},  {"edr", 100},
                                                      {"hdr", 200},  {"ndr", 400}, {"xdr", 800}};
    if (type.startsWith("infiniband-") && infiniBand.contains(type.section('-', 1, 1))) {
        return SwitchDraft::Cage{
            .modes = {{1, Gbps(infiniBand.at(type.section('-', 1, 1))), Protocol::InfiniBand}}};
    }
    static const QRegularExpression ethernet(R"(^(\d+(?:\.\d+)?)([gt]?)base-(x-)?(.+)$)");
    const QRegularExpressionMatch match = ethernet.match(type);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    static const std::map<QString, double> gbpsByUnit{{"", 0.001}, {"g", 1}, {"t", 1000}};
    static const std::map<QString, QString> connectors{
        {"t", "RJ45"}, {"tx", "RJ45"}, {"sfpp", "SFP+"}, {"qsfpp", "QSFP+"}, {"qsfpdd", "QSFP-DD"}};
    SwitchDraft::Cage cage{
        .modes = {
            {1, Gbps(match.captured(1).toDouble() * gbpsByUnit.at(match.captured(2))), Protocol::Ethernet}}};
    if (connectors.contains(match.captured(4))) {
        cage.connector = connectors.at(match.captured(4));
    } else if (!match.captured(3).isEmpty()) {
        cage.connector = match.captured(4).toUpper();
    }
    return cage;
}

void readFigures(const YAML::Node& deviceType, SwitchDraft& draft) {
    const auto numberAt = [&](const char* key) {
        bool isNumber = true;
        const QString text = scalarAt(deviceType, key);
        const double number = text.isEmpty() ? 0 : text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number)) {
            throw Error(Text::tr("%1 must be a number, like 11.4, not \"%2\".").with(QString(key), text));
        }
        return number;
    };
    if (const double height = numberAt("u_height"); height > 0) {
        draft.figures[FigureKind::Height] = std::ceil(height);
    }
    static const std::map<QString, double> kilogramsByUnit{
        {"kg", 1}, {"g", 0.001}, {"lb", 0.45359237}, {"oz", 0.028349523}};
    const QString unit = scalarAt(deviceType, "weight_unit").toLower();
    if (const double weight = numberAt("weight"); weight > 0 && kilogramsByUnit.contains(unit)) {
        draft.figures[FigureKind::Weight] = std::round(weight * kilogramsByUnit.at(unit) * 100) / 100;
    } else if (weight > 0) {
        draft.gaps.push_back(Text::tr("Its weight is left out, since it has no known weight_unit."));
    }
}

} // namespace

SwitchDraft draftFromNetBox(const YAML::Node& deviceType) {
    SwitchDraft draft{.name = scalarAt(deviceType, "model"), .maker = scalarAt(deviceType, "manufacturer")};
    readFigures(deviceType, draft);
    QStringList leftOut;
    for (const YAML::Node& interface : deviceType["interfaces"]) {
        const QString name = scalarAt(interface, "name");
        const QString type = scalarAt(interface, "type").toLower();
        std::optional<SwitchDraft::Cage> cage = netBoxCage(type);
        if (name.isEmpty() || type.isEmpty()) {
            throw Error(Text::tr("The interface on line %1 needs a name and a type.")
                            .with(interface.Mark().line + 1));
        }
        if (!cage) {
            leftOut << name + " (" + type + ')';
            continue;
        }
        if (interface["mgmt_only"].as<bool>(false)) {
            cage->purpose = Purpose::OutOfBand;
        }
        cage->names = {{name}};
        draft.cages.push_back(*cage);
    }
    draft.gaps.push_back(Text::tr(
        "A device type has no breakout modes, so each interface is taken as one cage with one port."));
    if (deviceType["power-ports"]) {
        draft.gaps.push_back(Text::tr(
            "Its power ports give what the supplies are rated for, which is not what the switch draws."));
    }
    if (!leftOut.isEmpty()) {
        draft.gaps.push_back(Text::tr("These interfaces are left out, since their type gives no speed: %1.")
                                 .with(Text::list(leftOut)));
    }
    return draft;
}

} // namespace espalier
