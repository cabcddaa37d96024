#include "render/Theme.h"

#include "base/Numbers.h"

#include <cmath>

namespace espalier {

const Theme& Theme::lightTheme() {
    static const Theme theme{false,    0xffffff, 0xf5f6f8, 0xf8fafc, 0xd8dee8, 0x1b2330, 0x5f6b7e,
                             0x3b4a60, 0x9aa7b8, 0xa5c4f7, 0x2563eb, 0xe3ebfd, 0xd92d20, 0xc77700};
    return theme;
}

const Theme& Theme::darkTheme() {
    static const Theme theme{true,     0x12161d, 0x1a1f28, 0x1b222d, 0x343e4e, 0xe6eaf0, 0x9aa6b8,
                             0x5b6c86, 0x627086, 0xa5c4f7, 0x6c9cff, 0x22345a, 0xff6459, 0xf5a623};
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
    if (utilization > 1 + tolerance) {
        const double doublings = std::log2(utilization);
        const QColor twice = dark ? 0xff2468 : 0xa50f2d;
        // A few percent too much is no fire, so the scale gets to red only at one and a half times.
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
                             : blend(middle, dark ? 0x55a8e2 : 0x2f7bb5, 2 * utilization - 1);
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
