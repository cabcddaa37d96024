#pragma once

#include "canvas/Canvas.h"

#include <QCoreApplication>

namespace espalier {

/// Selects by click or rubber band, moves groups about, and carries racks to another SU.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(Canvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    [[nodiscard]] QString hint() const override;
    void click(const Pointer& pointer) override;
    void paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const override;
    void finishDrag(const Pointer& from, const Pointer& to) override;

private:
    [[nodiscard]] std::vector<DeviceId> carriedNodes(const Pointer& from) const;
    [[nodiscard]] std::vector<const Box*> carriedBoxes(const Pointer& from) const;
    [[nodiscard]] QRectF band(const Pointer& from, const Pointer& to) const;
    void select(const Selection& selection, Qt::KeyboardModifiers modifiers);

    Canvas& m_canvas;
    Document& m_document;
};

} // namespace espalier
