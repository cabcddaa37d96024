#include "shell/ClipboardCommands.h"

#include "edit/Clipping.h"
#include "edit/DeviceEdits.h"
#include "shell/Commands.h"
#include "storage/DesignFile.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace espalier {
namespace {

constexpr QLatin1String designMimeType("application/x-espalier");

/// Returns the bytes that it now holds.
QByteArray putOnClipboard(const Design& clipping) {
    QStringList names;
    for (const Device& device : clipping.devices) {
        names << device.name;
    }
    QByteArray bytes = designBytes(clipping);
    auto* data = new QMimeData;
    data->setData(designMimeType, bytes);
    data->setText(names.join('\n'));
    QApplication::clipboard()->setMimeData(data);
    return bytes;
}

} // namespace

ClipboardCommands::ClipboardCommands(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_lastCut.reset(); });
}

void ClipboardCommands::fill(QMenu& menu) {
    addCommand(menu, ActionId::Cut, tr("Cu&t"), QKeySequence::Cut, [this] { cut(); });
    addCommand(menu, ActionId::Copy, tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    addCommand(menu, ActionId::Paste, tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    addCommand(menu, ActionId::Duplicate, tr("Dupl&icate"), Qt::CTRL | Qt::Key_D, [this] {
        if (const auto copied = clipping()) {
            insert(tr("Duplicate"), [&] { return *copied; });
        }
    });
}

std::optional<Design> ClipboardCommands::clipping() {
    const std::vector<DeviceId> devices = m_document.selection().allDevices(m_document.design());
    if (devices.empty()) {
        emit m_document.refused(
            tr("Select an SU, racks or switches to copy. Links are copied with the devices at their ends."));
        return std::nullopt;
    }
    return clip(m_document.design(), devices);
}

void ClipboardCommands::cut() {
    const std::optional<Design> copied = clipping();
    if (!copied) {
        return;
    }
    const Design before = m_document.design();
    emit deleteRequested();
    if (m_document.design() != before) {
        m_lastCut = {before, m_document.design()};
        m_lastCutClipping = putOnClipboard(*copied);
    }
}

void ClipboardCommands::copy() {
    if (const std::optional<Design> copied = clipping()) {
        m_lastCut.reset();
        putOnClipboard(*copied);
    }
}

bool ClipboardCommands::pasteBack(const QByteArray& clipping) {
    if (!m_lastCut || clipping != m_lastCutClipping) {
        return false;
    }
    const std::optional<Design> restored = putBack(m_document.design(), *m_lastCut);
    if (!restored) {
        return false;
    }
    Devices devices;
    Devices nodes;
    for (const Device& device : restored->devices) {
        if (!m_document.design().devices.contains(device.id)) {
            devices.push_back(device.id);
            if (device.isNode()) {
                nodes.push_back(device.id);
            }
        }
    }
    // Nodes that are pasted onto another SU move there. Leaves alone cannot, so they go there as copies.
    const GroupId onto = m_document.selection().soleUnit(m_document.design());
    const auto isElsewhere = [&](DeviceId id) { return restored->devices[id].group != onto; };
    const bool hasLeaves =
        std::ranges::any_of(devices, [&](DeviceId id) { return restored->devices[id].tier == leafTier; });
    const bool goesElsewhere = onto.valid() && std::ranges::all_of(devices, isElsewhere);
    if (goesElsewhere && hasLeaves && nodes.empty()) {
        return false;
    }
    const bool movesNodes = goesElsewhere && !hasLeaves && !nodes.empty();
    if (m_document.edit(tr("Paste"), [&](const Design& design) {
            Design pasted = putBack(design, *m_lastCut).value();
            return movesNodes ? moveHosts(std::move(pasted), nodes, onto) : pasted;
        })) {
        m_document.select(Selection::ofDevices(devices));
    }
    return true;
}

void ClipboardCommands::paste() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(designMimeType)) {
        emit m_document.refused(tr("The clipboard holds nothing from a design."));
    } else if (!pasteBack(data->data(designMimeType))) {
        insert(tr("Paste"),
               [bytes = data->data(designMimeType)] { return readDesign(bytes, tr("The clipboard")); });
    }
}

void ClipboardCommands::insert(const QString& title, const std::function<Design()>& source) {
    Selection landed;
    const GroupId onto = m_document.selection().soleUnit(m_document.design());
    const bool done = m_document.edit(
        title,
        [&](const Design& design) {
            DropResult result = espalier::paste(design, source(), onto, m_document.view().autoWire);
            landed = {};
            for (const DeviceId id : result.devices) {
                const GroupId group = result.design.devices[id].group;
                if (design.groups.contains(group)) {
                    landed.devices.insert(id);
                } else {
                    landed.groups.insert(group);
                }
            }
            return std::move(result.design);
        },
        Preview::IfRecabling);
    if (done) {
        m_document.select(landed);
    }
}

} // namespace espalier
