#pragma once

#include "appraisal/SideBySide.h"
#include "document/Document.h"

#include <QShowEvent>
#include <QStandardItemModel>
#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace espalier {

/// The design beside the same cluster on other switches, and beside other files. Alternatives are made anew
/// from the design as it changes. Hidden, it does no work.
class AlternativesTab : public QWidget {
    Q_OBJECT
public:
    explicit AlternativesTab(Document& document);

    /// As the report's `alternatives` takes them.
    [[nodiscard]] const QStringList& choices() const { return m_choices; }

    void add(const QString& choiceOrPath);

signals:
    void openRequested(const Design& design);
    void reportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Columns {
        QStringList choices; ///< Those that could be made.
        std::vector<Design> designs;
        std::vector<ComparedDesign> contenders; ///< The open design comes first.
        QStringList refusals;
    };

    void listSwitches();
    void refresh();
    void showColumns(const Columns& columns);
    /// The one whose column is chosen, or else the last; -1 if there is none.
    [[nodiscard]] int chosenAlternative() const;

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
