#pragma once

#include "catalog/Hardware.h"

#include <QJsonObject>

namespace YAML {
class Node;
} // namespace YAML

namespace espalier {

/// A switch cage by cage, as a file lists it.
struct SwitchDraft {
    struct Cage {
        QString connector;
        Purpose purpose = Purpose::Fabric;
        std::vector<PortMode> modes;
        std::vector<QStringList> names; ///< Of the ports in each mode.
    };

    QString name;
    QString maker;
    std::map<FigureKind, double> figures;
    std::vector<Cage> cages;
    std::vector<Text> gaps;
};

SwitchDraft draftFromSonic(const QJsonObject& platform);
SwitchDraft draftFromNetBox(const YAML::Node& deviceType);

/// The catalog's JSON, with like cages in runs and their names as patterns. It adds to the draft's gaps.
QJsonObject entryOf(SwitchDraft& draft);

} // namespace espalier
