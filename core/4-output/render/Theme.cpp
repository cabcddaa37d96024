#include "render/Theme.h"

#include "base/Numbers.h"

#include <cmath>

namespace espalier {

const Theme& Theme::lightTheme() {
    static const Theme theme{.dark = false,
                             .canvas = 0xffffff,
                             .panel = 0xf5f6f8,
                             .box = 0xf8fafc,
                             .line = 0xd8dee8,
                             .text = 0x1b2330,
                             .muted = 0x5f6b7e,
                             .device = 0x3b4a60,
                             .wire = 0x9aa7b8,
                             .uplink = 0xa5c4f7,
                             .accent = 0x2563eb,
                             .accentSoft = 0xe3ebfd,
                             .error = 0xd92d20,
                             .warning = 0xc77700};
    return theme;
}

const Theme& Theme::darkTheme() {
    static const Theme theme{.dark = true,
                             .canvas = 0x12161d,
                             .panel = 0x1a1f28,
                             .box = 0x1b222d,
                             .line = 0x343e4e,
                             .text = 0xe6eaf0,
                             .muted = 0x9aa6b8,
                             .device = 0x5b6c86,
                             .wire = 0x627086,
                             .uplink = 0xa5c4f7,
                             .accent = 0x6c9cff,
                             .accentSoft = 0x22345a,
                             .error = 0xff6459,
                             .warning = 0xf5a623};
    return theme;
}

QColor Theme::of(Severity severity) const {
    if (severity == Severity::Note) {
        return accent;
    }
    return severity == Severity::Error ? error : warning;
}

QColor Theme::of(Trouble trouble) const {
    if (trouble == Trouble::None) {
        return muted;
    }
    return trouble == Trouble::Warning ? warning : error;
}

QColor Theme::ofLoad(double utilization) const {
    if (utilization >= leastVisibleOverload) {
        const double doublings = std::log2(utilization);
        const QColor twice = dark ? 0xff2468 : 0xa50f2d;
        // A few percent of overload is harmless, so the scale reaches red only at about 150 %.
        constexpr double redAt = 0.6;
        const QColor red = dark ? 0xff5a4d : 0xf0452f;
        if (doublings < redAt) {
            return blend(dark ? 0xb9ad7c : 0xdcc88a, red, doublings / redAt);
        }
        return doublings < 1 ? blend(red, twice, (doublings - redAt) / (1 - redAt))
                             : blend(twice, dark ? 0xe02bff : 0x2b0a3d, (doublings - 1) / 3);
    }
    const QColor middle = dark ? 0x2f7488 : 0x7cc0cf;
    return utilization < 0.5 ? blend(dark ? 0x33414f : 0xd3e2ea, middle, 2 * utilization)
                             : blend(middle, dark ? 0x55a8e2 : 0x2f7bb5, 2 * std::min(utilization, 1.0) - 1);
}

QColor Theme::ofLoss(double share) const {
    constexpr double amberAt = 0.3;
    return share < amberAt ? blend(device, warning, share / amberAt)
                           : blend(warning, error, (share - amberAt) / (1 - amberAt));
}

const Theme& Theme::enlarged() const {
    const auto enlarge = [](Theme theme) {
        theme.textScale = 1.5;
        return theme;
    };
    static const Theme largeLight = enlarge(lightTheme());
    static const Theme largeDark = enlarge(darkTheme());
    return dark ? largeDark : largeLight;
}

QColor Theme::ofCategory(int index) const {
    // Paul Tol's "bright" and "vibrant" schemes.
    static constexpr std::array<QRgb, 8> colors{0x4477aa, 0x66ccee, 0x228833, 0xccbb44,
                                                0xee6677, 0xaa3377, 0xee7733, 0x009988};
    if (index < 0) {
        return wire;
    }
    return QColor(colors.at(index % colors.size())).darker(100 + 35 * (index / countOf(colors) % 3));
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [part = std::clamp(share, 0.0, 1.0)](int left, int right) {
        return static_cast<int>(left + (right - left) * part);
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 150 ? QColor(0x10161f) : QColor(Qt::white);
}

QFont pictureFont(int pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "DejaVu Sans", "WenQuanYi Micro Hei"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

} // namespace espalier
