#pragma once

#include "document/LatestJob.h"
#include "edit/Naming.h"
#include "guard/Guard.h"

#include <QDialog>
#include <QStandardItemModel>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace espalier {

class Document;

/// Edits the naming scheme, takes names pasted from a sheet, and previews the resulting names.
class NamesDialog : public QDialog {
    Q_OBJECT

public:
    NamesDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] Edit edit() const;
    void preview();
    void showRenames(const std::vector<Rename>& renames);

    Document& m_document;
    std::map<NameKind, QLineEdit*> m_patterns;
    QPlainTextEdit* m_sheet;
    QStandardItemModel m_renames;
    QLabel* m_count;
    QLabel* m_problem;
    QPushButton* m_apply = nullptr;
    LatestJob m_previewer;
};

} // namespace espalier
