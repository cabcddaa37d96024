#pragma once

#include "catalog/Cage.h"
#include "catalog/Catalog.h"

namespace espalier {

/// Parts are tried in this order, unless a policy names one.
enum class PartSource : std::uint8_t { Maker, User, Generic };

struct MediumPart {
    HardwarePtr entry;
    PartSource source = PartSource::Generic;
    Metres reach;

    [[nodiscard]] const Medium& medium() const { return entry->medium; }

    /// Up to 100G, sites take attached cables wherever those reach.
    [[nodiscard]] bool isForLongRunsOnly() const {
        return source == PartSource::Generic && medium().form == CableForm::Fiber &&
               medium().mostSpeed <= Gbps(100);
    }
};

/// A module's own entry, or one that a medium lists by its number.
struct ModulePart {
    QString id; ///< The catalog id; empty for a module that a medium lists.
    Module module;
    Text description;
    Watts power;
    Watts legPower; ///< On a splitter's leg, where that is known to be less.
    PartSource source = PartSource::Generic;
};

/// The media and modules to choose from, each in the order in which they are tried.
struct CablingParts {
    /// Every medium, built-in or the user's, needs one bit of a 64-bit mask.
    static constexpr int mostOwnMedia = 32;

    /// The built-in parts, and the user's `own`, which replace their namesakes.
    explicit CablingParts(const std::vector<HardwarePtr>& own = {});

    std::vector<MediumPart> media;
    std::vector<ModulePart> modules;
};

/// How the ports of a cage lie on a module's sockets.
struct SocketLayout {
    int portsPerSocket = 1; ///< Above 1, the socket takes a splitter.
    int socketsPerPort = 1; ///< 2 for 800G Ethernet over two fibers.
};

SocketLayout socketLayoutOf(const Module& module, int portsInCage, Gbps speed);
/// How the module fits the cage, for ports of this speed.
PlugFit fitOf(const Cage& cage, const Module& module, Gbps speed);
bool carries(const Medium& medium, const Module& module);

/// The most that modules can draw in the device's cages, for filling racks before any cable is known.
Watts opticsAllowanceOf(const Equipment& equipment);

/// The media and modules of the catalog that are not built in.
std::vector<HardwarePtr> ownPartsOf(const Catalog& catalog);
/// A message for each of the user's parts that can never be chosen.
std::vector<Text> uselessPartsOf(const Catalog& catalog);

} // namespace espalier
