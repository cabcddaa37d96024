#include "render/Lettering.h"

#include "render/Theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace espalier {
namespace {

/// Fonts come in whole pixels, so all text is set at this size and scaled.
constexpr int basePixels = 12;

struct Face {
    explicit Face(QFont::Weight weight) : font(pictureFont(basePixels, weight)), metrics(font) {}

    QFont font;
    QFontMetricsF metrics;
};

/// A font belongs to the thread that made it. The fonts are never freed, because threads outlive the font
/// database.
const Face& faceOf(QFont::Weight weight) {
    thread_local auto* faces = new std::map<QFont::Weight, Face>;
    return faces->try_emplace(weight, weight).first->second;
}

} // namespace

double widthOf(const QString& text, double pixels, QFont::Weight weight) {
    return faceOf(weight).metrics.horizontalAdvance(text) * pixels / basePixels;
}

QStringList wrapped(const QString& text, double width, double pixels, QFont::Weight weight) {
    const QString plain = text.simplified();
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, plain);
    QStringList lines{QString()};
    for (qsizetype from = 0, to = breaks.toNextBoundary(); to > 0; from = to, to = breaks.toNextBoundary()) {
        const QString word = plain.mid(from, to - from);
        if (!lines.back().isEmpty() && widthOf(lines.back() + word, pixels, weight) > width) {
            lines.emplace_back();
        }
        lines.back() += word;
    }
    return lines;
}

double pixelsToFit(const QString& text, QSizeF room, QFont::Weight weight) {
    return std::min(room.height(), room.width() / std::max(0.01, widthOf(text, 1, weight)));
}

double drawLine(QPainter& painter, const QRectF& rect, const QString& text, const Lettering& lettering) {
    if (text.isEmpty() || rect.width() <= 0) {
        return 0;
    }
    const Face& face = faceOf(lettering.weight);
    const double natural = std::max(1.0, face.metrics.horizontalAdvance(text));
    const double full = lettering.pixels / basePixels;
    const double scale = std::clamp(rect.width() / natural, full * lettering.minScale, full);
    const bool cut = natural * scale > rect.width() + 0.01;
    const QString shown = cut ? face.metrics.elidedText(text, Qt::ElideRight, rect.width() / scale) : text;
    const double width = (cut ? face.metrics.horizontalAdvance(shown) : natural) * scale;
    double x = rect.left();
    if (lettering.alignment.testFlag(Qt::AlignHCenter)) {
        x += (rect.width() - width) / 2;
    } else if (lettering.alignment.testFlag(Qt::AlignRight)) {
        x += rect.width() - width;
    }
    const QPointF baseline(x, rect.center().y() + face.metrics.capHeight() * scale / 2);
    painter.setFont(face.font);
    if (scale == 1) {
        painter.drawText(baseline, shown);
        return width;
    }
    const QTransform before = painter.transform();
    painter.setTransform(QTransform(scale, 0, 0, scale, baseline.x(), baseline.y()), true);
    painter.drawText(QPointF(), shown);
    painter.setTransform(before);
    return width;
}

void drawUpright(QPainter& painter, const QRectF& rect, const QString& text, const Lettering& lettering) {
    const QTransform before = painter.transform();
    painter.translate(rect.bottomLeft());
    painter.rotate(-90);
    drawLine(painter, {0, 0, rect.height(), rect.width()}, text, lettering);
    painter.setTransform(before);
}

} // namespace espalier
