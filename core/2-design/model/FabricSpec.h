#pragma once

#include "catalog/Hardware.h"

namespace espalier {

/// Which hosts a leaf serves: one rail of a whole SU, or the rack that it stands in.
enum class Attach : std::uint8_t { ByRail, ByRack };
inline constexpr EnumNames<Attach, 2> attachNames{{"rail", "rack"}};

/// How pods are joined: by a tier of cores, or directly by their spines.
enum class FabricShape : std::uint8_t { Clos, DragonflyPlus };
inline constexpr EnumNames<FabricShape, 2> fabricShapeNames{{"clos", "dragonfly-plus"}};

/// The architect's choices for one tier. An empty field is automatic.
struct TierSpec {
    HardwarePtr model; ///< Automatic: the model of the tier below.
    std::optional<Gbps> upSpeed;
    std::optional<int> uplinks;  ///< Of each switch.
    std::optional<double> ratio; ///< Down to up, in Gb/s.
    std::optional<int> count;    ///< Leaves or cores in each plane; spines in each pod and plane.

    bool operator==(const TierSpec& other) const {
        const bool sameModel =
            model == other.model || (model && other.model && model->json == other.model->json);
        return sameModel && upSpeed == other.upSpeed && uplinks == other.uplinks && ratio == other.ratio &&
               count == other.count;
    }
};

/// The architect's intent for one network. An empty field is automatic, and wiring/plan works it out.
struct FabricSpec {
    TierSpec leaf;
    TierSpec spine;
    TierSpec core;

    // How hosts meet leaves.
    std::optional<Gbps> hostSpeed;
    std::optional<int> unitNodes;
    std::optional<int> railsPerLeaf;
    std::optional<int> planes;
    std::optional<int> homes;
    std::optional<int> peerLinks; ///< Between two leaves of a pair, or of a collapsed core.
    Attach attach = Attach::ByRail;

    // The tiers above the leaves.
    FabricShape shape = FabricShape::Clos;
    std::optional<int> podUnits;
    std::optional<int> tiers;        ///< Growth may add more.
    std::optional<int> plannedUnits; ///< The upper tiers are built for this many SUs, if there are fewer.
    bool railOnly = false;
    bool insist = false; ///< Build stated counts even where links find no port.
    double sparePercent = 0;

    // Only blueprints set these fields; they have no KEY=VALUE setting.
    std::optional<int> twoTierLeaves; ///< Past this many leaves, cores are added before the spines are full.
    std::optional<int> groupLeaves;   ///< Leaves to a spine group under those cores.
    std::optional<int> topPorts;      ///< Ports used on the top tier.

    bool operator==(const FabricSpec&) const = default;

    [[nodiscard]] bool mayHavePeerLinks() const {
        return peerLinks || tiers == 1 || shape == FabricShape::DragonflyPlus;
    }
};

} // namespace espalier
