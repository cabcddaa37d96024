#pragma once

#include "document/Document.h"
#include "model/Ids.h"
#include "rooms/RoomView.h"

#include <QPainter>

namespace espalier {

/// Every rack from the front, in the order in which they stand. Devices can be dragged between slots.
class RacksView : public RoomView {
    Q_OBJECT
public:
    explicit RacksView(Document& document) : RoomView(document, "racks") {
        setAccessibleName(tr("Rack elevations"));
    }

    /// In scene coordinates.
    [[nodiscard]] QRectF rectOf(RackId rack, int u, int height = 1);

protected:
    QRectF bounds() override;
    Target targetAt(QPointF point) override;
    void paintScene(QPainter& painter) override;
    void paintDrag(QPainter& painter, Target dragged, QPointF from, QPointF to) override;
    void drop(Target dragged, QPointF from, QPointF to) override;
    void roomChanged() override;

private:
    struct Landing {
        RackId rack;
        int u = 0;
    };

    /// The rack under the pointer, and the U that the dragged device would get in it.
    [[nodiscard]] Landing landing(DeviceId device, QPointF from, QPointF to);

    IdVector<RackId, QPointF> m_origins;
    QRectF m_bounds;
};

} // namespace espalier
