#pragma once

#include "model/Design.h"

namespace espalier {

struct CablePart;

using PanelId = Id<struct PanelTag>;
using TrunkId = Id<struct TrunkTag>;
using ShuffleBoxId = Id<struct ShuffleBoxTag>;
using ChannelId = Id<struct ChannelTag>;

/// A patch panel of 1 U.
struct Panel {
    static constexpr int ports = 72; ///< An assumption.

    QString name; ///< "N01-P2".
    RackId rack;
    int u = 0;             ///< 0 if no rack of the row has room for it.
    bool isDuplex = false; ///< LC, and not MPO-12.
    int taken = 0;
    NetworkId network;   ///< Its first trunk's network, under which the bill lists the panel.
    DeviceId owner;      ///< A device that it serves.
    bool isBuilt = true; ///< False in a phase that does not need it yet.
};

struct PanelPort {
    PanelId panel;
    int port = 0; ///< From 1.
};

/// Many fibers in one jacket, between two panels. It is of polarity Type B, like the cords.
struct Trunk {
    QString name; ///< "T-N01-N05-2".
    QString part;
    NetworkId network;
    std::array<PanelPort, 2> ends; ///< Where its first connectors are.
    std::array<DeviceId, 2> owners;
    int fibers = 0;
    int connectors = 0;
    int used = 0;
    bool isSpare = false; ///< It has only spare fibers.
    Metres length;

    /// False in a phase that does not need it yet.
    [[nodiscard]] bool isBuilt() const { return used > 0 || isSpare; }
};

/// The replacement for a direct cable between rows: a cord, a connector of a trunk, and another cord.
struct Channel {
    TrunkId trunk;
    int connector = 0;                       ///< From 0.
    bool isReversed = false;                 ///< The link's side a is at the trunk's second end.
    std::array<const CablePart*, 2> cords{}; ///< By the link's side.
    Metres length;
};

/// Sorts the lanes of some NICs' sockets into the sockets of the planes' leaves.
struct ShuffleBox {
    QString name; ///< "A01-S3".
    PanelPort first;
    NetworkId network;
    DeviceId owner;
    int inputs = 0;
    int outputs = 0;
    bool isBuilt = true;
};

/// The passive parts of structured cabling. They follow from the links, and are not stored.
struct Structure {
    std::vector<Panel> panels;
    std::vector<Trunk> trunks;
    std::vector<Channel> channels;
    std::vector<ShuffleBox> boxes;

    const Panel& operator[](PanelId id) const { return panels[id.value()]; }

    const Trunk& operator[](TrunkId id) const { return trunks[id.value()]; }

    const Channel& operator[](ChannelId id) const { return channels[id.value()]; }

    const ShuffleBox& operator[](ShuffleBoxId id) const { return boxes[id.value()]; }

    [[nodiscard]] PanelPort portOf(const Channel& channel, Side side) const {
        const bool isAtSecondEnd = channel.isReversed ? side == Side::A : side == Side::B;
        const PanelPort& first = (*this)[channel.trunk].ends.at(isAtSecondEnd ? 1 : 0);
        return {first.panel, first.port + channel.connector};
    }

    /// "N01-P2:17".
    [[nodiscard]] QString nameOf(PanelPort port) const {
        return (*this)[port.panel].name + ':' + QString::number(port.port);
    }
};

} // namespace espalier
