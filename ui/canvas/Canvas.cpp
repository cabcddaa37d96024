#include "canvas/Canvas.h"

#include "render/Legend.h"
#include "widgets/Widgets.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QDragLeaveEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMarginsF>
#include <QMimeData>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPoint>
#include <QRect>
#include <QRegion>
#include <QResizeEvent>
#include <QSize>
#include <QTimer>
#include <QToolTip>
#include <QWheelEvent>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

QMarginsF fitMargins(const Theme& theme) {
    return {24, 24, 24, legendHeight * theme.textScale + 26};
}

struct DraggedPart {
    QString id;
    int count = 1;
};

DraggedPart partIn(const QMimeData& data) {
    const QString text = QString::fromUtf8(data.data(partMimeType));
    return {text.section(' ', 0, 0), std::clamp(text.section(' ', 1).toInt(), 1, 1024)};
}

} // namespace

Canvas::Canvas(Document& document) : m_document(document), m_dropPreview(document, [this] { update(); }) {
    setObjectName("canvas");
    setAccessibleName(tr("Topology"));
    setAcceptDrops(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 220);
    connect(&document, &Document::analysisChanged, this, &Canvas::adoptNewestPicture);
    connect(&document.shown(), &ShownPicture::changed, this, &Canvas::adoptNewestPicture);
    connect(&document, &Document::replaced, this, &Canvas::fit);
    connect(&document, &Document::viewChanged, this, &Canvas::invalidate);
    connect(&document.workspace(), &Workspace::themeChanged, this, &Canvas::invalidate);
    connect(&document.workspace(), &Workspace::themeChanged, this, &Canvas::pictureChanged);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::comparisonChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::revealRequested, this, [this] {
        m_revealPending = true;
        adoptNewestPicture();
    });
}

void Canvas::setTool(std::unique_ptr<Tool> tool) {
    endGesture();
    m_tool = std::move(tool);
    setCursor(m_tool->cursor());
    emit hintChanged(m_tool->hint());
}

void Canvas::adoptNewestPicture() {
    const std::shared_ptr<const Picture>& newest = m_document.shown().picture();
    // A gesture's hits point into the shown picture, so the picture stays until the gesture ends.
    if (m_press && newest) {
        return;
    }
    if (m_shown != newest) {
        const bool isAnotherView = m_shown && newest &&
                                   (m_shown->scene().network != newest->scene().network ||
                                    m_shown->scene().isFolded != newest->scene().isFolded);
        m_shown = newest;
        m_press.reset();
        m_pointer.hit = {};
        restoreCursor();
        if (m_fitted || isAnotherView) {
            fit();
        }
        invalidate();
        emit pictureChanged();
    }
    if (m_revealPending && m_document.shown().isCurrent()) {
        m_revealPending = false;
        const QRectF bounds = boundsOf(*picture(), m_document.selection());
        if (bounds.isNull()) {
            fit();
        } else {
            zoomTo(bounds.adjusted(-70, -50, 70, 70), 2);
        }
    }
}

void Canvas::setViewport(const Viewport& viewport, bool fitted) {
    m_fitted = fitted;
    m_viewport = viewport;
    update();
    emit viewportChanged();
}

void Canvas::invalidate() {
    m_backdropView.reset();
    update();
}

void Canvas::fit() {
    constexpr double largestFit = 1.5;
    Viewport fitted{.size = size()};
    if (picture() != nullptr && !picture()->scene().boxes.empty()) {
        fitted.fit(picture()->scene().bounds, fitMargins(m_document.theme()), largestFit);
    }
    setViewport(fitted, true);
}

void Canvas::zoomBy(double factor) {
    Viewport zoomed = m_viewport;
    zoomed.zoomAt(rect().center(), zoomed.zoom * factor);
    setViewport(zoomed, false);
}

void Canvas::zoomTo(const QRectF& inScene, double maxZoom) {
    Viewport zoomed = m_viewport;
    zoomed.fit(inScene, fitMargins(m_document.theme()), maxZoom);
    setViewport(zoomed, false);
}

void Canvas::centerOn(QPointF inScene) {
    setViewport({m_viewport.size, inScene, m_viewport.zoom}, false);
}

PaintOptions Canvas::paintOptions() const {
    const View& view = m_document.view();
    return {&m_document.theme(),
            view.colorBy,
            m_viewport.zoom,
            m_viewport.visible(),
            view.onlyRail,
            view.onlyPlane,
            m_document.shown().request().style.showsFindings};
}

