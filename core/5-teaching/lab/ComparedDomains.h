#pragma once

#include "catalog/Catalog.h"

namespace espalier {

/// A scale-up domain that the lab's pages set beside the others.
struct ComparedDomain {
    QString id;
    QString title;
    HardwarePtr node;
    int gpus = 0;
    int gpusPerNode = 0;
    std::optional<int> switchChips; ///< The chips that join the nodes, if published.
};

std::vector<ComparedDomain> comparedDomains(const Catalog& catalog);

} // namespace espalier
