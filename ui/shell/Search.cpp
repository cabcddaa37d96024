#include "shell/Search.h"

#include "dialogs/QuickPick.h"
#include "document/Document.h"
#include "model/Words.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace espalier {
namespace {

using Entries = std::vector<QuickPick::Entry>;

class DesignSearch {
public:
    DesignSearch(Document& document, const QString& typed)
        : m_document(document), m_design(document.design()), m_typed(typed) {}

    Entries run() {
        for (const Group& group : m_design.groups) {
            if (wants(group.name)) {
                add(group.name, Text::tr("Group"), {.groups = {group.id}});
            }
        }
        for (const Device& device : m_design.devices) {
            if (wants(device.name)) {
                add(device.name,
                    Text::join({words::role(device.tier), device.hardware().title(),
                                words::place(m_design, device)}),
                    {.devices = {device.id}});
            }
        }
        findRacks();
        findLinks();
        std::ranges::stable_partition(m_entries, [this](const QuickPick::Entry& entry) {
            return entry.title.compare(m_typed, Qt::CaseInsensitive) == 0;
        });
        return std::move(m_entries);
    }

private:
    /// Past the limit, only an exact match is still taken.
    [[nodiscard]] bool wants(const QString& name) const {
        constexpr std::size_t mostEntries = 60;
        return m_entries.size() < mostEntries ? name.contains(m_typed, Qt::CaseInsensitive)
                                              : name.compare(m_typed, Qt::CaseInsensitive) == 0;
    }

    void add(const QString& title, const Text& detail, const Selection& selection) {
        m_entries.push_back(
            {title, detail.str(), [&document = m_document, selection] { document.reveal(selection); }});
    }

    void findRacks() {
        for (const Rack& rack : m_design.racks) {
            if (!wants(rack.name)) {
                continue;
            }
            Selection inRack;
            for (const Device& device : m_design.devices) {
                if (device.rack == rack.id) {
                    inRack.devices.insert(device.id);
                }
            }
            add(rack.name, Text::tr("Rack"), inRack);
        }
    }

    /// By label, or by "device port".
    void findLinks() {
        static const QRegularExpression labelForm(R"(^(?:[A-Za-z]-?)?(\d+)$)");
        const int serial = labelForm.match(m_typed).captured(1).toInt();
        const auto device = std::ranges::find_if(m_design.devices, [this](const Device& each) {
            return m_typed.size() > each.name.size() && m_typed.startsWith(each.name, Qt::CaseInsensitive) &&
                   QStringView(u" :").contains(m_typed[each.name.size()]);
        });
        const DeviceId owner = device == m_design.devices.end() ? DeviceId() : device->id;
        const QString port = owner.valid() ? m_typed.mid(device->name.size() + 1).trimmed() : QString();
        for (const Link& link : m_design.links) {
            if (link.serial == serial &&
                (m_typed.front().isDigit() || m_design.labelOf(link).front() == m_typed.front().toUpper())) {
                add(m_design.labelOf(link),
                    Text::tr("%1 to %2").with(words::end(m_design, link.a), words::end(m_design, link.b)),
                    {.links = {link.id}});
            } else if (link.a.device == owner || link.b.device == owner) {
                const PortInfo* info = m_design.portAt(link.endAt(owner));
                if (info != nullptr &&
                    (info->name.startsWith(port, Qt::CaseInsensitive) || info->alias == port)) {
                    add(words::end(m_design, link.endAt(owner)).str(),
                        Text::tr("%1 to %2")
                            .with(m_design.labelOf(link), words::end(m_design, link.endAwayFrom(owner))),
                        {.links = {link.id}});
                }
            }
        }
    }

    Document& m_document;
    const Design& m_design;
    QString m_typed;
    Entries m_entries;
};

void addCommands(Entries& entries, const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        const QString title = action->text().replace(QRegularExpression("&(.)"), "\\1");
        if (const QMenu* menu = action->menu()) {
            addCommands(entries, menu->actions(), path.isEmpty() ? title : path + " ▸ " + title);
        } else if (action->isEnabled() && !action->isSeparator()) {
            entries.push_back(
                {title, Text::join({path, action->shortcut().toString(QKeySequence::NativeText)}).str(),
                 [action] { action->trigger(); }});
        }
    }
}

} // namespace

void findInDesign(QWidget& window, Document& document) {
    QuickPick::ask(window, Text::tr("Find a device, port, rack or label").str(), [&](const QString& typed) {
        return typed.isEmpty() ? Entries() : DesignSearch(document, typed).run();
    });
}

void pickCommand(QWidget& window, const QMenuBar& menus, Document& document) {
    Entries all;
    addCommands(all, menus.actions(), {});
    for (const Part& part : partsOf(document.workspace().catalog())) {
        all.push_back(
            {Text::tr("Add %1").with(nameOf(part)).str(), part.subtitle.str(), [&document, id = part.id] {
                 document.drop(id, document.selection().soleUnit(document.design()));
             }});
    }
    QuickPick::ask(window, Text::tr("Type a command").str(), [&](const QString& typed) {
        Entries matching = all;
        for (const QString& word : typed.split(' ')) {
            std::erase_if(matching, [&](const QuickPick::Entry& entry) {
                return !(entry.title + ' ' + entry.detail).contains(word, Qt::CaseInsensitive);
            });
        }
        std::ranges::stable_partition(matching, [&](const QuickPick::Entry& entry) {
            return entry.title.startsWith(typed, Qt::CaseInsensitive);
        });
        return matching;
    });
}

} // namespace espalier
