#include "layout/NetworksOverview.h"

#include "base/Numbers.h"
#include "layout/Scene.h"
#include "model/Words.h"

#include <optional>
#include <set>

namespace espalier {
namespace {

constexpr double blockWidth = 190;
constexpr double blockHeight = 3 * NetworksOverview::lineHeight + 14;
constexpr double columnPitch = blockWidth + 64;
constexpr double tierPitch = blockHeight + 56;
constexpr double hostsGap = 190;

class OverviewBuilder {
public:
    explicit OverviewBuilder(const FabricIndex& index)
        : m_index(index), m_design(index.design()), m_blockOfDevice(m_design.devices.idLimit(), -1) {}

    NetworksOverview build() {
        for (const Network& network : m_design.networks) {
            addColumn(network);
        }
        addHosts();
        addLines();
        placeLabels();
        return std::move(m_overview);
    }

private:
    struct Bundle {
        int links = 0;
        std::set<float> speeds;
    };

    int addBlock(NetworkId network, QPointF topLeft, const std::vector<Text>& lines) {
        m_overview.blocks.push_back({network, {topLeft, QSizeF(blockWidth, blockHeight)}, stringsOf(lines)});
        m_overview.blocks.back().lines.removeAll(QString());
        m_overview.bounds |= m_overview.blocks.back().rect;
        return countOf(m_overview.blocks) - 1;
    }

    [[nodiscard]] Text modelsOf(const std::vector<DeviceId>& devices) const {
        std::set<const Hardware*> models;
        QStringList names;
        for (const DeviceId id : devices) {
            if (models.insert(&m_index.device(id).hardware()).second) {
                names << m_index.device(id).hardware().title();
            }
        }
        names.removeDuplicates();
        return Text::list(names, 2);
    }

    void addColumn(const Network& network) {
        std::map<Tier, std::vector<DeviceId>> tiers;
        std::set<Plane> planes;
        for (const DeviceId id : m_index.switches(network.id)) {
            tiers[m_index.device(id).tier].push_back(id);
            planes.insert(m_index.device(id).plane);
        }
        QPointF topLeft(countOf(m_overview.columns) * columnPitch, 0);
        QRectF extent(topLeft, QSizeF(blockWidth, blockHeight));
        for (const auto& [tier, switches] : tiers) {
            const int block =
                addBlock(network.id, topLeft, {words::switches(countOf(switches), tier), modelsOf(switches)});
            for (const DeviceId id : switches) {
                m_blockOfDevice[id] = block;
            }
            extent |= m_overview.blocks[block].rect;
            topLeft.ry() -= tierPitch;
        }
        const Text title =
            Text::join({words::network(network), planes.size() > 1 ? words::planes(countOf(planes)) : Text(),
                        tiers.empty() ? Text::tr("no switches") : Text()});
        m_overview.columns.push_back({network.id, extent.adjusted(-18, -38, 18, 12), title.str()});
        m_overview.bounds |= m_overview.columns.back().rect;
    }

    /// Adds a block for each host model. Past `mostModels`, the rarer models share the last block.
    void addHosts() {
        constexpr int mostModels = 7;
        std::map<QString, std::vector<DeviceId>> byModel;
        std::vector<DeviceId> managedSwitches;
        for (const Device& device : m_design.devices) {
            if (!device.isSwitch()) {
                byModel[device.hardware().id].push_back(device.id);
            } else if (std::ranges::any_of(m_index.attachments(device.id), [&](const Attachment& link) {
                           return link.network != device.network;
                       })) {
                managedSwitches.push_back(device.id);
            }
        }
        std::vector<std::vector<DeviceId>> sets;
        for (auto& [model, hosts] : byModel) {
            sets.push_back(std::move(hosts));
        }
        std::ranges::stable_sort(sets, std::greater(), [this](const std::vector<DeviceId>& hosts) {
            return std::pair(m_index.device(hosts.front()).isNode(), hosts.size());
        });
        for (; countOf(sets) > mostModels; sets.pop_back()) {
            std::ranges::copy(sets.back(), std::back_inserter(sets[mostModels - 1]));
        }
        const int blocks = countOf(sets) + (managedSwitches.empty() ? 0 : 1);
        QPointF topLeft((countOf(m_overview.columns) - blocks) * columnPitch / 2, blockHeight + hostsGap);
        for (const std::vector<DeviceId>& hosts : sets) {
            int gpus = 0;
            for (const DeviceId id : hosts) {
                gpus += m_index.device(id).hardware().gpus;
                m_blockOfDevice[id] = countOf(m_overview.blocks);
            }
            addBlock({}, topLeft,
                     {gpus > 0 ? words::nodes(countOf(hosts)) : words::devices(countOf(hosts)),
                      modelsOf(hosts), gpus > 0 ? words::gpus(gpus) : Text()});
            topLeft.rx() += columnPitch;
        }
        if (!managedSwitches.empty()) {
            m_managedSwitchesBlock = addBlock(
                {}, topLeft,
                {words::switches(countOf(managedSwitches)), Text::tr("as hosts of another network")});
        }
    }

