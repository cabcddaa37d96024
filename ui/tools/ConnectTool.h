#pragma once

#include "canvas/Canvas.h"

#include <QCoreApplication>

namespace espalier {

/// Draws a link between devices or ports, moves the end of a link, or meshes two groups.
class ConnectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ConnectTool)

public:
    explicit ConnectTool(Canvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    [[nodiscard]] QString hint() const override;

    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

    void click(const Pointer& pointer) override;
    void paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const override;
    void finishDrag(const Pointer& from, const Pointer& to) override;

private:
    /// What a drag would do.
    struct Action {
        QString title;
        Edit edit; ///< Null if the drag would do nothing; the title then says what is missing.
    };

    [[nodiscard]] Action actionFor(const Hit& from, const Hit& to) const;
    [[nodiscard]] Action actionFor(LinkEnd from, LinkEnd to) const;
    /// The end that is a host whose port the user still has to choose, or null.
    [[nodiscard]] const Hit* undecidedHost(const Hit& from, const Hit& to) const;
    [[nodiscard]] Action askForPort(DeviceId host, LinkEnd other, QPointF at) const;

    Canvas& m_canvas;
    Document& m_document;
};

} // namespace espalier
