#pragma once

#include "base/Settings.h"
#include "base/Sheet.h"
#include "catalog/Catalog.h"
#include "document/LatestJob.h"
#include "widgets/SettingsForm.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;

namespace espalier {

/// Shows what is read from a file and what is inferred, and takes corrections. For a cable list, also lets
/// the user assign the columns.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// Throws if the file cannot be read.
    ImportDialog(const QString& path, const Settings& initial, const Catalog& catalog, QWidget* parent);

    [[nodiscard]] Settings settings() const;

private:
    QWidget* makeMapping(const Sheet& sheet, const Settings& initial);
    void reimport();

    QString m_path;
    const Catalog& m_catalog;
    SettingsForm* m_corrections;
    Settings m_mapping;
    QPlainTextEdit* m_report;
    QDialogButtonBox* m_buttons;
    LatestJob m_job;
};

} // namespace espalier
