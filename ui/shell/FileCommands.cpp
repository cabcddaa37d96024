#include "shell/FileCommands.h"

#include "blueprint/Generator.h"
#include "dialogs/AdvisorDialog.h"
#include "dialogs/NewDesignDialog.h"
#include "document/LongTask.h"
#include "formats/Formats.h"
#include "shell/Commands.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

void remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

std::optional<Settings> askSettingsFor(const Format& format, const Settings& initial,
                                       const Document& document, QWidget& parent) {
    SettingSpecs specs = format.settings;
    std::erase_if(specs, [](const SettingSpec& spec) {
        return QStringList{"pattern", "routing", "fail"}.contains(spec.id);
    });
    for (SettingSpec& spec : specs) {
        if (spec.id == u"network") {
            spec.choices.removeIf([&](const QString& name) {
                return !document.design().networkFor(purposeNames.parse(name)).valid();
            });
        }
    }
    QDialog dialog(&parent);
    dialog.setWindowTitle(format.title.str());
    dialog.setMinimumWidth(340);
    auto* form = new SettingsForm(specs, document.workspace().catalog(), initial);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    if (format.showsLoads()) {
        layout->addWidget(widgets::label(Text::tr("Loads are those in view: %1.")
                                             .with(describe(document.design(), document.view().traffic()))
                                             .str(),
                                         widgets::Tone::Muted));
    }
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(form->settings()) : std::nullopt;
}

/// A picture is exported as it is seen.
Settings settingsInView(const Format& format, const Document& document) {
    const View& view = document.view();
    const bool isPicture = format.extension == u"svg" || format.extension == u"png" ||
                           QStringList{"graphviz-pdf", "picture-pdf", "loads-csv"}.contains(format.id);
    const Settings seen{{"color", colorByNames(view.colorBy)},

                        {"network", document.design().networks[view.network].name()}};
    Settings settings;
    for (const SettingSpec& spec : format.settings) {
        if (isPicture && spec.choices.contains(seen.text(spec.id))) {
            settings.set(spec.id, seen.text(spec.id));
        }
    }
    return settings;
}

} // namespace

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

FileCommands::FileCommands(Document& document, QWidget& window) : m_document(document), m_window(window) {}

void FileCommands::fill(QMenu& menu) {
    addCommand(menu, "new", tr("&New empty design"), QKeySequence::New, [this] {
        if (mayDiscard()) {
            m_document.reset(Design::blank());
        }
    });
    addCommand(menu, "newFromBlueprint", tr("New from &blueprint…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
               [this] { newFromBlueprint(); });
    addCommand(menu, "advisor", tr("New from a &GPU count (advisor)…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
               [this] { newFromAdvice(); });
    addCommand(menu, "newWindow", tr("New &window"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
               [this] { emit windowRequested(); });
    menu.addSeparator();
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&m_window, tr("Open a design"), QFileInfo(m_document.path()).path(),
                                         tr("Espalier designs (*.espalier);;All files (*)"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    addCommand(menu, "example", tr("Open the example"), {}, [this] { openExample(); });
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    addCommand(menu, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    menu.addSeparator();
    addCommand(menu, "exportBook", tr("Export cabling &PDF…"), QKeySequence::Print,
               [this] { exportAs(formatNamed("pdf"), false); });
    QMenu* exports = menu.addMenu(tr("&Export"));
    for (const Format& format : formats()) {
        addCommand(*exports, "export-" + format.id, format.title.str() + "…", {},
                   [this, &format] { exportAs(format, true); });
    }
    menu.addSeparator();
    addCommand(menu, "close", tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { m_window.close(); });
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
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot open the design"), error.message());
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

void FileCommands::build(const QString& blueprint, const Settings& settings) {
    Design design;
    const auto work = [&](const Cancellation&) {
        design = generate(blueprint, settings, m_document.workspace().catalog());
    };
    try {
        if (runLongTask(tr("Building the design"), work)) {
            startWith(std::move(design));
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot build the design"), error.message());
    }
}

QString FileCommands::askWhereToWrite(const QString& title, const QString& kind,
                                      const QString& extension) const {
    const QFileInfo own(m_document.path());
    const QString stem =
        m_document.path().isEmpty()
            ? QString(m_document.design().title).replace(QRegularExpression(R"([\s,/\\:*?"<>|]+)"), "-")
            : own.path() + '/' + own.completeBaseName();
    return widgets::askWhereToWrite(&m_window, title, stem + '.' + extension,
                                    kind + " (*." + extension + ')');
}

bool FileCommands::save() {
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(tr("Save the design"), tr("Espalier designs"), "espalier");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    if (auto* typing = qobject_cast<QLineEdit*>(m_window.focusWidget())) {
        emit typing->editingFinished();
    }
    try {
        m_document.saveAs(path);
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot save the design"), error.message());
        return false;
    }
    remember(path);
    emit done(tr("Saved %1").arg(path));
    return true;
}

void FileCommands::exportAs(const Format& format, bool askSettings) {
    std::optional<Settings> settings = settingsInView(format, m_document);
    if (askSettings) {
        settings = askSettingsFor(format, *settings, m_document, m_window);
    }
    const QString path =
        settings ? askWhereToWrite(tr("Export"), format.title.str(), format.extension) : QString();
    if (!settings || path.isEmpty()) {
        return;
    }
    const View view = m_document.view();
    if (format.showsLoads()) {
        settings->set("pattern", view.pattern);
        settings->set("routing", view.routing);
        for (const auto& [key, value] : view.trafficSettings.values().toStdMap()) {
            settings->set(key, value);
        }
    }
    QStringList warnings;
    try {
        const auto write = [&, design = m_document.design()](const Cancellation& cancellation) {
            warnings = exportFile(path, design, format, *settings, cancellation, view.failures);
        };
        if (runLongTask(tr("Exporting %1").arg(path), write)) {
            emit done((QStringList{tr("Exported %1.").arg(path)} + warnings).join(' '));
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot export"), error.message());
    }
}

} // namespace espalier
