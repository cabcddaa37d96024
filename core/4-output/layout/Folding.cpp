// Take 16 SUs, with a failed uplink in SU 7. Fifteen are alike, so SU 1 and SU 16 stand for them, and inside
// each the first and last rail, spine, leaf, rack and host. The failure shows its two switches, and so their
// rail and SU 7. Last, a device whose links up or down all lead to folded devices gets one of those shown, or
// it would seem to have none.

#include "layout/Folding.h"

#include "base/Numbers.h"

#include <QHashFunctions>

#include <array>

namespace espalier {
namespace {

/// Planes never meet, so every plane is shown, unless there are more planes than this.
constexpr int mostPlanesShown = 8;
/// Up to this many devices take no more room than the first, the last and the dots between them.
constexpr int mostDevicesNeverFolded = 3;

/// A hash that is equal for like devices. Neighbors are left out, or twenty faults would unfold everything.
std::size_t likenessOf(const FabricIndex& index, const Device& device, NetworkId network, Health health) {
    std::array<int, 3> links{};
    std::array<double, 3> gbps{};
    for (const Attachment& link : index.attachments(device.id)) {
        if (link.network == network) {
            ++links.at(static_cast<std::size_t>(link.direction));
            gbps.at(static_cast<std::size_t>(link.direction)) += link.gbps;
        }
    }
    return qHashMulti(0, device.hardware().id, qHashRange(links.begin(), links.end()),
                      qHashRange(gbps.begin(), gbps.end()), static_cast<int>(health.trouble),
                      health.loadBand);
}

class Folder {
public:
    Folder(const FabricIndex& index, const Hierarchy& tree, const FabricHealth& health)
        : m_index(index), m_tree(tree), m_health(health), m_areEndsShown(countOf(tree.elements())),
          m_deviceCounts(countOf(tree.elements())) {
        m_folding.states = IdVector<ElementId, Folding::State>(countOf(tree.elements()));
        computeLikeness();
    }

    Folding run(const Unfolding& unfolding) {
        show(Hierarchy::root);
        showEnds(Hierarchy::root);
        showNeighbors();
        // Faults and differences come first, so that a click or a selection only adds to the picture.
        constexpr double screenWidth = 1500;
        constexpr double roomForOneOddity = 500;
        const double widest = std::max(screenWidth, width() + roomForOneOddity);
        bool isPreviousShown = false;
        for (const TroubleSpot& spot : m_health.spots) {
            const bool hasRoom = width() < widest || (spot.goesWithPrevious && isPreviousShown);
            isPreviousShown = hasRoom || isShown(spot);
            if (!isShown(spot) && hasRoom) {
                reveal(m_tree.elementOf(spot.device));
                reveal(m_tree.elementOf(spot.peer));
                showNeighbors();
            }
        }
        showWhatDiffers(widest);
        m_folding.baseWidth = width();
        showWhatTheUserAsksFor(unfolding);
        showNeighbors();
        m_folding.foldedSpots =
            static_cast<int>(std::ranges::count_if(m_health.spots, [this](const TroubleSpot& spot) {
                return spot.trouble != Trouble::Overload && !spot.goesWithPrevious && !isShown(spot);
            }));
        return std::move(m_folding);
    }

private:
    Folding::State& stateOf(ElementId id) { return m_folding.states[id]; }

    [[nodiscard]] bool isShown(ElementId id) const { return m_folding.states[id].isShown; }

    [[nodiscard]] bool isShown(const TroubleSpot& spot) const {
        return std::ranges::all_of(std::array{spot.device, spot.peer}, [this](DeviceId device) {
            return !m_tree.elementOf(device).valid() || isShown(m_tree.elementOf(device));
        });
    }

    /// Fills in each element's likeness, worst trouble and device count, children before parents.
    void computeLikeness() {
        for (int at = countOf(m_tree.elements()) - 1; at >= 0; --at) {
            const Element& element = m_tree[ElementId(at)];
            Folding::State& state = stateOf(ElementId(at));
            if (element.kind == ElementKind::Device) {
                const Health health =
                    m_health.devices.covers(element.device) ? m_health.devices[element.device] : Health();
                state.trouble = health.trouble;
                m_deviceCounts[ElementId(at)] = 1;
                state.likeness =
                    likenessOf(m_index, m_index.device(element.device), m_tree.network(), health);
            }
            state.likeness =
                qHashMulti(1, state.likeness, static_cast<int>(element.kind), element.highest.value());
            if (element.parent.valid()) {
                m_deviceCounts[element.parent] += m_deviceCounts[ElementId(at)];
                stateOf(element.parent).likeness += state.likeness; // A sum, because order does not matter.
                stateOf(element.parent).trouble = std::max(stateOf(element.parent).trouble, state.trouble);
            }
        }
    }

