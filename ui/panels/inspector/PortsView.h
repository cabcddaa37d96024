#pragma once

#include "document/Document.h"

#include <QWidget>

namespace espalier {

/// A device's port budget as a bar, and its faceplate. A click on a port selects its link, a drag moves the
/// link to another port, and the menu breaks a cage out.
class PortsView : public QWidget {
    Q_OBJECT

public:
    explicit PortsView(Document& document);

    void showDevice(DeviceId device);
    /// In widget coordinates.
    [[nodiscard]] QRectF rectOf(int portIndex) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] const Device& device() const { return m_shown->picture.index().device(m_device); }

    [[nodiscard]] bool isCurrent() const {
        return m_document.isAnalyzed() && m_shown == m_document.analysis();
    }

    [[nodiscard]] QRectF plate() const;
    [[nodiscard]] Port portAt(QPointF point) const;
    void paintBudget(QPainter& painter) const;

    Document& m_document;
    std::shared_ptr<const Analysis> m_shown;
    DeviceId m_device;
    Port m_pressed;
    Port m_target;
};

} // namespace espalier
