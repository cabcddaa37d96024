// How ScenePainter writes headings, folds, the margin and the user's notes.

#include "base/Numbers.h"
#include "layout/Spacing.h"
#include "render/Lettering.h"
#include "render/ScenePainter.h"

#include <QPainter>
#include <QPen>

namespace espalier {

void ScenePainter::paintLabels() {
    for (const Box& box : m_picture.scene().boxes) {
        if (!box.heading.isNull() && sees(box.heading)) {
            paintHeading(box);
        }
    }
    for (const Fold& fold : m_picture.scene().folds) {
        if (sees(fold.rect)) {
            paintFold(fold);
        }
    }
    paintWireNotes();
}

/// When zoomed out so far that the subtitle is unreadable, the title grows into the subtitle's room.
void ScenePainter::paintHeading(const Box& box) {
    const bool isPill = box.kind == ElementKind::RailGroup;
    const bool isMinor = isPill || box.kind == ElementKind::Rack || box.kind == ElementKind::PlaneGroup;
    const double subtitleSize =
        pixelsToFit(box.subtitle, {box.heading.width(), capped(spacing::subtitlePixels)});
    const bool showsSubtitle = !box.subtitle.isEmpty() && canRead(subtitleSize);
    QRectF line = box.heading;
    if (showsSubtitle) {
        line.setHeight(spacing::headingLine);
    }
    const double normalPixels = capped(isMinor ? spacing::subtitlePixels : spacing::titlePixels);
    const QSizeF room(line.width(), std::min(std::max(normalPixels, onScreen(10)), line.height() * 0.8));
    QString title = box.title;
    if (!canRead(pixelsToFit(title, room, QFont::DemiBold))) {
        title = box.shortTitle;
    }
    const double pixels = pixelsToFit(title, room, QFont::DemiBold);
    if (!canRead(pixels)) {
        return;
    }
    // Lines pass behind a heading.
    const auto write = [&](const QRectF& rect, const QString& text, const Lettering& lettering,
                           const QColor& color) {
        if (!isPill && box.kind != ElementKind::Rack) {
            const double width = widthOf(text, lettering.pixels, lettering.weight);
            const double height = lettering.pixels * 1.2;
            m_painter.fillRect(QRectF(rect.left() - 1, rect.center().y() - height / 2, width + 2, height),
                               backgroundOf(box));
        }
        m_painter.setPen(color);
        drawLine(m_painter, rect, text, lettering);
    };
    if (isPill) {
        m_painter.setPen(QPen(m_theme.line, onScreen(1)));
        m_painter.setBrush(m_theme.canvas);
        m_painter.drawRoundedRect(line, line.height() / 2, line.height() / 2);
    }
    const bool isCentered = isPill || box.kind == ElementKind::Rack;
    write(line, title,
          {.pixels = pixels,
           .weight = QFont::DemiBold,
           .alignment = isCentered ? Qt::AlignHCenter : Qt::AlignLeft},
          isMinor ? m_theme.muted : m_theme.text);
    if (showsSubtitle) {
        write(line.translated(0, spacing::headingLine), box.subtitle, {.pixels = subtitleSize},
              m_theme.muted);
    }
}

void ScenePainter::paintFold(const Fold& fold) {
    constexpr double lineHeight = 14;
    const QColor color = fold.isOpen ? m_theme.accent : m_theme.of(fold.trouble);
    const QPointF middle(fold.rect.center().x(), fold.rect.top() + 8);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    if (fold.isOpen) {
        m_painter.drawPolygon(
            QPolygonF({middle + QPointF(-4, 0), middle + QPointF(3, -4.5), middle + QPointF(3, 4.5)}));
    } else {
        const double radius = std::clamp(onScreen(1.2), 1.5, 2.5);
        for (const double x : {-6.0, 0.0, 6.0}) {
            m_painter.drawEllipse(middle + QPointF(x, 0), radius, radius);
        }
    }
    QRectF line(fold.rect.left(), fold.rect.top() + lineHeight, fold.rect.width(), lineHeight);
    const double pixels = capped(fold.lines.size() > 1 ? spacing::subtitlePixels : spacing::smallPixels);
    if (!canRead(pixels * 1.1)) {
        line.setBottom(fold.rect.bottom());
        const double larger =
            pixelsToFit(fold.count, {line.width(), std::min(line.height() * 0.9, onScreen(9))});
        if (canRead(larger)) {
            m_painter.setPen(color);
            drawLine(m_painter, line, fold.count, {.pixels = larger, .alignment = Qt::AlignHCenter});
        }
        return;
    }
    for (const QString& text : fold.lines) {
        m_painter.setPen(&text == &fold.lines.back() ? color : m_theme.muted);
        drawLine(m_painter, line, text, {.pixels = pixels, .alignment = Qt::AlignHCenter, .minScale = 0.7});
        line.translate(0, lineHeight);
    }
}

void ScenePainter::paintCaptions() {
    for (const Caption& caption : m_picture.scene().captions) {
        if (!sees(caption.rect)) {
            continue;
        }
        m_painter.setPen(m_theme.text);
        if (caption.style != Caption::Style::Title) {
            m_painter.setPen(caption.style == Caption::Style::Lines ? m_theme.accent : m_theme.muted);
        }
        drawLine(m_painter, caption.rect, caption.text,
                 {.pixels = capped(caption.pixels),
                  .weight = caption.style == Caption::Style::Plain ? QFont::Normal : QFont::DemiBold,
                  .minScale = 0.5});
    }
}

/// The leader is dotted and ends in a dot, so that it is not taken for a link.
void ScenePainter::paintCanvasNote(const CanvasNote& note) {
    m_painter.setPen(QPen(m_theme.warning, std::min(note.pixels / 9, onScreen(2)), Qt::DotLine));
    m_painter.drawLine(note.leader);
    m_painter.setBrush(m_theme.warning);
    const double dot = std::min(2.0, onScreen(4));
    m_painter.setPen(Qt::NoPen);
    m_painter.drawEllipse(note.leader.p2(), 1.5 * dot, 1.5 * dot);
    m_painter.setPen(QPen(m_theme.warning, note.pixels / 12));
    m_painter.setBrush(m_theme.note());
    m_painter.drawRoundedRect(note.rect, note.pixels / 3, note.pixels / 3);
    QRectF line = note.rect.adjusted(0.7 * note.pixels, 0.45 * note.pixels, -0.5 * note.pixels, 0);
    line.setHeight(1.35 * note.pixels);
    m_painter.setPen(m_theme.text);
    for (const QString& text : note.lines) {
        drawLine(m_painter, line, text,
                 {.pixels = note.pixels,
                  .weight = &text == &note.lines.front() ? QFont::DemiBold : QFont::Normal,
                  .minScale = 0.5});
        line.translate(0, line.height());
    }
}

} // namespace espalier
