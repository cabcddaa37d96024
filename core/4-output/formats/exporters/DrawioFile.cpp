#include "formats/exporters/DrawioFile.h"

#include "base/Error.h"
#include "base/Numbers.h"

#include <QIODevice>

#include <cmath>

namespace espalier {
namespace {

QString decimal(double value) {
    return QString::number(std::round(value * 1000) / 1000, 'g', 12);
}

QString cellIdOf(DrawioFile::ShapeId shape) {
    return shape.valid() ? 's' + QString::number(shape.value()) : QString("1");
}

/// "exitX=0.5;exitY=0;": the position of `point`, as fractions of the shape's size.
QString anchorStyle(const QString& end, const QRectF& shape, QPointF point) {
    return QString("%1X=%2;%1Y=%3;%1Perimeter=0;")
        .arg(end, decimal((point.x() - shape.left()) / shape.width()),
             decimal((point.y() - shape.top()) / shape.height()));
}

} // namespace

DrawioFile::DrawioFile(QIODevice& out, const QString& title, QPointF topLeft)
    : m_xml(&out), m_topLeft(topLeft) {
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("mxfile");
    m_xml.writeAttribute("host", "Espalier");
    m_xml.writeStartElement("diagram");
    m_xml.writeAttribute("id", "fabric");
    m_xml.writeAttribute("name", title);
    m_xml.writeStartElement("mxGraphModel");
    m_xml.writeAttribute("grid", "0");
    m_xml.writeAttribute("page", "0");
    m_xml.writeStartElement("root");
    m_xml.writeEmptyElement("mxCell");
    m_xml.writeAttribute("id", "0");
    m_xml.writeEmptyElement("mxCell");
    m_xml.writeAttribute("id", "1");
    m_xml.writeAttribute("parent", "0");
}

/// A cell can carry custom attributes only inside a UserObject, which then holds the id and label too.
void DrawioFile::startCell(const QString& id, const QString& label, const Attributes& attributes) {
    m_xml.writeStartElement(attributes.empty() ? "mxCell" : "UserObject");
    m_xml.writeAttribute("id", id);
    m_xml.writeAttribute(attributes.empty() ? "value" : "label", label);
    for (const auto& [name, value] : attributes) {
        m_xml.writeAttribute(name, value);
    }
    if (!attributes.empty()) {
        m_xml.writeStartElement("mxCell");
    }
}

void DrawioFile::endCell(const Attributes& attributes) {
    m_xml.writeEndElement();
    if (!attributes.empty()) {
        m_xml.writeEndElement();
    }
}

void DrawioFile::writePoint(QPointF point) {
    m_xml.writeAttribute("x", decimal(point.x()));
    m_xml.writeAttribute("y", decimal(point.y()));
}

DrawioFile::ShapeId DrawioFile::add(const Shape& shape) {
    const ShapeId id(countOf(m_shapes));
    m_shapes.push_back(shape.rect);
    startCell(cellIdOf(id), shape.label, shape.attributes);
    m_xml.writeAttribute("style", shape.style);
    m_xml.writeAttribute("vertex", "1");
    m_xml.writeAttribute("parent", cellIdOf(shape.parent));
    m_xml.writeEmptyElement("mxGeometry");
    writePoint(shape.rect.topLeft() -
               (shape.parent.valid() ? m_shapes[shape.parent.value()].topLeft() : m_topLeft));
    m_xml.writeAttribute("width", decimal(shape.rect.width()));
    m_xml.writeAttribute("height", decimal(shape.rect.height()));
    m_xml.writeAttribute("as", "geometry");
    endCell(shape.attributes);
    return id;
}

void DrawioFile::add(const Edge& edge) {
    startCell('e' + QString::number(m_edges++), edge.label, edge.attributes);
    m_xml.writeAttribute("style", "endArrow=none;rounded=0;" +
                                      anchorStyle("exit", m_shapes[edge.source.value()], edge.ends.p1()) +
                                      anchorStyle("entry", m_shapes[edge.target.value()], edge.ends.p2()) +
                                      edge.style);
    m_xml.writeAttribute("edge", "1");
    m_xml.writeAttribute("parent", "1");
    m_xml.writeAttribute("source", cellIdOf(edge.source));
    m_xml.writeAttribute("target", cellIdOf(edge.target));
    m_xml.writeStartElement("mxGeometry");
    m_xml.writeAttribute("relative", "1");
    m_xml.writeAttribute("as", "geometry");
    if (!edge.bends.empty()) {
        m_xml.writeStartElement("Array");
        m_xml.writeAttribute("as", "points");
        for (const QPointF bend : edge.bends) {
            m_xml.writeEmptyElement("mxPoint");
            writePoint(bend - m_topLeft);
        }
        m_xml.writeEndElement();
    }
    m_xml.writeEndElement();
    endCell(edge.attributes);
}

void DrawioFile::finish() {
    m_xml.writeEndDocument();
    if (m_xml.hasError()) {
        throw Error(Text::tr("Cannot write the picture: %1.").with(m_xml.device()->errorString()));
    }
}

QString DrawioFile::filled(const QColor& fill, const QColor& stroke, const QColor& ink, double pixels) {
    return QString(
               "rounded=1;absoluteArcSize=1;arcSize=6;fillColor=%1;strokeColor=%2;fontColor=%3;fontSize=%4;")
        .arg(fill.name(), stroke.name(), ink.name(), decimal(pixels));
}

QString DrawioFile::text(const QColor& ink, double pixels, bool isBold) {
    return QString("text;align=left;verticalAlign=middle;spacing=0;fontColor=%1;fontSize=%2;fontStyle=%3;")
        .arg(ink.name(), decimal(pixels), isBold ? "1" : "0");
}

} // namespace espalier
