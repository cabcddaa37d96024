#pragma once

#include "layout/Layout.h"
#include "render/Shading.h"
#include "render/Theme.h"

namespace espalier {

enum class ColorBy : std::uint8_t { Load, Rails, Planes, Speed, FreePorts };
inline constexpr EnumNames<ColorBy, 5> colorByNames{{"load", "rail", "plane", "speed", "free-ports"}};
Text describe(ColorBy colorBy);

/// A scene with everything that its coloring needs, worked out once so that a frame has only to draw.
class Picture {
public:
    Picture(std::shared_ptr<const Shading> shading, Scene scene);

    [[nodiscard]] const std::shared_ptr<const Shading>& shading() const { return m_shading; }

    [[nodiscard]] const FabricIndex& index() const { return *m_shading->index; }

    [[nodiscard]] const Design& design() const { return index().design(); }

    [[nodiscard]] const Scene& scene() const { return m_scene; }

    [[nodiscard]] const Loads& loads() const { return m_shading->loads; }

    [[nodiscard]] const Shade& shadeOf(const Wire& wire) const {
        return m_wires[&wire - m_scene.wires.data()];
    }

    [[nodiscard]] const Shade& shadeOf(DeviceId device) const { return m_shading->devices[device]; }

    /// The worst finding on the box's devices, excluding those of inner boxes.
    [[nodiscard]] std::optional<Severity> markOf(const Box& box) const;
    /// How many of the wire's links were failed directly, rather than through a failed device.
    [[nodiscard]] int failedLinksIn(const Wire& wire) const;
    /// The text to write on the wire: "2 of 3 links up · 150 %". Empty for most wires.
    [[nodiscard]] QString noteOf(const Wire& wire, ColorBy colorBy) const;

    [[nodiscard]] QColor colorOf(const Wire& wire, ColorBy colorBy, const Theme& theme) const;
    [[nodiscard]] QColor colorOf(const Link& link, ColorBy colorBy, const Theme& theme) const;
    [[nodiscard]] QColor colorOf(const Device& device, ColorBy colorBy, const Theme& theme) const;
    /// The legend's entries: each color and its meaning. The load scale is not among them.
    [[nodiscard]] std::vector<std::pair<QColor, QString>> key(ColorBy colorBy, const Theme& theme) const;

private:
    [[nodiscard]] QColor colorOf(const Shade& shade, Rail rail, Plane plane, ColorBy colorBy,
                                 const Theme& theme) const;

    std::shared_ptr<const Shading> m_shading;
    Scene m_scene;
    std::vector<Shade> m_wires;
    std::optional<std::size_t> m_hottestWire; ///< Set if any wire is overloaded.
};

/// Lays the network out, with the shading's trouble spots unfolded. Waits for Graphviz.
Picture makePicture(const std::shared_ptr<const Shading>& shading, const ViewRequest& request,
                    const Cancellation& cancellation = {});
/// Computes the loads, and then makes the picture as above.
Picture makePicture(const std::shared_ptr<const FabricIndex>& index, const TrafficRequest& traffic,
                    const Findings& findings, const ViewRequest& request,
                    const Cancellation& cancellation = {});

} // namespace espalier
