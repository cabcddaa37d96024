#pragma once

#include "base/EnumNames.h"
#include "base/Id.h"
#include "base/Units.h"

namespace espalier {

using Rail = Id<struct RailTag>;
using Plane = Id<struct PlaneTag>;
/// Which leaf of a pair, where a NIC's two ports go to both.
using Home = Id<struct HomeTag>;
/// A GPU of a node, from 0. As a rule it has the rail of the same number, but GPUs may share a NIC or have
/// several.
using Gpu = Id<struct GpuTag>;

enum class Protocol : std::uint8_t { Unknown, InfiniBand, Ethernet, NvLink, UnifiedBus };
inline constexpr EnumNames<Protocol, 5> protocolNames{{"unknown", "infiniband", "ethernet", "nvlink", "ub"}};
Text describe(Protocol protocol);

/// An unknown protocol goes with any.
constexpr bool compatible(Protocol left, Protocol right) {
    return left == right || left == Protocol::Unknown || right == Protocol::Unknown;
}

/// What a network, or a port, is for. A switch's `Fabric` ports serve whichever network the switch is in;
/// a `Manager` port takes only the fabric manager, and is outside the port counts.
enum class Purpose : std::uint8_t { Compute, Storage, InBand, OutOfBand, ScaleUp, Fabric, Manager };
inline constexpr EnumNames<Purpose, 7> purposeNames{
    {"compute", "storage", "in-band", "out-of-band", "scale-up", "fabric", "manager"}};

/// How a cage or an adapter is broken out: 2 × 400G Ethernet, for example.
struct PortMode {
    int ports = 1;
    Gbps speed;
    Protocol protocol = Protocol::Unknown;

    /// Reads "2x400G-ethernet". The protocol may be left out.
    static PortMode parse(const QString& text);
    [[nodiscard]] QString toString() const;

    /// Whether hardware with this mode can be set to `wanted`. A port is taken to run at any lower speed too.
    [[nodiscard]] bool allows(const PortMode& wanted) const {
        return ports == wanted.ports && speed >= wanted.speed && compatible(protocol, wanted.protocol);
    }

    auto operator<=>(const PortMode&) const = default;
};

Text describe(const PortMode& mode);

/// A place on a device: a cage and a port in it, both from 1. It keeps its meaning when the cage's mode
/// changes. The default is "unassigned".
struct Port {
    std::int16_t cage = 0;
    std::int16_t lane = 0;

    static Port at(int cage, int lane) {
        return {static_cast<std::int16_t>(cage), static_cast<std::int16_t>(lane)};
    }

    [[nodiscard]] bool assigned() const { return cage > 0; }

    auto operator<=>(const Port&) const = default;
};

} // namespace espalier
