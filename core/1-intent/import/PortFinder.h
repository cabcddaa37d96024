#pragma once

#include "catalog/Equipment.h"

#include <QHash>

namespace espalier {

/// Finds a device's ports under all their spellings: `OSFP4P2`, `mlx5_4` or `HCA-5`; `1/17/2`, `17/2`, `34`
/// or `P34`.
class PortFinder {
public:
    /// The place in the equipment's ports, or -1.
    int find(const EquipmentPtr& equipment, const QString& name);

private:
    std::map<EquipmentPtr, QHash<QString, int>> m_spellings;
};

} // namespace espalier
