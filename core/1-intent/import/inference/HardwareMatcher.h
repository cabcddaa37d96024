#pragma once

#include "import/PortFinder.h"
#include "import/inference/Inference.h"

#include <span>
#include <tuple>

namespace espalier {

/// Gives boxes their equipment, from the catalog or made up of the ports that were seen, and finds their
/// ports in it.
class HardwareMatcher {
public:
    explicit HardwareMatcher(Inference& inference) : m_inference(inference) {}

    /// False, and nothing changes, unless some mode of the model has all the box's ports at their speed.
    bool tryModel(int box, const HardwarePtr& model);
    /// A switch whose ports are numbers.
    bool tryNumbered(int box);

    /// A made-up model for boxes with the same ports. With `gpus`, the ports of the first bank become rails.
    struct Shape {
        QString model;
        HardwareKind kind = HardwareKind::Node;
        std::map<Purpose, QStringList> ports;
        int gpus = 0;
        int homes = 1; ///< 2 where each NIC has two ports in one plane.
        bool isChassis = false;
    };

    /// Throws if there are more ports than a device can have.
    void giveShape(std::span<const int> boxes, const Shape& shape);

private:
    [[nodiscard]] Protocol protocolAt(int box) const;
    const std::vector<EquipmentPtr>& modesOf(const HardwarePtr& model);
    /// The speed of the box's fastest link in the first bank; nothing if the equipment lacks one of the box's
    /// ports.
    std::optional<Gbps> speedIn(int box, const EquipmentPtr& equipment);
    int placeOf(const EquipmentPtr& equipment, int port);
    /// Where a switch's links to one tier are all slower than its others, those cages are set to their speed.
    [[nodiscard]] std::map<int, PortMode> slowerCagesOf(int box, const EquipmentPtr& equipment,
                                                        const PortMode& mode);
    void give(int box, const EquipmentPtr& equipment, Gbps speed);

    Inference& m_inference;
    PortFinder m_finder;
    std::map<HardwarePtr, std::vector<EquipmentPtr>> m_modes;
    QHash<std::pair<const Equipment*, int>, int> m_places;
    std::map<std::tuple<EquipmentPtr, Gbps, Protocol, std::map<int, PortMode>>, EquipmentPtr> m_given;
    std::map<int, HardwarePtr> m_numbered;
    QHash<QString, int> m_ids;
};

} // namespace espalier
