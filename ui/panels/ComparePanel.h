#pragma once

#include "document/Document.h"
#include "import/Import.h"
#include "models/DifferencesModel.h"

#include <QPushButton>
#include <QWidget>

class QLabel;
class QTableView;

namespace espalier {

/// The design against a dump, a sheet or another revision. The list follows every edit.
class ComparePanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparePanel(Document& document);

    [[nodiscard]] QLabel* summaryLabel() const { return m_summary; }

    void askForFile();

private:
    void refresh();
    void reveal(int row);
    void exportList(const QString& extension);

    Document& m_document;
    std::optional<Imported> m_other;
    QString m_otherPath;
    DifferencesModel m_model;
    QTableView* m_table;
    QLabel* m_summary;
    QLabel* m_notes;
    QList<QPushButton*> m_buttons;
    LatestJob m_job;
};

} // namespace espalier
