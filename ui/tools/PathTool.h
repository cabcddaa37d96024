#pragma once

#include "canvas/Canvas.h"

#include <QCoreApplication>

namespace espalier {

/// Picks two GPUs, by two clicks or one drag, so that the paths between them light up.
class PathTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    explicit PathTool(Canvas& canvas) : m_document(canvas.document()) {}

    [[nodiscard]] QString hint() const override;

    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

    void click(const Pointer& pointer) override;
    void paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const override;
    void finishDrag(const Pointer& from, const Pointer& to) override;

private:
    Document& m_document;
};

} // namespace espalier
