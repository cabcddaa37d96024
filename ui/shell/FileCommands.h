#pragma once

#include "blueprint/Examples.h"
#include "document/Document.h"

#include <QWidget>

class QMenu;

namespace espalier {

/// New, open and save. Whatever fails is told, and leaves the open design and the file as they were.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget& window);

    void fill(QMenu& menu);
    void open(const QString& path);
    /// Opens it through the dialog of columns and corrections.
    void importWithDialog(const QString& path, const Settings& initial = {});
    void openExample(const Example& example = examples().front());
    /// Offers to save first. False if the user would rather keep working.
    bool mayDiscard();

signals:
    void done(const QString& message);
    void windowRequested();

private:
    void newFromBlueprint();
    void newFromAdvice();
    void build(const QString& blueprint, const Settings& settings);
    void startWith(Design design);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    void fillRecent(QMenu& menu);

    Document& m_document;
    QWidget& m_window;
};

QStringList recentFiles();

} // namespace espalier
