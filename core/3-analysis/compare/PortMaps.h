#pragma once

#include "import/PortFinder.h"

namespace espalier {

/// Which port of a planned model each port of a found device is, across their spellings.
class PortMaps {
public:
    /// Records the site's name for a port of a model, as the user gave it. This overrides the catalog.
    void state(const QString& model, const QString& port, const QString& found) {
        m_stated[model][port] = found;
    }

    [[nodiscard]] bool isStated(const Hardware& model, const PortInfo& port) const {
        const auto ports = m_stated.find(model.id);
        return ports != m_stated.end() && ports->second.contains(port.name);
    }

    /// For each of `found`'s ports its place in `planned`'s, or -1.
    const std::vector<int>& of(const EquipmentPtr& found, const EquipmentPtr& planned);

private:
    PortFinder m_finder;
    std::map<QString, std::map<QString, QString>> m_stated;
    std::map<std::pair<const Equipment*, const Equipment*>, std::vector<int>> m_maps;
};

} // namespace espalier
