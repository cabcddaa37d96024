#pragma once

#include "document/Analysis.h"
#include "document/Document.h"

#include <QLabel>
#include <QShowEvent>
#include <QWidget>

namespace espalier {

/// A page that follows the analysis, and works off the GUI thread. Hidden, it does no work.
class TrafficPage : public QWidget {
    Q_OBJECT
public:
    explicit TrafficPage(Document& document);

    /// Whether it shows the design and traffic as they are now.
    [[nodiscard]] bool isCurrent() const {
        return m_document.isAnalyzed() && m_shown == m_document.analysis();
    }

protected:
    using Work = std::function<LatestJob::Delivery(const Cancellation&)>;

    /// The work must use the page only in what it delivers.
    [[nodiscard]] virtual Work workFor(const std::shared_ptr<const Analysis>& analysis) = 0;

    [[nodiscard]] Document& document() const { return m_document; }

    /// Hidden while there is a problem to show in its place.
    [[nodiscard]] QWidget* content() const { return m_content; }

    void redo();
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_problem;
    QWidget* m_content;
    std::shared_ptr<const Analysis> m_begun;
    std::shared_ptr<const Analysis> m_shown;
    LatestJob m_job;
};

} // namespace espalier
