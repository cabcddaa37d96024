#pragma once

#include "document/Analysis.h"
#include "document/Document.h"

#include <QLabel>
#include <QShowEvent>
#include <QWidget>

namespace espalier {

/// A page that follows the analysis, and works off the GUI thread. Idle while hidden.
class TrafficPage : public QWidget {
    Q_OBJECT
public:
    explicit TrafficPage(Document& document);

    /// Whether the page shows the current design and traffic.
    [[nodiscard]] bool isCurrent() const {
        return m_document.isAnalyzed() && m_shown == m_document.analysis();
    }

protected:
    using Work = std::function<LatestJob::Delivery(const Cancellation&)>;

    /// The work runs off the GUI thread, so only the Delivery that it returns may touch the page.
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
    std::shared_ptr<const Analysis> m_requested;
    std::shared_ptr<const Analysis> m_shown;
    LatestJob m_job;
};

} // namespace espalier