    /// The band's sets of like siblings, the largest first.
    [[nodiscard]] std::vector<Band> likeSetsOf(const Band& band) const {
        std::map<std::size_t, std::size_t> setOfLikeness;
        std::vector<Band> sets;
        for (const ElementId id : band) {
            const std::size_t set =
                setOfLikeness.try_emplace(m_folding.states[id].likeness, sets.size()).first->second;
            sets.resize(setOfLikeness.size());
            sets[set].push_back(id);
        }
        std::ranges::stable_sort(sets, std::greater(), [](const Band& set) { return set.size(); });
        return sets;
    }

    [[nodiscard]] std::vector<Band> bandsByPlane(ElementId parent) const {
        std::vector<Band> bands;
        for (const Band& band : m_tree.bandsOf(parent)) {
            std::map<Plane, Band> byPlane;
            for (const ElementId id : band) {
                byPlane[m_tree[id].plane].push_back(id);
            }
            if (countOf(byPlane) > mostPlanesShown) {
                bands.push_back(band);
                continue;
            }
            for (const auto& [plane, ofPlane] : byPlane) {
                bands.push_back(ofPlane);
            }
        }
        return bands;
    }

    /// Shows the element and its ancestors.
    void show(ElementId id) {
        for (; id.valid() && !isShown(id); id = m_tree[id].parent) {
            stateOf(id).isShown = true;
            m_shown.push_back(id);
            // Rough widths in pixels, including the fold dots beside the element.
            if (m_tree[id].kind == ElementKind::Device) {
                m_tierWidths[m_tree[id].lowest] += 58;
            } else if (m_tree[id].kind == ElementKind::Unit || m_tree[id].kind == ElementKind::SwitchGroup) {
                m_tierWidths[m_tree[id].lowest] += 90;
            }
        }
    }

    /// The band's first and last elements, which line up across tiers: the first leaf has the first spine
    /// group. A stub, such as an SU of one leaf and a few managers, is not typical and is skipped.
    [[nodiscard]] Band endsOf(Band band) const {
        int most = 0;
        for (const ElementId id : band) {
            most = std::max(most, m_deviceCounts[id]);
        }
        std::erase_if(band, [&](ElementId id) { return 4 * m_deviceCounts[id] < most; });
        return {band.front(), band.back()};
    }

    /// Shows the first and last element of each band of `parent`, recursively.
    void showEnds(ElementId parent) {
        if (m_areEndsShown[parent] != 0) {
            return;
        }
        m_areEndsShown[parent] = 1;
        for (const Band& band : bandsByPlane(parent)) {
            const bool areFewDevices =
                countOf(band) <= mostDevicesNeverFolded && std::ranges::all_of(band, [this](ElementId id) {
                    return m_tree[id].kind == ElementKind::Device;
                });
            Band ends = band;
            if (band.size() > 2 && !areFewDevices) {
                ends = endsOf(band);
            }
            for (const ElementId id : ends) {
                show(id);
                showEnds(id);
            }
        }
    }

    /// Shows the element, and the first and last elements of its SU or group. A pod or plane that opens on
    /// the way shows nothing more.
    void reveal(ElementId id) {
        show(id);
        for (; id.valid(); id = m_tree[id].parent) {
            const Element& element = m_tree[id];
            if (element.kind != ElementKind::Pod && element.kind != ElementKind::PlaneGroup) {
                showEnds(id);
            }
        }
    }

    [[nodiscard]] double width() const {
        return std::ranges::max_element(m_tierWidths, {}, [](const auto& entry) { return entry.second; })
            ->second;
    }

    /// Shows one element of each set of like siblings, outermost first, until the picture is `widest` wide.
    void showWhatDiffers(double widest) {
        for (std::size_t next = 0; next < m_shown.size() && width() < widest; ++next) {
            for (const Band& band : bandsByPlane(m_shown[next])) {
                std::vector<Band> sets = likeSetsOf(band);
                std::ranges::stable_sort(sets, std::greater(),
                                         [this](const Band& set) { return stateOf(set.front()).trouble; });
                for (const Band& set : sets) {
                    if (width() < widest &&
                        std::ranges::none_of(set, [this](ElementId id) { return isShown(id); })) {
                        revealWhatSetsApart(set.front());
                    }
                }
            }
        }
    }

