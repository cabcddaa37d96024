#include "shell/ExportCommands.h"

#include "base/InputFiles.h"
#include "dialogs/BookDialog.h"
#include "document/LongTask.h"
#include "proposal/AlternativesTab.h"
#include "shell/Commands.h"
#include "widgets/SettingsDialog.h"
#include "widgets/Widgets.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>

namespace espalier {
namespace {

/// A picture is exported as it is seen.
Settings settingsInView(const Format& format, const Document& document) {
    const View& view = document.view();
    const Settings seen{{"color", colorByNames(view.colorBy)},
                        {"view", fabricViewNames(document.shown().request().view)},
                        {"network", document.design().networks[view.network].name()}};
    Settings settings;
    for (const SettingSpec& spec : format.settings) {
        if (format.showsLoads() && spec.choices.contains(seen.text(spec.id))) {
            settings.set(spec.id, seen.text(spec.id));
        }
    }
    return settings;
}

/// Keeps the report, and each phase's files, from being offered the name of the book.
QString suffixFor(const Format& format, const Settings& settings) {
    if (format.id == u"report-pdf") {
        return "-report";
    }
    if (settings.text("sections") == u"work-order") {
        return "-work-order";
    }
    return settings.integer("phase") > 0 ? "-phase-" + settings.text("phase") : QString();
}

} // namespace

QString askWhereToWrite(const Document& document, QWidget& window, const QString& kind,
                        const QString& extension, const QString& suffix) {
    const QFileInfo own(document.path());
    const QString stem =
        document.path().isEmpty()
            ? QString(document.design().title).replace(QRegularExpression(R"([\s,/\\:*?"<>|]+)"), "-")
            : own.path() + '/' + own.completeBaseName();
    return widgets::askWhereToWrite(&window, kind, stem + suffix + '.' + extension,
                                    kind + " (*." + extension + ')');
}

void ExportCommands::fill(QMenu& menu) {
    addCommand(menu, ActionId::ExportBook, tr("Export cabling &PDF…"), QKeySequence::Print,
               [this] { exportBook(); });
    addCommand(menu, ActionId::ExportReport, tr("Export a design repor&t…"), {},
               [this] { exportAs(formatNamed("report-pdf")); });
    QMenu* exports = menu.addMenu(tr("&Export"));
    for (const Format& format : formats()) {
        addListedCommand(*exports, "export-" + format.id, format.title.str() + "…", [this, &format] {
            if (format.id == u"pdf") {
                exportBook();
            } else {
                exportAs(format);
            }
        });
    }
}

Settings ExportCommands::trafficInView() const {
    return m_document.view().trafficSettings.with(
        {{"pattern", m_document.view().pattern}, {"routing", m_document.view().routing}});
}

void ExportCommands::exportBook(const QStringList& sections) {
    BookDialog dialog(m_document, trafficInView(), sections, &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        write(formatNamed("pdf"), dialog.settings());
    }
}

void ExportCommands::exportAs(const Format& format) {
    const SettingSpecs specs = askedSettings(format, m_document.design());
    const Text note = format.showsLoads()
                          ? Text::tr("Loads are those in view: %1.")
                                .with(describe(m_document.design(), m_document.view().traffic()))
                          : Text();
    Settings initial = settingsInView(format, m_document);
    const bool isReport = format.id == u"report-pdf";
    if (isReport) {
        initial = m_letterhead.with(
            {{"alternatives", m_window.findChild<AlternativesTab*>()->choices().join(',')}});
    }
    if (const auto settings = specs.empty()
                                  ? Settings()
                                  : askSettings(&m_window, format.title.str(), specs, initial, note.str())) {
        if (isReport) {
            m_letterhead = *settings;
        }
        write(format, format.showsLoads() ? trafficInView().with(*settings) : *settings);
    }
}

void ExportCommands::write(const Format& format, const Settings& settings) {
    const QString path = format.extension.isEmpty()
                             ? QFileDialog::getExistingDirectory(&m_window, format.title.str())
                             : askWhereToWrite(m_document, m_window, format.title.str(), format.extension,
                                               suffixFor(format, settings));
    QStringList warnings;
    const auto work = [&, design = m_document.design(),
                       onScreen =
                           OnScreen{m_document.view().failures, m_document.shown().request().unfolding,
                                    m_document.workspace().catalog()}](const Cancellation& cancellation) {
        InputFiles::note(m_document.importedFrom());
        warnings = exportFile(path, design, format, settings, cancellation, onScreen);
    };
    try {
        if (!path.isEmpty() && runLongTask(tr("Exporting %1").arg(path), work)) {
            m_document.retireLabels();
            emit done((QStringList{tr("Exported %1.").arg(path)} + warnings).join(' '));
        }
    } catch (const Error& error) {
        widgets::showError(&m_window, tr("Cannot export"), error.message());
    }
}

} // namespace espalier
