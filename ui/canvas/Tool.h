#pragma once

#include "canvas/Hit.h"

class QPainter;

namespace espalier {

/// What the left mouse button does on the canvas.
class Tool {
public:
    struct Pointer {
        QPointF at; ///< In widget coordinates.
        Hit hit;
        Qt::KeyboardModifiers modifiers;
    };

    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    [[nodiscard]] virtual QString hint() const = 0;

    [[nodiscard]] virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    /// A press and release in one place.
    virtual void click(const Pointer& pointer) = 0;
    /// The canvas keeps its picture from `from` until the drag ends, so hits stay valid.
    virtual void paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const = 0;
    virtual void finishDrag(const Pointer& from, const Pointer& to) = 0;
};

} // namespace espalier
