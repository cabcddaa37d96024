#pragma once

#include "layout/Scene.h"
#include "render/Theme.h"
#include "traffic/Traffic.h"

namespace espalier {

enum class ColorBy : std::uint8_t { Load, Rails, Planes, Speed, FreePorts };
inline constexpr EnumNames<ColorBy, 5> colorByNames{{"load", "rail", "plane", "speed", "free-ports"}};
Text describe(ColorBy colorBy);

/// A scene with everything that its coloring needs, worked out once so that a frame has only to draw.
class Picture {
public:
    /// The worst of the links in a wire, or on a device.
    struct Shade {
        float load = -1; ///< Negative if none of them works.
        float slowestGbps = 0;
        std::optional<Severity> mark;
    };

    Picture(std::shared_ptr<const FabricIndex> index, Scene scene, Loads loads, const Findings& findings);

    [[nodiscard]] const FabricIndex& index() const { return *m_index; }

    [[nodiscard]] const Design& design() const { return m_index->design(); }

    [[nodiscard]] const Scene& scene() const { return m_scene; }

    [[nodiscard]] const Loads& loads() const { return m_loads; }

    [[nodiscard]] const Shade& shadeOf(const Wire& wire) const {
        return m_wires[&wire - m_scene.wires.data()];
    }

    [[nodiscard]] const Shade& shadeOf(DeviceId device) const { return m_devices[device]; }

    /// The worst finding on a box or on anything in it.
    [[nodiscard]] std::optional<Severity> markOf(const Box& box) const {
        return m_boxMarks[&box - m_scene.boxes.data()];
    }

    /// Devices of findings that name few enough to be marked one by one, and such findings' links.
    [[nodiscard]] const std::map<DeviceId, Severity>& badges() const { return m_badges; }

    [[nodiscard]] const std::map<LinkId, Severity>& markedLinks() const { return m_markedLinks; }

    [[nodiscard]] QColor colorOf(const Wire& wire, ColorBy colorBy, const Theme& theme) const;
    [[nodiscard]] QColor colorOf(const Link& link, ColorBy colorBy, const Theme& theme) const;
    [[nodiscard]] QColor colorOf(const Device& device, ColorBy colorBy, const Theme& theme) const;
    /// What the colors of a coloring other than load mean.
    [[nodiscard]] std::vector<std::pair<QColor, QString>> key(ColorBy colorBy, const Theme& theme) const;

private:
    void shade();
    void mark(const Findings& findings);
    [[nodiscard]] QColor colorOf(const Shade& shade, Rail rail, Plane plane, ColorBy colorBy,
                                 const Theme& theme) const;

    std::shared_ptr<const FabricIndex> m_index;
    Scene m_scene;
    Loads m_loads;
    std::vector<Shade> m_wires;
    IdVector<DeviceId, Shade> m_devices;
    /// The mean over a switch's links down or up, whichever is higher. By its worst link, one hot leaf would
    /// turn every spine red.
    IdVector<DeviceId, float> m_switchLoads;
    std::vector<std::optional<Severity>> m_boxMarks;
    std::map<DeviceId, Severity> m_badges;
    std::map<LinkId, Severity> m_markedLinks;
    std::set<float> m_speeds;
    std::set<Rail> m_rails;
    std::set<Plane> m_planes;
};

/// Lays out and loads one network, one after the other.
Picture makePicture(const std::shared_ptr<const FabricIndex>& index, const TrafficRequest& traffic,
                    const Findings& findings, const Cancellation& cancellation = {});

} // namespace espalier
