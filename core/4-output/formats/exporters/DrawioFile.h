#pragma once

#include "base/Id.h"

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QXmlStreamWriter>

#include <vector>

namespace espalier {

/// Writes an uncompressed draw.io file. Labels are plain text, because no style has `html=1`.
class DrawioFile {
public:
    using ShapeId = Id<struct DrawioShapeTag>;
    using Attributes = std::vector<std::pair<QString, QString>>;

    struct Shape {
        QRectF rect;    ///< In the picture's coordinates, even if the shape has a parent.
        ShapeId parent; ///< The container that the shape moves with, if any.
        QString label;
        QString style;
        Attributes attributes;
    };

    struct Edge {
        ShapeId source;
        ShapeId target;
        QLineF ends; ///< Where the edge meets its source and its target.
        std::vector<QPointF> bends;
        QString label;
        QString style;
        Attributes attributes;
    };

    /// The picture's point `topLeft` becomes the page's origin.
    DrawioFile(QIODevice& out, const QString& title, QPointF topLeft);

    ShapeId add(const Shape& shape);
    void add(const Edge& edge);
    /// Throws if the file could not be written.
    void finish();

    static QString filled(const QColor& fill, const QColor& stroke, const QColor& ink, double pixels);
    static QString text(const QColor& ink, double pixels, bool isBold);

private:
    void startCell(const QString& id, const QString& label, const Attributes& attributes);
    void endCell(const Attributes& attributes);
    void writePoint(QPointF point);

    QXmlStreamWriter m_xml;
    QPointF m_topLeft;
    std::vector<QRectF> m_shapes;
    int m_edges = 0;
};

} // namespace espalier
