#pragma once

#include "base/Text.h"
#include "render/Lettering.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace espalier {

/// Headings, paragraphs, tables and figures, set one below the other over as many pages as they take.
class PageFlow {
public:
    using Painting = std::function<void(QPainter&, const QRectF&)>;

    struct Column {
        double share = 0;
        bool isNumber = false; ///< Numbers are aligned to the right.
    };

    explicit PageFlow(const QRectF& body) : m_body(body), m_top(body.top()) {}

    [[nodiscard]] double width() const { return m_body.width(); }

    [[nodiscard]] double heightLeft() const { return m_body.bottom() - m_top; }

    [[nodiscard]] int pages() const { return static_cast<int>(m_pages.size()); }

    /// Adds a heading, on the same page as the first `follows` units of height after it.
    void heading(const Text& title, double follows = 90);
    /// paragraph() and note() skip an empty text.
    void paragraph(const Text& text);
    void note(const Text& text, bool isListed = false);
    /// The first row is the headings, which every page repeats. A row of one cell is a subheading.
    void table(const std::vector<QStringList>& rows, const std::vector<Column>& columns);
    void figure(double height, Painting painting);
    void newPage();

    void paint(QPainter& painter, int page) const;

private:
    void makeRoom(double height);
    void lines(const Text& text, double pixels, bool isMuted, bool isListed);
    void row(const QStringList& cells, const std::vector<Column>& columns, bool isHeading);

    QRectF m_body;
    double m_top;
    std::vector<std::vector<std::pair<QRectF, Painting>>> m_pages{1};
};

} // namespace espalier
