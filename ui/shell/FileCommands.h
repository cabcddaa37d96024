#pragma once

#include "blueprint/Examples.h"
#include "document/Autosave.h"
#include "document/Document.h"
#include "document/FileWatch.h"

#include <QWidget>

class QMenu;

namespace espalier {

/// New, open and save. A failure is reported, and leaves the open design and the file as they were.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget& window);

    void fill(QMenu& menu);
    void open(const QString& path);
    /// Opens the file through the dialog of columns and corrections.
    void importWithDialog(const QString& path, const Settings& initial = {});
    void openExample(const Example& example = examples().front());
    /// False if that fails, which it says, or if the user cancels.
    bool build(const QString& blueprint, const Settings& settings);
    /// Offers to save first. False if the user would rather keep working.
    bool mayDiscard();
    /// Asks whether to open the work that a crash left here. False if it is not opened.
    bool offerRecovery(const Autosave::Copy& copy);

signals:
    void done(const QString& message);
    void windowRequested();
    /// Something that the user should know, with what can be done about it, if anything.
    void noticed(const QString& message, const QString& action, const std::function<void()>& run);

private:
    void newFromBlueprint();
    void newFromAdvice();

    void startWith(Design design);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    void fillRecent(QMenu& menu);

    Document& m_document;
    QWidget& m_window;
    FileWatch m_watch;
    Autosave m_autosave;
};

QStringList recentFiles();

} // namespace espalier
