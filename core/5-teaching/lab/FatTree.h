#pragma once

#include "base/Settings.h"

namespace espalier {

/// The largest fat tree that a switch, a number of tiers and a ratio allow, in closed form.
///
/// With 4 ports, 3 tiers and a ratio of 1, a leaf has 2 ports down and 2 up. Levels 0 to 3 then hold 16
/// hosts, 8 leaves, 8 spines and 4 cores, and any one host has 1 leaf, 2 spines and 4 cores above it.
class FatTree {
public:
    /// Level 0 holds the hosts, level 1 the leaves.
    struct Place {
        int level = 0;
        qint64 index = 0;

        bool operator==(const Place&) const = default;
    };

    /// `ports` is even and at least 4.
    FatTree(int ports, int tiers, int ratio);

    [[nodiscard]] int tiers() const { return m_tiers; }

    [[nodiscard]] qint64 countAt(int level) const;
    [[nodiscard]] qint64 switches() const;
    [[nodiscard]] qint64 links() const;
    [[nodiscard]] int uplinksAt(int level) const;
    /// Where an uplink leads.
    [[nodiscard]] Place above(Place place, int uplink) const;
    /// Up to a switch that both hosts share, and down. `choice` picks among the equal ways.
    [[nodiscard]] std::vector<Place> path(qint64 from, qint64 to, qint64 choice = 0) const;
    [[nodiscard]] qint64 pathCount(qint64 from, qint64 to) const;
    /// The sizing formulas, with their numbers filled in.
    [[nodiscard]] std::vector<Text> formulas() const;
    /// The settings that make the `fat-tree` blueprint build this tree.
    [[nodiscard]] Settings settings() const;

private:
    [[nodiscard]] int downlinksAt(int level) const;
    /// How many switches of this level lie above any one host.
    [[nodiscard]] qint64 widthAt(int level) const;

    int m_ports;
    int m_tiers;
    int m_ratio;
    int m_down;
    int m_up;
};

} // namespace espalier
