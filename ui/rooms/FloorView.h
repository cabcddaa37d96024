#pragma once

#include "document/Document.h"
#include "render/FloorColors.h"
#include "rooms/RoomView.h"

#include <QContextMenuEvent>
#include <QPainter>

namespace espalier {

/// The halls from above. Racks can be dragged, and a selected rack or link shows where its cables run.
class FloorView : public RoomView {
    Q_OBJECT
public:
    /// What a drag does.
    enum class Tool : std::uint8_t { Move, DrawHall, Block, AddRacks };

    explicit FloorView(Document& document) : RoomView(document, "floor") {
        setAccessibleName(tr("Floor plan"));
    }

    void setTool(Tool tool);
    void setColoring(FloorColoring coloring);

protected:
    QRectF bounds() override;
    Target targetAt(QPointF point) override;
    void paintScene(QPainter& painter) override;
    void paintDrag(QPainter& painter, Target dragged, QPointF from, QPointF to) override;
    void drop(Target dragged, QPointF from, QPointF to) override;

    void roomChanged() override { m_colors.reset(); }

    [[nodiscard]] bool marksArea(Target pressed, Qt::KeyboardModifiers modifiers) const override;
    void paintArea(QPainter& painter, QPointF from, QPointF to) override;
    void finishArea(QPointF from, QPointF to) override;
    void paintKey(QPainter& painter) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] const FloorColors& colors();
    /// The floor spots of the racks that `rack` has cables to.
    [[nodiscard]] std::set<FloorSpot> peersOf(RackId rack);
    /// The selected racks if `dragged` is among them, and otherwise `dragged` alone.
    [[nodiscard]] std::vector<RackId> racksMovingWith(RackId dragged) const;
    void paintRoute(QPainter& painter, FloorSpot from, FloorSpot to);
    void paintSelectedLinks(QPainter& painter);

    Tool m_tool = Tool::Move;
    FloorColoring m_coloring = FloorColoring::Use;
    std::optional<FloorColors> m_colors;
    const Theme* m_coloredFor = nullptr;
};

} // namespace espalier
