#pragma once

#include "document/Document.h"
#include "rooms/RoomView.h"

#include <QPainter>

namespace espalier {

/// Rows, aisles and trays from above. Racks can be dragged, and a selected one shows where its cables run.
class FloorView : public RoomView {
    Q_OBJECT
public:
    explicit FloorView(Document& document) : RoomView(document, "floor") {
        setAccessibleName(tr("Floor plan"));
    }

protected:
    QRectF bounds() override;
    Target targetAt(QPointF point) override;
    void paintScene(QPainter& painter) override;
    void paintDrag(QPainter& painter, Target dragged, QPointF from, QPointF to) override;
    void drop(Target dragged, QPointF from, QPointF to) override;

private:
    /// The racks on the floor that this one has cables to.
    [[nodiscard]] std::set<FloorSpot> peersOf(RackId rack);
    /// The selected racks, if the dragged one is among them.
    [[nodiscard]] std::vector<RackId> racksMovingWith(RackId dragged) const;
};

} // namespace espalier
