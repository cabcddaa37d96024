#include "shell/EditCommands.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "dialogs/IntentDialog.h"
#include "dialogs/NamesDialog.h"
#include "dialogs/hardware/CatalogDialog.h"
#include "edit/DeviceEdits.h"
#include "edit/FabricEdits.h"
#include "edit/LinkEdits.h"
#include "guard/Fixes.h"
#include "model/LinkChanges.h"
#include "model/Words.h"
#include "shell/Commands.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QInputDialog>
#include <QMenu>
#include <QPoint>
#include <Qt>

namespace espalier {

void EditCommands::fillEdit(QMenu& menu) {
    QUndoStack& steps = m_document.undoStack();
    QAction* undo = addCommand(menu, ActionId::Undo, {}, QKeySequence::Undo, [&steps] { steps.undo(); });
    QAction* redo = addCommand(menu, ActionId::Redo, {}, {}, [&steps] { steps.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto nameSteps = [undo, redo, &steps] {
        undo->setText(tr("&Undo %1").arg(widgets::literal(steps.undoText())).trimmed());
        undo->setEnabled(steps.canUndo());
        redo->setText(tr("&Redo %1").arg(widgets::literal(steps.redoText())).trimmed());
        redo->setEnabled(steps.canRedo());
    };
    connect(&steps, &QUndoStack::indexChanged, this, nameSteps);
    nameSteps();
    menu.addSeparator();
    m_clipboard.fill(menu);
    connect(&m_clipboard, &ClipboardCommands::deleteRequested, this, &EditCommands::deleteSelection);
    m_forSelection << addCommand(menu, ActionId::Delete, tr("&Delete"), QKeySequence::Delete,
                                 [this] { deleteSelection(); });
    m_rename = addCommand(menu, ActionId::Rename, tr("R&ename"), Qt::Key_F2, [this] {
        emit fieldRequested(m_document.selection().devices.empty() ? "groupName" : "name");
    });
    m_replaceModel = addCommand(menu, ActionId::ReplaceModel, tr("Replace the m&odel"), {},
                                [this] { emit fieldRequested("modelChoice"); });
    m_note =
        addCommand(menu, ActionId::Note, tr("Note on the can&vas…"), Qt::Key_N, [this] { askForNote(); });
    addCommand(menu, ActionId::SelectAll, tr("Select &all"), QKeySequence::SelectAll, [this] {
        Selection all;
        for (const Group& group : m_document.design().groups) {
            if (group.isUnit() || group.network == m_document.view().network) {
                all.groups.insert(group.id);
            }
        }
        m_document.select(all);
    });
    menu.addSeparator();
    m_forSelection << addCommand(menu, ActionId::Lock, tr("&Lock links"), Qt::CTRL | Qt::Key_L,
                                 [this] { lockSelection(true); });
    m_forSelection << addCommand(menu, ActionId::Unlock, tr("Unloc&k links"),
                                 Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { lockSelection(false); });
    m_swap = addCommand(menu, ActionId::Swap, tr("S&wap the upper ends of two links"), {}, [this] {
        const std::set<LinkId>& links = m_document.selection().links;
        m_document.edit(tr("Swap two links"), [&](const Design& design) {
            return swapUpperEnds(design, *links.begin(), *links.rbegin());
        });
    });
    connect(&m_document, &Document::selectionChanged, this, &EditCommands::enableActions);
    enableActions();
}

void EditCommands::fillFabric(QMenu& menu) {
    QAction* automatic = addCommand(menu, ActionId::AutoWire, tr("&Auto-wire"), {}, [this] {
        View view = m_document.view();
        view.autoWire = !view.autoWire;
        m_document.setView(view);
    });
    automatic->setCheckable(true);
    automatic->setChecked(m_document.view().autoWire);
    automatic->setToolTip(tr("Wire what is dropped"));
    addCommand(menu, ActionId::Wire, tr("&Wire now"), Qt::CTRL | Qt::Key_R,
               [this] { rewire(tr("Wire"), autoWire); });
    addCommand(menu, ActionId::Complete, tr("&Complete fabric"), Qt::CTRL | Qt::Key_Return, [this] {
        rewire(tr("Complete fabric"), completeFabric);
    })->setToolTip(tr("Add the leaves, spines, cores and links that are missing"));
    addCommand(menu, ActionId::FixEverything, tr("&Fix all…"), {}, [this] { fixEverything(); });
    addCommand(menu, ActionId::Grow, tr("&Grow…"), Qt::CTRL | Qt::Key_G, [this] { askToGrow(); });
    addCommand(menu, ActionId::AllNetworks, tr("Add &storage and management networks"), {}, [this] {
        m_document.edit(tr("Add networks"), [this](const Design& design) {
            return addServiceNetworks(design, m_document.workspace().catalog());
        });
    });
    menu.addSeparator();
    addCommand(menu, ActionId::Intent, tr("S&ettings of this network…"), Qt::CTRL | Qt::Key_Comma, [this] {
        IntentDialog(m_document, &m_window).exec();
    })->setToolTip(tr("Reopen the blueprint's settings"));
    addCommand(menu, ActionId::Names, tr("&Names…"), {},
               [this] { NamesDialog(m_document, &m_window).exec(); });
    addCommand(menu, ActionId::Catalog, tr("&Hardware catalog…"), {},
               [this] { CatalogDialog(m_document.workspace(), &m_window).exec(); });
}

void EditCommands::showContextMenu(QPoint globalPosition) {
    QMenu menu(&m_window);
    const Design& design = m_document.design();
    const Selection& selection = m_document.selection();
    using enum ActionId;
    std::vector<std::vector<ActionId>> sections{{Paste, SelectAll}, {Wire, Complete, Intent}, {Arrange, Fit}};
    if (!selection.devices.empty() || !selection.groups.empty()) {
        sections = {{Cut, Copy, Paste, Duplicate, Delete},
                    {Rename, Note, ReplaceModel, Lock, Unlock},
                    {ZoomToSelection}};
    } else if (!selection.empty()) {
        sections = {{Delete, Swap, Lock, Unlock}, {ZoomToSelection}};
    }
    sections.push_back({Fail, FailOneLink, FailRack, FailPlane, Restore, RestoreAll});
    for (const std::vector<ActionId>& section : sections) {
        menu.addSeparator();
        for (const ActionId id : section) {
            if (QAction* action = actionOf(m_window, id); action->isEnabled()) {
                menu.addAction(action);
            }
        }
    }
    const Device* first = selection.devices.empty() ? nullptr : &design.devices[*selection.devices.begin()];
    if (const Blueprint* inside = first != nullptr ? insideOf(first->hardware().id) : nullptr) {
        menu.addAction(
            tr("Open the rack's scale-up fabric"), this,
            [this, inside, rack = design.rackName(*first)] { emit insideRequested(*inside, rack); });
    }
    menu.exec(globalPosition);
}

void EditCommands::enableActions() {
    for (QAction* action : std::as_const(m_forSelection)) {
        action->setEnabled(!m_document.selection().empty());
    }
    const Selection& selection = m_document.selection();
    m_rename->setEnabled(!selection.devices.empty() || selection.groups.size() == 1);
    m_note->setEnabled(selection.devices.size() + selection.groups.size() == 1);
    m_replaceModel->setEnabled(!selection.devices.empty() &&
                               std::ranges::all_of(selection.devices, [this](DeviceId id) {
                                   const Device& device = m_document.design().devices[id];
                                   return device.isSwitch() || device.isNode();
                               }));
    m_swap->setEnabled(m_document.selection().links.size() == 2);
}

void EditCommands::askForNote() {
    const auto ask = [this](const auto subject) {
        QString text = subject.canvasNote;
        // A note that is refused comes back to be corrected, so that what was typed is not lost.
        for (bool isSettled = false; !isSettled;) {
            bool accepted = false;
            text = QInputDialog::getMultiLineText(
                &m_window, tr("Note on %1").arg(subject.name),
                tr("It is shown in the picture and its exports. Leave it empty to take it away."), text,
                &accepted);
            isSettled = !accepted || text == subject.canvasNote ||
                        m_document.edit(tr("Note on %1").arg(subject.name), [&](const Design& design) {
                            return setCanvasNote(design, subject.id, text);
                        });
        }
    };
    const Selection& selection = m_document.selection();
    if (selection.devices.empty()) {
        ask(m_document.design().groups[*selection.groups.begin()]);
    } else {
        ask(m_document.design().devices[*selection.devices.begin()]);
    }
}

void EditCommands::deleteSelection() {
    const Selection& selection = m_document.selection();
    const std::vector<DeviceId> devices = selection.allDevices(m_document.design());
    if (devices.empty() && selection.links.empty()) {
        emit m_document.refused(tr("An empty group only marks where switches are still needed. It goes when "
                                   "the switches below it go."));
        return;
    }
    const GroupId group =
        selection.groups.size() == 1 && selection.devices.empty() ? *selection.groups.begin() : GroupId();
    const Text what = group.valid() ? m_document.design().groups[group].name
                                    : (devices.empty() ? words::links(countOf(selection.links))
                                                       : words::names(m_document.design(), devices, 2));
    m_document.edit(tr("Delete %1").arg(what.str()), [&](const Design& design) {
        return removeDevices(removeLinks(design, {selection.links.begin(), selection.links.end()}), devices);
    });
}

/// For devices and groups, all their links.
void EditCommands::lockSelection(bool locked) {
    const Design& design = m_document.design();
    const Selection devices = Selection::ofDevices(m_document.selection().allDevices(design));
    std::vector<LinkId> links;
    for (const Link& link : design.links) {
        if (m_document.selection().links.contains(link.id) || devices.devices.contains(link.a.device) ||
            devices.devices.contains(link.b.device)) {
            links.push_back(link.id);
        }
    }
    const QString count = words::links(countOf(links)).str();
    if (m_document.edit((locked ? tr("Lock %1") : tr("Unlock %1")).arg(count),
                        [&](const Design& edited) { return lockLinks(edited, links, locked); })) {
        emit done((locked ? tr("Locked %1.") : tr("Unlocked %1.")).arg(count));
    }
}

void EditCommands::rewire(const QString& title, const Edit& change) {
    const Design before = m_document.design();
    const bool made = m_document.edit(
        title,
        [&](const Design& design) {
            Design after = change(design);
            if (changeCount(compareLinks(design, after)) == 0 &&
                after.devices.size() == design.devices.size()) {
                throw Error(Text::tr("There is nothing to add or rewire."));
            }
            return after;
        },
        Preview::IfRecabling);
    if (made) {
        emit done(describe(compareLinks(before, m_document.design())).str());
    }
}

void EditCommands::fixEverything() {
    m_document.edit(
        tr("Fix all"),
        [](const Design& design) {
            Design fixed = fixAll(design);
            if (fixed == design) {
                throw Error(Text::tr("No finding has a fix that can be applied as the design stands."));
            }
            return fixed;
        },
        Preview::Always);
}

void EditCommands::askToGrow() {
    const int units = countOf(m_document.design().units());
    bool accepted = false;
    const int total =
        QInputDialog::getInt(&m_window, tr("Grow"),
                             tr("The design has %1. How many are there to be? New ones are full of nodes.")
                                 .arg(words::units(units).str()),
                             units + 1, units + 1, limits::devices, 1, &accepted);
    if (accepted) {
        m_document.edit(
            tr("Grow to %1").arg(words::units(total).str()),
            [total](const Design& design) { return grow(design, total); }, Preview::Always);
    }
}

} // namespace espalier
