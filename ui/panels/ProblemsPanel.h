#pragma once

#include "document/Document.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace espalier {

/// The findings of the current revision, each with its fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

    /// "1 error, 2 warnings", for the dock's title bar.
    [[nodiscard]] QLabel* tallyLabel() const { return m_tally; }

private:
    void refresh();
    QWidget* rowFor(const Finding& finding, bool waived);
    void addChoices(QBoxLayout& column, const Finding& finding);
    void addActions(QLayout& row, const Finding& finding, QLabel* why);
    void askToWaive(const QString& key, const QString& title);

    Document& m_document;
    std::shared_ptr<const Findings> m_shown;
    QLabel* m_tally;
    QScrollArea* m_scroll;
    int m_maxRows = 0;
};

} // namespace espalier
