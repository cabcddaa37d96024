#pragma once

#include "canvas/DropPreview.h"
#include "canvas/Tool.h"

#include <QPixmap>
#include <QWidget>

namespace espalier {

/// Shows the picture, pans and zooms, takes drops, and hands the left button to a tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document);

    [[nodiscard]] Document& document() const { return m_document; }

    /// Null until the first analysis has finished.
    [[nodiscard]] const Picture* picture() const { return m_shown.get(); }

    [[nodiscard]] const Viewport& viewport() const { return m_viewport; }

    [[nodiscard]] const DropPreview& dropPreview() const { return m_dropPreview; }

    void setTool(std::unique_ptr<Tool> tool);
    /// Fits the whole design into view, and keeps it fitted until the user pans or zooms.
    void fit();
    void zoomBy(double factor);
    void zoomTo(const QRectF& inScene, double maxZoom);
    void centerOn(QPointF inScene);

signals:
    void viewportChanged();
    /// The picture or its colors changed.
    void pictureChanged();
    void hintChanged(const QString& hint);
    /// A rack-scale system was opened.
    void insideRequested(const Blueprint& inside, const QString& rack);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void adoptNewestPicture();
    void setViewport(const Viewport& viewport, bool fitted);
    void invalidate();
    void setSpaceHeld(bool held);
    void restoreCursor();
    void endGesture();
    [[nodiscard]] Tool::Pointer pointerAt(QPointF at, Qt::KeyboardModifiers modifiers = {}) const;
    [[nodiscard]] PaintOptions paintOptions() const;
    void updateBackdrop();
    void paintBackdrop(const QRect& area);

    Document& m_document;
    std::shared_ptr<const Picture> m_shown;
    Viewport m_viewport;
    bool m_fitted = true;
    bool m_revealPending = false;
    QPixmap m_backdrop;                     ///< Cached picture, so that hovering redraws only the overlay.
    std::optional<Viewport> m_backdropView; ///< Viewport of m_backdrop; empty forces a redraw.
    std::unique_ptr<Tool> m_tool;
    Tool::Pointer m_pointer;
    std::optional<Tool::Pointer> m_press;
    bool m_dragging = false;
    std::optional<QPointF> m_panAnchor; ///< The scene point held under the pointer while panning.
    bool m_spaceHeld = false;
    DropPreview m_dropPreview;
};

} // namespace espalier
