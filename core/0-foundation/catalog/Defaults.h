#pragma once

#include <QStringList>

#include <vector>

namespace espalier {

/// The hardware and the habits that are taken where the architect states none. They come from
/// resources/blueprints/defaults.json, so that no model or maker's figure stands in the code.
struct Defaults {
    /// A row of the lab's comparison: a node of the catalog, or a number of single chips.
    struct Supernode {
        QString id;
        QString title;
        QString chip;
        int chips = 0;
    };

    // Ids in the catalog.
    QString node;
    QString plainHost;
    QString manager;
    QString storageManager;
    QString storageAppliance;
    QString managementServer;
    QString borderLink;
    QString powerStrip;
    QStringList serviceSwitches; ///< For storage and management networks, the slowest first.

    int rails = 0;        ///< Rails of leaves that are added before any node.
    int racksPerUnit = 0; ///< Of a rack-scale system.
    int managers = 0;
    int powerStripsPerRack = 0;
    int outOfBandUplinks = 0;
    double storageRatio = 1;
    double inBandRatio = 1;
    std::vector<Supernode> supernodes;
};

const Defaults& defaults();

} // namespace espalier