    /// In a pod that differs by one SU, that SU is enough.
    void revealWhatSetsApart(ElementId id) {
        reveal(id);
        if (m_tree[id].kind == ElementKind::Pod || m_tree[id].kind == ElementKind::PlaneGroup) {
            for (const Band& band : m_tree.bandsOf(id)) {
                revealWhatSetsApart(likeSetsOf(band).back().back());
            }
        }
        showNeighbors();
    }

    void showWhatTheUserAsksFor(const Unfolding& unfolding) {
        constexpr int mostGroups = 24;
        constexpr int mostNotedDevices = 24;
        constexpr int mostElements = 900; // Past this Graphviz takes seconds.
        int groups = 0;
        for (const Group& group : m_index.design().groups) {
            const bool isMarked = group.pinnedAt.contains(m_tree.network()) || !group.canvasNote.isEmpty();
            if (isMarked && m_tree.elementOf(group.id).valid() && ++groups <= mostGroups) {
                reveal(m_tree.elementOf(group.id));
            }
        }
        int noted = 0;
        for (const Device& device : m_index.design().devices) {
            if (!device.canvasNote.isEmpty() && m_tree.elementOf(device.id).valid() &&
                ++noted <= mostNotedDevices) {
                reveal(m_tree.elementOf(device.id));
            }
        }
        for (const GroupId id : unfolding.groups) {
            reveal(m_tree.elementOf(id));
        }
        for (const DeviceId id : unfolding.devices) {
            revealSelected(id);
        }
        for (auto key = unfolding.clicked.rbegin();
             key != unfolding.clicked.rend() && countOf(m_shown) < mostElements; ++key) {
            if (const ElementId id = m_tree.elementOf(*key); id.valid()) {
                stateOf(id).isClicked = true;
                reveal(id);
                showEnds(id);
            }
        }
    }

    /// Reveals a selected device. A folded host brings all its leaves, which are few.
    void revealSelected(DeviceId device) {
        constexpr int mostLeaves = 16;
        const ElementId id = m_tree.elementOf(device);
        if (!id.valid() || isShown(id)) {
            return;
        }
        reveal(id);
        int leaves = 0;
        for (const Attachment& link : m_index.attachments(device)) {
            if (m_tree[id].lowest == hostTier && link.network == m_tree.network() && ++leaves <= mostLeaves) {
                show(m_tree.elementOf(link.peer));
            }
        }
    }

    /// The number of hidden elements among `id` and its ancestors.
    [[nodiscard]] int costToShow(ElementId id) const {
        int cost = 0;
        for (; !isShown(id); id = m_tree[id].parent) {
            ++cost;
        }
        return cost;
    }

    void showNeighbors() {
        for (; m_nextForNeighbors < m_shown.size(); ++m_nextForNeighbors) {
            const DeviceId device = m_tree[m_shown[m_nextForNeighbors]].device;
            if (device.valid()) {
                showOneNeighbor(device, Direction::Up);
                showOneNeighbor(device, Direction::Down);
                showOneNeighbor(device, Direction::Level);
            }
        }
    }

    void showOneNeighbor(DeviceId device, Direction direction) {
        std::optional<std::pair<int, ElementId>> cheapest;
        for (const Attachment& link : m_index.attachments(device)) {
            if (link.network == m_tree.network() && link.direction == direction) {
                const std::pair choice(costToShow(m_tree.elementOf(link.peer)), m_tree.elementOf(link.peer));
                cheapest = std::min(cheapest.value_or(choice), choice);
            }
        }
        if (cheapest) {
            show(cheapest->second);
        }
    }

    const FabricIndex& m_index;
    const Hierarchy& m_tree;
    const FabricHealth& m_health;
    Folding m_folding;
    IdVector<ElementId, char> m_areEndsShown;
    IdVector<ElementId, int> m_deviceCounts;
    std::vector<ElementId> m_shown;
    std::size_t m_nextForNeighbors = 0; ///< How many of m_shown have had their neighbors shown.
    std::map<Tier, double> m_tierWidths{{hostTier, 0}};
};

} // namespace

Folding Folding::showingAll(const Hierarchy& tree) {
    return {IdVector<ElementId, State>(countOf(tree.elements()), {.isShown = true})};
}

Folding fold(const FabricIndex& index, const Hierarchy& tree, const FabricHealth& health,
             const Unfolding& unfolding) {
    return Folder(index, tree, health).run(unfolding);
}

} // namespace espalier
