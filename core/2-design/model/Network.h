#pragma once

#include "catalog/Equipment.h"
#include "model/FabricSpec.h"
#include "model/Ids.h"

namespace espalier {

/// One network of a cluster, and what its design aims at.
struct Network {
    NetworkId id;
    Purpose purpose = Purpose::Compute;
    bool carriesStorage = false; ///< If set, this in-band network is called converged.
    int nextSerial = 1;
    double oversubscription = 1; ///< The worst down:up that is acceptable. Stated counts raise it.
    FabricSpec spec;

    bool operator==(const Network&) const = default;

    [[nodiscard]] QString name() const { return carriesStorage ? convergedName : purposeNames(purpose); }

    /// Whether hosts' ports of this purpose belong on it.
    [[nodiscard]] bool serves(Purpose port) const {
        return port == purpose || (carriesStorage && port == Purpose::Storage);
    }

    [[nodiscard]] int portsOf(const Equipment& host) const {
        return host.portsFor(purpose) + (carriesStorage ? host.portsFor(Purpose::Storage) : 0);
    }

    /// Storage, in-band or out-of-band.
    [[nodiscard]] bool isService() const {
        return purpose != Purpose::Compute && purpose != Purpose::ScaleUp;
    }

    static constexpr QLatin1String convergedName{"converged"};
};

} // namespace espalier
