#include "charts/DrawingChart.h"

#include "charts/PlotStyle.h"
#include "render/Lettering.h"

namespace espalier {
namespace {

QPolygonF outlineOf(const Drawing::Shape& shape) {
    return QList<QPointF>(shape.corners.begin(), shape.corners.end());
}

QColor colorOfInk(Ink ink, const Theme& theme) {
    switch (ink) {
    case Ink::Panel:
        return blend(theme.canvas, theme.wire, 0.16);
    case Ink::Gray:
        return blend(theme.canvas, theme.wire, 0.7);
    case Ink::Dark:
        return theme.text;
    case Ink::Blue:
        return theme.ofCategory(0);
    case Ink::Green:
        return theme.ofCategory(2);
    case Ink::Orange:
        return theme.ofCategory(6);
    case Ink::Red:
        break;
    }
    return theme.error.darker(130);
}

} // namespace

/// Paints the drawing where the plot would have its axes, with the legend under it.
class DrawingChart::Layer : public QCPLayerable {
public:
    explicit Layer(QCustomPlot* plot) : QCPLayerable(plot) {}

    void setDrawing(const Drawing& drawing, const Theme& theme) {
        m_drawing = drawing;
        m_theme = &theme;
    }

    [[nodiscard]] QTransform toWidget() const {
        const QRectF room = QRectF(parentPlot()->axisRect()->rect()).adjusted(0, 0, 0, -legendHeight());
        const double scale =
            std::min(room.width() / m_drawing.size.width(), room.height() / m_drawing.size.height());
        return QTransform::fromTranslate(room.center().x(), room.center().y())
            .scale(scale, scale)
            .translate(-m_drawing.size.width() / 2, -m_drawing.size.height() / 2);
    }

    [[nodiscard]] Settings changesAt(QPointF inWidget) const {
        const QPointF point = toWidget().inverted().map(inWidget);
        for (const Drawing::Shape& shape : m_drawing.shapes) {
            if (shape.onClick != Settings() && outlineOf(shape).containsPoint(point, Qt::OddEvenFill)) {
                return shape.onClick;
            }
        }
        return {};
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }

    void draw(QCPPainter* painter) override {
        if (m_drawing.size.isEmpty()) {
            return;
        }
        paintLegend(*painter);
        painter->setTransform(toWidget(), true);
        paintShapes(*painter, true);
        for (const Drawing::Line& line : m_drawing.lines) {
            painter->setPen(QPen(colorOfInk(line.ink, *m_theme), line.ink == Ink::Gray ? 1 : 3));
            painter->drawLine(line.ends);
        }
        paintShapes(*painter, false);
        painter->setPen(m_theme->text);
        for (const Drawing::Caption& caption : m_drawing.captions) {
            drawLine(
                *painter, caption.rect, caption.text.str(),
                {.pixels = 0.75 * caption.rect.height(), .alignment = Qt::AlignHCenter, .minScale = 0.6});
        }
    }

private:
    [[nodiscard]] double legendHeight() const { return 24 * m_theme->textScale; }

    void paintShapes(QPainter& painter, bool panels) const {
        for (const Drawing::Shape& shape : m_drawing.shapes) {
            if ((shape.ink == Ink::Panel) != panels) {
                continue;
            }
            const QPolygonF outline = outlineOf(shape);
            const QColor color = colorOfInk(shape.ink, *m_theme);
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawPolygon(outline);
            if (!shape.label.empty()) {
                painter.setPen(inkOn(color));
                drawLine(painter, outline.boundingRect().adjusted(2, 0, -2, 0), shape.label.str(),
                         {.pixels = 15, .alignment = Qt::AlignHCenter, .minScale = 0.5});
            }
        }
    }

    void paintLegend(QPainter& painter) const {
        const QRectF room = parentPlot()->axisRect()->rect();
        const double pixels = 12 * m_theme->textScale;
        QPointF at(room.left(), room.bottom() - pixels);
        painter.setPen(m_theme->text);
        for (const auto& [ink, meaning] : m_drawing.legend) {
            painter.fillRect(QRectF(at, QSizeF(pixels, pixels)), colorOfInk(ink, *m_theme));
            at.rx() += 1.4 * pixels;
            at.rx() +=
                pixels + drawLine(painter, {at, room.bottomRight()}, meaning.str(), {.pixels = pixels});
        }
    }

    Drawing m_drawing;
    const Theme* m_theme = &Theme::lightTheme();
};

DrawingChart::DrawingChart(const QString& name) : Chart(name, true), m_layer(new Layer(&plot())) {
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const Settings changes = m_layer->changesAt(event->position());
        if (event->button() == Qt::LeftButton && changes != Settings()) {
            emit shapeClicked(changes);
        }
    });
}

void DrawingChart::showDrawing(const Drawing& drawing, const Theme& theme) {
    m_layer->setDrawing(drawing, theme);
    begin(drawing.title.str(), theme);
}

QPoint DrawingChart::mapFromDrawing(QPointF point) const {
    return m_layer->toWidget().map(point).toPoint();
}

} // namespace espalier
