#pragma once

#include "appraisal/SideBySide.h"
#include "document/Document.h"

#include <QShowEvent>
#include <QStandardItemModel>
#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QTableView;

namespace espalier {

/// Compares the design with the same cluster on other switches, and with other files. The alternatives are
/// rebuilt as the design changes. Idle while hidden.
class AlternativesTab : public QWidget {
    Q_OBJECT
public:
    explicit AlternativesTab(Document& document);

    /// The alternatives, in the form that the report's `alternatives` setting takes.
    [[nodiscard]] const QStringList& choices() const { return m_choices; }

    void add(const QString& choiceOrPath);

signals:
    void openRequested(const Design& design);
    void reportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Columns {
        QStringList choices; ///< The choices that could be built.
        std::vector<Design> designs;
        std::vector<ComparedDesign> contenders; ///< The open design comes first.
        QStringList refusals;
    };

    void listSwitches();
    void refresh();
    void showColumns(const Columns& columns);
    /// The index of the alternative whose column is selected, or else of the last. Empty without
    /// alternatives.
    [[nodiscard]] std::optional<int> chosenAlternative() const;

    Document& m_document;
    QStringList m_choices;
    Columns m_shown;
    QStandardItemModel m_model;
    QComboBox* m_switches;
    QTableView* m_table;
    QLabel* m_remarks;
    LatestJob m_job;
};

} // namespace espalier