/// A pan by whole pixels shifts what is drawn already, and draws only the strips that come into view.
void Canvas::updateBackdrop() {
    const double ratio = devicePixelRatioF();
    std::optional<Viewport> drawn = std::exchange(m_backdropView, m_viewport);
    if (m_backdrop.size() != size() * ratio || m_backdrop.devicePixelRatio() != ratio) {
        m_backdrop = QPixmap(size() * ratio);
        m_backdrop.setDevicePixelRatio(ratio);
        drawn.reset();
    }
    QRegion stale = rect();
    if (drawn && drawn->zoom == m_viewport.zoom && picture() != nullptr &&
        !picture()->scene().boxes.empty()) {
        const QPointF shift = (drawn->center - m_viewport.center) * m_viewport.zoom;
        const QPoint whole = shift.toPoint();
        if ((shift - whole).manhattanLength() < 0.01 && ratio == std::floor(ratio)) {
            m_backdrop.scroll(whole.x() * static_cast<int>(ratio), whole.y() * static_cast<int>(ratio),
                              m_backdrop.rect());
            stale -= rect().translated(whole);
        } else if (shift.isNull()) {
            stale = {};
        }
    }
    for (const QRect& area : stale) {
        paintBackdrop(area);
    }
}

void Canvas::paintBackdrop(const QRect& area) {
    constexpr int overhang = 40; // How far badges and counts reach beyond their element.
    QPainter painter(&m_backdrop);
    painter.setClipRect(area);
    painter.fillRect(area, m_document.theme().canvas);
    if (picture() == nullptr || picture()->scene().boxes.empty()) {
        painter.setPen(m_document.theme().muted);
        painter.setFont(pictureFont(15));
        painter.drawText(rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         picture() == nullptr
                             ? tr("Laying out…")
                             : tr("Drag a scalable unit, a rack or a leaf here from the palette,\nor start "
                                  "from a published design with File ▸ New from blueprint."));
        return;
    }
    painter.setTransform(m_viewport.transform());
    PaintOptions options = paintOptions();
    options.visible = m_viewport.transform().inverted().mapRect(
        QRectF(area.adjusted(-overhang, -overhang, overhang, overhang)));
    ScenePainter(painter, *picture(), options).paint();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    updateBackdrop();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    if (picture() == nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = m_document.theme();
    Overlay overlay(painter, m_viewport, theme);
    if (!m_dragging && !m_panAnchor && m_pointer.hit.device.valid()) {
        overlay.highlight(*picture(), selectionOf(*picture(), m_pointer.hit), paintOptions(), false);
    }
    if (m_pointer.hit.fold != nullptr) {
        overlay.outline(m_pointer.hit.fold->rect, theme.accent, 1);
    }
    if (m_document.comparison()) {
        overlay.differences(*picture(), *m_document.comparison());
    }
    const std::optional<Paths>& paths = m_document.paths();
    if (paths && !paths->withinDomain && m_shown == m_document.shown().picture()) {
        overlay.trace(*picture(), m_document.selection(), *paths, paintOptions());
    } else {
        overlay.highlight(*picture(), m_document.selection(), paintOptions(), true);
    }
    if (!picture()->scene().boxes.empty()) {
        const QRectF legend(0, -legendHeight, legendWidth(*picture(), paintOptions()), legendHeight);
        painter.save();
        // In a narrow view the legend stands above the zoom bar, which would cover its end.
        constexpr int zoomBarWidth = 230;
        const bool isCrowded = theme.textScale == 1 && legend.width() + zoomBarWidth > width();
        painter.translate(16, height() - (isCrowded ? 42 : 8));
        painter.scale(theme.textScale, theme.textScale);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.canvas);
        painter.drawRoundedRect(legend.adjusted(-8, -5, 0, 2), 6, 6);
        paintLegend(painter, legend.topLeft(), *picture(), paintOptions());
        painter.restore();
    }
    if (m_dragging && m_press) {
        m_tool->paintDrag(painter, *m_press, m_pointer);
    }
    m_dropPreview.paint(overlay, *picture());
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitted) {
        fit();
    } else {
        setViewport({size(), m_viewport.center, m_viewport.zoom}, false);
    }
}

