#pragma once

#include "canvas/Overlay.h"
#include "document/Document.h"

namespace espalier {

/// The MIME type of a drag from the palette. The payload is a part's id, a space and a count.
inline constexpr QLatin1String partMimeType("application/x-espalier-part");

/// Tries a drop in the background during the drag, to show where the part will land and what will change.
class DropPreview {
public:
    DropPreview(const Document& document, std::function<void()> changed)
        : m_document(document), m_changed(std::move(changed)) {}

    void hover(const QString& part, int count, GroupId onto, QPointF pointer);
    void clear();

    /// A description of the drop's effect. Empty until the trial has finished.
    [[nodiscard]] const QString& outcome() const { return m_outcome; }

    [[nodiscard]] QPointF pointer() const { return m_pointer; }

    void paint(Overlay& overlay, const Picture& picture) const;

private:
    const Document& m_document;
    std::function<void()> m_changed;
    QString m_part;
    GroupId m_onto;
    QPointF m_pointer;
    QString m_outcome;
    bool m_hasProblem = false;
    GroupId m_landsIn;
    Tier m_tier;
    LatestJob m_job;
};

} // namespace espalier