    [[nodiscard]] int blockOf(DeviceId id, NetworkId network) const {
        const Device& device = m_index.device(id);
        if (m_managedSwitchesBlock && device.isSwitch() && device.network != network) {
            return *m_managedSwitchesBlock;
        }
        return m_blockOfDevice[id];
    }

    void addLines() {
        std::map<std::tuple<int, int, NetworkId>, Bundle> bundles;
        for (const Device& device : m_design.devices) {
            for (const Attachment& link : m_index.attachments(device.id)) {
                if (link.side == Side::A) {
                    Bundle& bundle = bundles[{blockOf(device.id, link.network),
                                              blockOf(link.peer, link.network), link.network}];
                    ++bundle.links;
                    bundle.speeds.insert(link.gbps);
                }
            }
        }
        for (const auto& [ends, bundle] : bundles) {
            const auto [lower, upper, network] = ends;
            const bool isOneSpeed = bundle.speeds.size() == 1 && *bundle.speeds.begin() > 0;
            const Text carried =
                isOneSpeed ? Text::tr("%1 × %2").with(bundle.links, describe(Gbps(*bundle.speeds.begin())))
                           : words::links(bundle.links);
            if (lower == upper) {
                m_overview.blocks[lower].lines << Text::tr("%1 among them").with(carried).str();
            } else {
                m_overview.lines.push_back(
                    {network, lower, upper, bundle.links, lineBetween(lower, upper), carried.str(), {}});
            }
        }
    }

    /// A line that skips a tier runs along the blocks' right edge, clear of their text.
    [[nodiscard]] QLineF lineBetween(int lower, int upper) const {
        const QRectF from = m_overview.blocks[lower].rect;
        const QRectF to = m_overview.blocks[upper].rect;
        if (from.top() == to.top()) {
            return from.left() < to.left() ? QLineF(from.topRight(), to.topLeft())
                                           : QLineF(from.topLeft(), to.topRight());
        }
        const bool isFromHosts = !m_overview.blocks[lower].network.valid();
        const bool skips = isFromHosts ? to.top() < 0 : from.top() - to.top() > tierPitch;
        if (skips) {
            return {from.topRight(), to.bottomRight()};
        }
        // Lines that meet at a block spread along its edge.
        const double lean =
            std::clamp((to.center().x() - from.center().x()) / 9, -0.45 * blockWidth, 0.45 * blockWidth);
        return {from.center().x() + lean, from.top(), to.center().x() - lean, to.bottom()};
    }

    /// How many other lines cross the line's label, and so make it unclear which line is labeled.
    [[nodiscard]] int linesThrough(const NetworksOverview::Line& labeled) const {
        const QRectF& label = labeled.labelRect;
        return static_cast<int>(
            std::ranges::count_if(m_overview.lines, [&](const NetworksOverview::Line& other) {
                return &other != &labeled && (other.line.intersects({label.topLeft(), label.bottomRight()}) ==
                                                  QLineF::BoundedIntersection ||
                                              other.line.intersects({label.bottomLeft(), label.topRight()}) ==
                                                  QLineF::BoundedIntersection);
            }));
    }

    void placeLabels() {
        constexpr int costOfCovering = 100;
        std::vector<QRectF> taken;
        std::ranges::transform(m_overview.blocks, std::back_inserter(taken), &NetworksOverview::Block::rect);
        for (NetworksOverview::Line& line : m_overview.lines) {
            line.labelRect.setSize(
                {roomFor(line.label, NetworksOverview::textPixels) + 10, NetworksOverview::lineHeight});
            const std::array places{0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.86, 0.1};
            const double best = std::ranges::min(places, {}, [&](double along) {
                line.labelRect.moveCenter(line.line.pointAt(along));
                const bool covers = std::ranges::any_of(
                    taken, [&](const QRectF& other) { return other.intersects(line.labelRect); });
                return linesThrough(line) + (covers ? costOfCovering : 0);
            });
            line.labelRect.moveCenter(line.line.pointAt(best));
            taken.push_back(line.labelRect);
            m_overview.bounds |= line.labelRect;
        }
    }

    const FabricIndex& m_index;
    const Design& m_design;
    IdVector<DeviceId, int> m_blockOfDevice;
    std::optional<int> m_managedSwitchesBlock; ///< Holds the switches that are hosts in another network.
    NetworksOverview m_overview;
};

} // namespace

NetworksOverview overviewOf(const FabricIndex& index) {
    return OverviewBuilder(index).build();
}

} // namespace espalier
