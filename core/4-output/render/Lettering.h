#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace espalier {

struct Lettering {
    double pixels = 12;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// Text that is too wide shrinks to this share of its size before it is cut short.
    double minScale = 1;
};

/// One line of plain text in the painter's pen, centered on the height of `rect`. Returns its width.
double drawLine(QPainter& painter, const QRectF& rect, const QString& text, const Lettering& lettering);
/// Like drawLine(), rotated to read from the bottom up.
void drawUpright(QPainter& painter, const QRectF& rect, const QString& text, const Lettering& lettering);
/// The largest font size, up to the height of `room`, at which the text fits the width of `room`.
double pixelsToFit(const QString& text, QSizeF room, QFont::Weight weight = QFont::Normal);
double widthOf(const QString& text, double pixels, QFont::Weight weight = QFont::Normal);
/// The text in lines no wider than `width`.
QStringList wrapped(const QString& text, double width, double pixels, QFont::Weight weight = QFont::Normal);

} // namespace espalier
