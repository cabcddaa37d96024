#pragma once

#include "base/Cancellation.h"
#include "base/Numbers.h"
#include "render/Picture.h"
#include "report/Page.h"
#include "report/Pdf.h"
#include "report/Scope.h"
#include "report/Sections.h"

#include <QPageSize>
#include <QPainter>

class QIODevice;

namespace espalier {

struct BookOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    ColorBy colorBy = ColorBy::Rails;
    TrafficRequest traffic;
    Scope scope;
    QStringList sections; ///< Section ids. Empty means the default sections.
    QString revision;     ///< The revision whose work order is printed. Empty means the newest.
};

/// The cabling book. All pages are planned before any is drawn, so that each knows its number and the total.
class CablingBook {
public:
    /// Throws for an unknown section, or if the chosen sections have no pages.
    CablingBook(const std::shared_ptr<const FabricIndex>& index, const BookOptions& options,
                const Cancellation& cancellation);
    ~CablingBook() = default;
    Q_DISABLE_COPY_MOVE(CablingBook)

    [[nodiscard]] int pages() const { return countOf(m_pages); }

    [[nodiscard]] QRectF paper() const { return m_paper; }

    /// The sections, with their sheets.
    [[nodiscard]] const std::vector<Bookmark>& bookmarks() const { return m_bookmarks; }

    [[nodiscard]] const QStringList& warnings() const { return m_warnings; }

    /// `page` counts from 0.
    void paint(QPainter& painter, int page) const;
    void write(QIODevice& out, const Cancellation& cancellation) const;

private:
    void addWorkOrder(const QString& revision);
    void addPictures(const BookOptions& options, const Cancellation& cancellation);
    [[nodiscard]] Pages contentsOf(const std::vector<std::pair<const Section*, Pages>>& parts) const;

    QPageSize::PageSizeId m_paperSize;
    QRectF m_paper;
    BookSource m_source;
    Pages m_pages;
    std::vector<Bookmark> m_bookmarks;
    TitleBlock m_block;
    QStringList m_warnings;
};

} // namespace espalier
