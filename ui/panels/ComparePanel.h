#pragma once

#include "document/Document.h"
#include "import/Import.h"
#include "models/DifferencesModel.h"

#include <QPushButton>
#include <QWidget>

class QLabel;
class QTreeView;

namespace espalier {

/// Compares the design with a dump, a sheet or another revision. The list follows every edit.
class ComparePanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparePanel(Document& document);

    [[nodiscard]] QLabel* summaryLabel() const { return m_summary; }

    void askForFile();

private:
    void compareWith(const QString& path);
    void askForNames();
    void refresh();
    void exportList(const QString& extension);

    Document& m_document;
    std::optional<Imported> m_other;
    std::optional<Imported> m_earlier; ///< The file compared before m_other.
    QString m_otherPath;
    NameTable m_names;
    DifferencesModel m_model;
    QTreeView* m_tree;
    QLabel* m_summary;
    QLabel* m_notes;
    QList<QPushButton*> m_buttons;
    LatestJob m_job;
};

} // namespace espalier
