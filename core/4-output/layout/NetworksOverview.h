#pragma once

#include "model/FabricIndex.h"

#include <QLineF>
#include <QRectF>

namespace espalier {

/// All of a cluster's networks in one picture: a column of tiers for each, over the hosts that they share.
struct NetworksOverview {
    /// All switches of one tier of a network, or all hosts of one model.
    struct Block {
        NetworkId network; ///< Invalid for hosts.
        QRectF rect;
        QStringList lines; ///< The first line is the title.
    };

    /// The frame around a network's blocks.
    struct Column {
        NetworkId network;
        QRectF rect;
        QString title;
    };

    /// All links between two blocks.
    struct Line {
        NetworkId network;
        int lower = 0; ///< Indexes into `blocks`.
        int upper = 0;
        int links = 0;
        QLineF line;
        QString label;
        QRectF labelRect;
    };

    static constexpr double textPixels = 11.5;
    static constexpr double lineHeight = 17;

    std::vector<Column> columns;
    std::vector<Block> blocks;
    std::vector<Line> lines;
    QRectF bounds;
};

NetworksOverview overviewOf(const FabricIndex& index);

} // namespace espalier
