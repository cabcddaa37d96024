#pragma once

#include "catalog/Port.h"
#include "layout/Folding.h"
#include "rules/Finding.h"

#include <QColor>
#include <QFont>

namespace espalier {

/// A link that is over by less than a percent is drawn as full. Otherwise the traffic that one failure
/// spreads over the fabric would turn all of it amber.
inline constexpr double leastVisibleOverload = 1.01;

/// The colors of every picture and of the window.
struct Theme {
    bool dark = false;
    QColor canvas;
    QColor panel;
    QColor box;
    QColor line;
    QColor text;
    QColor muted;
    QColor device;
    QColor wire; ///< For links that the coloring says nothing about.
    QColor uplink;
    QColor accent;
    QColor accentSoft;
    QColor error;
    QColor warning;
    double textScale = 1; ///< Above 1 in presentation mode.

    static constexpr int noCategory = -1; ///< For ofCategory().

    static const Theme& lightTheme();
    static const Theme& darkTheme();
    /// The same colors, with text for a lecture hall.
    [[nodiscard]] const Theme& enlarged() const;

    [[nodiscard]] QColor of(Severity severity) const;
    [[nodiscard]] QColor of(Trouble trouble) const;

    /// The background of a user's note.
    [[nodiscard]] QColor note() const { return dark ? 0x3a3217 : 0xfff7d6; }

    /// Calm blues up to 100 %; red begins above it and deepens with each doubling, to 1,600 %.
    [[nodiscard]] QColor ofLoad(double utilization) const;
    /// For a node that loses this share of its traffic: hardly tinted at 3 %, and red when cut off.
    [[nodiscard]] QColor ofLoss(double share) const;
    /// For rails, planes and speeds. The colors stay apart for color-blind eyes; `index` below 0 is "none".
    [[nodiscard]] QColor ofCategory(int index) const;
};

/// The load at `place`, from 0 to 1, on the fixed load scale. The first third is linear up to a load of 1,
/// and each further sixth doubles the load: 1/2 gives 2, and 1 gives 16.
inline double loadOnScale(double place) {
    return place < 1.0 / 3 ? 3 * place : std::exp2(6 * place - 2);
}

inline double placeOnScale(double load) {
    return load < 1 ? load / 3 : (std::log2(load) + 2) / 6;
}

QColor blend(const QColor& from, const QColor& to, double share);
/// Black or white, whichever reads better.
QColor inkOn(const QColor& background);
/// The pictures' font: unhinted, so that it scales, and unshaped, so that a search finds "fiber" in a PDF.
QFont pictureFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace espalier
