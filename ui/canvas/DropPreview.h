#pragma once

#include "canvas/Overlay.h"
#include "document/Document.h"

namespace espalier {

/// The type of the data that the palette drags: a part's id, and after a space how many.
inline constexpr QLatin1String partMimeType("application/x-espalier-part");

/// Tries a drop in the background while it is being dragged, to say where it will land and what it will do.
class DropPreview {
public:
    DropPreview(const Document& document, std::function<void()> changed)
        : m_document(document), m_changed(std::move(changed)) {}

    void hover(const QString& part, int count, GroupId onto, QPointF pointer);
    void clear();

    /// Empty until it is known.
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
    bool m_troubled = false;
    GroupId m_landsIn;
    Tier m_tier;
    LatestJob m_job;
};

} // namespace espalier
