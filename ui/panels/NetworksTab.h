#pragma once

#include "document/Document.h"
#include "layout/NetworksOverview.h"

#include <QWidget>

namespace espalier {

/// An overview of all networks. A click opens a network on the canvas. Idle while hidden.
class NetworksTab : public QWidget {
    Q_OBJECT

public:
    explicit NetworksTab(Document& document);

    [[nodiscard]] const NetworksOverview& overview();

    /// The part of the widget that the overview is fitted into.
    [[nodiscard]] QRectF area() const { return rect().adjusted(12, 12, -12, -32); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Document& m_document;
    std::optional<NetworksOverview> m_overview;
};

} // namespace espalier
