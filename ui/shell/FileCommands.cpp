#include "shell/FileCommands.h"

#include "blueprint/Generator.h"
#include "dialogs/AdvisorDialog.h"
#include "dialogs/ImportDialog.h"
#include "dialogs/NewDesignDialog.h"
#include "document/LongTask.h"
#include "formats/Formats.h"
#include "import/Import.h"
#include "shell/Commands.h"
#include "shell/ExportCommands.h"
#include "widgets/SettingsForm.h"
#include "widgets/UserSettings.h"
#include "widgets/Widgets.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

void remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    remembered::recentFiles.save(paths.mid(0, mostRecent));
}

} // namespace

QStringList recentFiles() {
    return remembered::recentFiles.load();
}

FileCommands::FileCommands(Document& document, QWidget& window)
    : m_document(document), m_window(window), m_watch(document), m_autosave(document, m_watch) {
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        emit noticed(tr("Unsaved work is not safe from a crash. %1").arg(message), {}, {});
    });
    connect(&m_watch, &FileWatch::changed, this, [this] {
        emit noticed(tr("Another program has changed this file."), tr("Open it again"),
                     [this] { open(QString(m_document.path())); });
    });
    connect(&m_watch, &FileWatch::openElsewhere, this, [this](const QString& host) {
        emit noticed(tr("This file is also open in another window, on %1.").arg(host),
                     tr("Save under another name…"), [this] { saveAs(); });
    });
}

bool FileCommands::offerRecovery(const Autosave::Copy& copy) {
    QMessageBox box(QMessageBox::Question, tr("Recover unsaved work"),
                    tr("Espalier ended before it could save %1. There is a copy from %2.")
                        .arg(copy.origin.isEmpty() ? tr("a new design") : copy.origin,
                             QLocale().toString(QFileInfo(copy.file).lastModified(), QLocale::ShortFormat)),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Cancel)->setText(tr("Ask me next time"));
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) {
        Autosave::discard(copy.file);
    }
    try {
        if (answer == QMessageBox::Open) {
            m_autosave.recover(copy);
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot open the design"), error.message());
        return false;
    }
    return answer == QMessageBox::Open;
}

void FileCommands::fill(QMenu& menu) {
    addCommand(menu, ActionId::New, tr("&New empty design"), QKeySequence::New, [this] {
        if (mayDiscard()) {
            m_document.reset(Design::blank());
        }
    });
    addCommand(menu, ActionId::NewFromBlueprint, tr("New from &blueprint…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
               [this] { newFromBlueprint(); });
    addCommand(menu, ActionId::Advisor, tr("New from a &GPU count (advisor)…"),
               Qt::CTRL | Qt::SHIFT | Qt::Key_G, [this] { newFromAdvice(); });
    addCommand(menu, ActionId::NewWindow, tr("New &window"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
               [this] { emit windowRequested(); });
    menu.addSeparator();
    addCommand(menu, ActionId::Open, tr("&Open…"), QKeySequence::Open, [this] {
        const QString path = QFileDialog::getOpenFileName(
            &m_window, tr("Open a design, a dump or a cable list"), QFileInfo(m_document.path()).path(),
            tr("All files (*);;Espalier designs (*.espalier)"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    addCommand(menu, ActionId::Import, tr("&Import with corrections…"), Qt::CTRL | Qt::Key_I, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import a dump or a cable list"));
            !path.isEmpty()) {
            importWithDialog(path);
        }
    });
    addCommand(menu, ActionId::ImportFolder, tr("Import a &folder of dumps…"), {}, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(&m_window, tr("Import all the files of a folder"));
            !path.isEmpty()) {
            importWithDialog(path);
        }
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    addCommand(menu, ActionId::Example, tr("Open the example"), {}, [this] { openExample(); });
    menu.addSeparator();
    addCommand(menu, ActionId::Save, tr("&Save"), QKeySequence::Save, [this] { save(); });
    addCommand(menu, ActionId::SaveAs, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] { saveAs(); });
    menu.addSeparator();
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(widgets::literal(path), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

bool FileCommands::mayDiscard() {
    m_window.setFocus(); // A field that is being typed in commits its text.
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                    tr("Save the changes to \"%1\"?").arg(m_document.design().title),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::open(const QString& path) {
    try {
        if (mayDiscard() && m_document.open(path)) {
            remember(path);
        }
    } catch (const UnknownColumns&) {
        importWithDialog(path);
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot open the design"), error.message());
    }
}

void FileCommands::importWithDialog(const QString& path, const Settings& initial) {
    try {
        ImportDialog dialog(path, initial, m_document.workspace().catalog(), &m_window);
        if (dialog.exec() == QDialog::Accepted && mayDiscard()) {
            m_document.open(path, dialog.settings());
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot import"), error.message());
    }
}

void FileCommands::openExample(const Example& example) {
    build(example.blueprint, example.settings);
}

void FileCommands::startWith(Design design) {
    if (mayDiscard()) {
        m_document.reset(std::move(design));
    }
}

void FileCommands::newFromBlueprint() {
    NewDesignDialog dialog(m_document.workspace(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        startWith(dialog.design());
    }
}

void FileCommands::newFromAdvice() {
    AdvisorDialog dialog(m_document.workspace(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        build(dialog.chosen().blueprint, dialog.chosen().settings);
    }
}

bool FileCommands::build(const QString& blueprint, const Settings& settings) {
    Design design;
    const auto work = [&](const Cancellation&) {
        design = generate(blueprint, settings, m_document.workspace().catalog());
    };
    try {
        if (runLongTask(tr("Building the design"), work)) {
            startWith(std::move(design));
            return true;
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot build the design"), error.message());
    }
    return false;
}

bool FileCommands::save() {
    if (m_watch.changedOnDisk() &&
        QMessageBox::warning(
            &m_window, tr("The file has changed"),
            tr("Another program has changed this file since it was opened. Save over those changes?"),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(m_document, m_window, tr("Espalier designs"), "espalier");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    if (auto* typing = qobject_cast<QLineEdit*>(m_window.focusWidget())) {
        emit typing->editingFinished();
    }
    try {
        if (!m_document.saveAs(path)) {
            return false;
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot save the design"), error.message());
        return false;
    }
    remember(path);
    emit done(tr("Saved %1").arg(path));
    return true;
}

} // namespace espalier
