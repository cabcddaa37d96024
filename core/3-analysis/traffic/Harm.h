#pragma once

#include "model/Design.h"

namespace espalier {

/// What failures cost, against the same design and traffic without them.
struct Harm {
    struct AffectedHost {
        DeviceId host;
        Gpu gpu;          ///< Invalid where the endpoint is the host.
        double share = 0; ///< Of the endpoint's rate with nothing failed.

        [[nodiscard]] bool isCutOff() const { return share == 0; }
    };

    double shareOfHealthy = 1;
    std::vector<AffectedHost> affected; ///< The endpoints that lose more than 1 %, worst first.
    bool ofGpus = true;                 ///< Whether the endpoints are GPUs.
    std::vector<Text> domains;          ///< A sentence for each scale-up domain that has lost nodes.
};

/// "93.8 %"; never "100 %" for less than all.
Text describeShare(double shareOfHealthy);
/// "32 GPUs cut off, 992 GPUs slowed by 3 %".
Text whoSuffers(const Harm& harm);

/// The affected endpoints in one SU, rack or node, or one GPU.
struct HarmGroup {
    Text name;
    int endpoints = 0;
    double worstShare = 1;
    int atWorst = 0;             ///< How many endpoints are within 0.005 of `worstShare`.
    std::vector<DeviceId> hosts; ///< The hosts that lose at least half as much as the worst.
    std::vector<HarmGroup> parts;
};

/// By SU, then rack, node and GPU, each worst first.
std::vector<HarmGroup> groupHarm(const Design& design, const Harm& harm);
/// "32 GPUs cut off, 224 slowed less".
Text describe(const HarmGroup& group, const Harm& harm);

} // namespace espalier
