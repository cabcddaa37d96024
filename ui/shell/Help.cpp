#include "shell/Help.h"

#include "dialogs/AdvisorDialog.h"
#include "dialogs/ArrangeDialog.h"
#include "dialogs/BookDialog.h"
#include "dialogs/ImportDialog.h"
#include "dialogs/IntentDialog.h"
#include "dialogs/NamesDialog.h"
#include "dialogs/NewDesignDialog.h"
#include "dialogs/hardware/CatalogDialog.h"
#include "dialogs/hardware/HardwareForm.h"
#include "learn/Explorer.h"
#include "learn/HomeworkDialog.h"
#include "learn/Lab.h"
#include "learn/LessonPanel.h"
#include "learn/Reading.h"
#include "panels/ComparePanel.h"
#include "panels/NetworksTab.h"
#include "panels/ProblemsPanel.h"
#include "panels/traffic/TrafficPanel.h"
#include "proposal/AlternativesTab.h"
#include "proposal/PhasesTab.h"
#include "rooms/FloorView.h"
#include "rooms/PartsTable.h"
#include "rooms/RacksView.h"
#include "shell/StartPage.h"

#include <QApplication>
#include <QKeyEvent>

namespace espalier {
namespace {

template <class Screen>
bool isA(const QWidget& widget) {
    return dynamic_cast<const Screen*>(&widget) != nullptr;
}

struct HelpTopic {
    bool (*isFor)(const QWidget&);
    const char* page;
};

constexpr std::array<HelpTopic, 23> helpTopics{{
    {isA<AdvisorDialog>, "reference/sizing.md#the-advisor"},
    {isA<NewDesignDialog>, "reference/sizing.md"},
    {isA<ArrangeDialog>, "reference/hall.md#arrange"},
    {isA<BookDialog>, "reference/book.md"},
    {isA<ImportDialog>, "reference/import-export.md#import"},
    {isA<IntentDialog>, "reference/fabrics.md"},
    {isA<NamesDialog>, "reference/fabrics.md#names"},
    {isA<CatalogDialog>, "guide/other-hardware.md"},
    {isA<HardwareForm>, "reference/catalog.md"},
    {isA<Explorer>, "guide/teach.md"},
    {isA<HomeworkDialog>, "reference/lessons.md#homework"},
    {isA<Lab>, "reference/lessons.md#the-supernode-lab"},
    {isA<ComparePanel>, "guide/check-what-was-built.md"},
    {isA<ProblemsPanel>, "reference/rules.md"},
    {isA<TrafficPanel>, "guide/what-if.md"},
    {isA<LessonPanel>, "guide/teach.md"},
    {isA<NetworksTab>, "reference/fabrics.md#storage-and-management"},
    {isA<AlternativesTab>, "reference/proposal.md#alternatives"},
    {isA<PhasesTab>, "reference/proposal.md#phases"},
    {isA<FloorView>, "guide/fit-a-hall.md"},
    {isA<RacksView>, "guide/fit-a-hall.md"},
    {isA<PartsTable>, "guide/order-and-cable.md"},
    {isA<StartPage>, "../README.md"},
}};

std::optional<QString> pageOfWidget(const QWidget& widget) {
    for (const HelpTopic& topic : helpTopics) {
        if (topic.isFor(widget)) {
            return topic.page;
        }
    }
    return std::nullopt;
}

/// A dock behind a tab still counts as visible, and is moved out of the window.
bool isOnScreen(const QWidget& widget) {
    return widget.isVisible() &&
           widget.window()->rect().contains(widget.mapTo(widget.window(), QPoint(1, 1)));
}

class HelpKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        if (!isKey || !receiver->isWidgetType() || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1) {
            return false;
        }
        QWidget* window = static_cast<QWidget*>(receiver)->window();
        if (!isA<QDialog>(*window) || window->objectName() == u"manual") {
            return false;
        }
        // Accepting the override keeps the key from the main window's shortcut.
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            showManual(window, manualPageFor(*window));
        }
        return true;
    }
};

} // namespace

QString manualPageFor(const QWidget& window) {
    if (const std::optional<QString> page = pageOfWidget(window)) {
        return *page;
    }
    // A dialog with no page of its own is about what it was opened from.
    if (window.parentWidget() != nullptr) {
        return manualPageFor(*window.parentWidget()->window());
    }
    for (const QWidget* focused = window.focusWidget(); focused != nullptr;
         focused = focused->parentWidget()) {
        if (const std::optional<QString> page = pageOfWidget(*focused); page && focused->isVisible()) {
            return *page;
        }
    }
    // Without the focus, a panel counts only if the user has brought it forward. Problems is there by
    // default.
    std::optional<QString> ofPanel;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const std::optional<QString> page = pageOfWidget(*widget);
        if (!page || widget->window() != &window || !isOnScreen(*widget) || isA<ProblemsPanel>(*widget)) {
            continue;
        }
        if (!isA<ComparePanel>(*widget) && !isA<TrafficPanel>(*widget) && !isA<LessonPanel>(*widget)) {
            return *page;
        }
        ofPanel = page;
    }
    return ofPanel.value_or("guide/design-a-cluster.md");
}

void offerHelpInDialogs() {
    static auto* const filter = new HelpKeyFilter(qApp);
    qApp->installEventFilter(filter); // Installing it again does not double it.
}

} // namespace espalier
