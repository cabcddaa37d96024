#include "shell/FailureCommands.h"

#include "shell/Commands.h"

#include <QAction>
#include <QMenu>
#include <Qt>

namespace espalier {
namespace {

enum class FailureScope : std::uint8_t { Itself, ItsRack, ItsPlane };

Failures selected(const Document& document, FailureScope scope) {
    const Design& design = document.design();
    Failures found{.links = scope == FailureScope::Itself ? document.selection().links : std::set<LinkId>()};
    std::set<RackId> racks;
    std::set<Plane> planes;
    for (const DeviceId id : document.selection().allDevices(design)) {
        const Device& device = design.devices[id];
        if (scope == FailureScope::Itself) {
            found.devices.insert(id);
        } else if (scope == FailureScope::ItsRack && device.rack.valid() &&
                   racks.insert(device.rack).second) {
            found.addRack(design, device.rack);
        } else if (scope == FailureScope::ItsPlane && device.isSwitch() &&
                   planes.insert(device.plane).second) {
            found.addPlane(design, device.network, device.plane);
        }
    }
    return found;
}

void setFailed(Document& document, const Failures& which, bool failed) {
    View view = document.view();
    const auto apply = [failed](auto& set, const auto& ids) {
        for (const auto id : ids) {
            if (failed) {
                set.insert(id);
            } else {
                set.erase(id);
            }
        }
    };
    apply(view.failures.devices, which.devices);
    apply(view.failures.links, which.links);
    view.colorBy = ColorBy::Load;
    document.setView(view);
}

} // namespace

void addFailureCommands(QMenu& menu, Document& document) {
    const auto add = [&](ActionId id, const Text& title, const QKeySequence& keys, FailureScope scope,
                         bool failed) {
        return addCommand(menu, id, title.str(), keys, [&document, scope, failed] {
            setFailed(document, selected(document, scope), failed);
        });
    };
    QAction* fail = add(ActionId::Fail, Text::tr("&Fail it"), Qt::Key_X, FailureScope::Itself, true);
    QAction* failOne =
        addCommand(menu, ActionId::FailOneLink, Text::tr("Fail &one of them").str(), {}, [&document] {
            for (const LinkId link : document.selection().links) {
                if (!document.view().failures.links.contains(link)) {
                    setFailed(document, {.links = {link}}, true);
                    return;
                }
            }
        });
    QAction* rack = add(ActionId::FailRack, Text::tr("Fail its &rack"), {}, FailureScope::ItsRack, true);
    QAction* plane = add(ActionId::FailPlane, Text::tr("Fail its &plane"), {}, FailureScope::ItsPlane, true);
    QAction* restore =
        add(ActionId::Restore, Text::tr("Re&store it"), Qt::SHIFT | Qt::Key_X, FailureScope::Itself, false);
    QAction* all = addCommand(menu, ActionId::RestoreAll, Text::tr("Restore &all").str(), {}, [&document] {
        setFailed(document, Failures(document.view().failures), false);
    });
    const auto enable = [=, &document] {
        const Selection& selection = document.selection();
        const auto any = [&](auto holds) {
            return std::ranges::any_of(selection.devices,
                                       [&](DeviceId id) { return holds(document.design().devices[id]); });
        };
        // A line of the picture may stand for many links.
        const bool areSeveralLinks = selection.links.size() > 1;
        fail->setText(areSeveralLinks ? Text::tr("&Fail these %1 links").with(selection.links.size()).str()
                                      : Text::tr("&Fail it").str());
        fail->setEnabled(!selection.empty());
        failOne->setEnabled(areSeveralLinks);
        rack->setEnabled(any([](const Device& device) { return device.rack.valid(); }));
        plane->setEnabled(any([](const Device& device) { return device.isSwitch(); }));
        restore->setEnabled(!selection.empty() && !document.view().failures.empty());
        all->setEnabled(!document.view().failures.empty());
    };
    QObject::connect(&document, &Document::selectionChanged, &menu, enable);
    QObject::connect(&document, &Document::viewChanged, &menu, enable);
    enable();
}

} // namespace espalier