Tool::Pointer Canvas::pointerAt(QPointF at, Qt::KeyboardModifiers modifiers) const {
    return {at, picture() == nullptr ? Hit() : hitAt(*picture(), m_viewport.toScene(at), m_viewport.zoom),
            modifiers};
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && picture() != nullptr) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(),
                           widgets::toolTip(describe(*picture(), pointerAt(help->pos()).hit)), this,
                           QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_pointer.hit = {};
        update();
    } else if (event->type() == QEvent::FocusOut) {
        setSpaceHeld(false);
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = pointerAt(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panAnchor = m_viewport.toScene(event->position());
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton && picture() != nullptr) {
        m_press = m_pointer;
    } else if (event->button() == Qt::RightButton && picture() != nullptr) {
        // The context menu acts on the item under the pointer, or on a selection that includes the item.
        const Selection under = selectionOf(*picture(), m_pointer.hit);
        if (under.empty() || !m_document.selection().includes(under)) {
            m_document.select(under);
        }
        endGesture();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panAnchor) {
        centerOn(m_viewport.center + *m_panAnchor - m_viewport.toScene(event->position()));
        return;
    }
    const Hit before = m_pointer.hit;
    m_pointer = pointerAt(event->position(), event->modifiers());
    if (!m_press) {
        m_dragging = false;
    } else if ((m_pointer.at - m_press->at).manhattanLength() > QApplication::startDragDistance() / 2.0) {
        m_dragging = true;
    }
    if (!m_spaceHeld && before.fold != m_pointer.hit.fold) {
        setCursor(m_pointer.hit.fold != nullptr ? Qt::PointingHandCursor : m_tool->cursor());
    }
    if (m_dragging || before != m_pointer.hit) {
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_panAnchor) {
        m_panAnchor.reset();
        restoreCursor();
    } else if (m_press && event->button() == Qt::LeftButton) {
        const Tool::Pointer press = *m_press;
        if (m_dragging) {
            m_dragging = false;
            m_tool->finishDrag(press, pointerAt(event->position(), event->modifiers()));
        } else if (press.hit.fold != nullptr) {
            // Stop fitting, so that the rest of the picture stays in place.
            setViewport(m_viewport, false);
            m_document.shown().toggle(*press.hit.fold);
        } else {
            m_tool->click(press);
        }
        endGesture();
    }
}

void Canvas::endGesture() {
    m_press.reset();
    m_dragging = false;
    adoptNewestPicture();
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = pointerAt(event->position()).hit;
    if (event->button() != Qt::LeftButton || m_spaceHeld || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
    } else if (hit.fold != nullptr) {
        return; // The first click has already toggled the fold.
    } else if (const Blueprint* inside = hit.rack.valid() ? insideOfRack(*picture(), hit) : nullptr) {
        emit insideRequested(*inside, picture()->design().racks[hit.rack].name);
    } else if (hit.device.valid()) {
        zoomTo(picture()->scene().cellOf(hit.device), 24);
    } else if (hit.box != nullptr) {
        zoomTo(hit.box->rect, 4);
    } else {
        fit();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.25;
    const QPointF pressed = m_press ? m_viewport.toScene(m_press->at) : QPointF();
    Viewport moved = m_viewport;
    moved.zoomAt(event->position(), moved.zoom * std::pow(perNotch, event->angleDelta().y() / 120.0));
    moved.center.rx() -= event->angleDelta().x() / moved.zoom;
    setViewport(moved, false);
    if (m_press) {
        m_press->at = m_viewport.toWidget(pressed);
    }
}

void Canvas::setSpaceHeld(bool held) {
    m_spaceHeld = held;
    restoreCursor();
}

void Canvas::restoreCursor() {
    setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_tool->cursor());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (event->key() == Qt::Key_Escape && m_press) {
        endGesture();
    } else if (event->key() == Qt::Key_Escape) {
        m_document.select({});
    } else if (arrows.contains(event->key())) {
        centerOn(m_viewport.center + arrows.at(event->key()) * 80 / m_viewport.zoom);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setSpaceHeld(false);
    }
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(partMimeType)) {
        dragMoveEvent(event);
    }
}

void Canvas::dragMoveEvent(QDragMoveEvent* event) {
    const auto [part, count] = partIn(*event->mimeData());
    m_dropPreview.hover(part, count, pointerAt(event->position()).hit.group, event->position());
    event->acceptProposedAction();
    update();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_dropPreview.clear();
    update();
}

void Canvas::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    event->acceptProposedAction();
    setFocus();
    // Deferred until the drag has ended, because the drop may open a dialog.
    QTimer::singleShot(
        0, this, [this, part = partIn(*event->mimeData()), onto = pointerAt(event->position()).hit.group] {
            m_document.drop(part.id, onto, part.count);
        });
}

} // namespace espalier
