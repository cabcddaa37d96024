#include "shell/ClipboardCommands.h"

#include "edit/Clipping.h"
#include "shell/Commands.h"
#include "storage/DesignFile.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace espalier {
namespace {

constexpr QLatin1String designMimeType("application/x-espalier");

} // namespace

void ClipboardCommands::fill(QMenu& menu) {
    addCommand(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        if (copy()) {
            emit deleteRequested();
        }
    });
    addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    addCommand(menu, "duplicate", tr("Dupl&icate"), Qt::CTRL | Qt::Key_D, [this] {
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

bool ClipboardCommands::copy() {
    const std::optional<Design> copied = clipping();
    if (!copied) {
        return false;
    }
    QStringList names;
    for (const Device& device : copied->devices) {
        names << device.name;
    }
    auto* data = new QMimeData;
    data->setData(designMimeType, designBytes(*copied));
    data->setText(names.join('\n'));
    QApplication::clipboard()->setMimeData(data);
    return true;
}

void ClipboardCommands::paste() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(designMimeType)) {
        emit m_document.refused(tr("The clipboard holds nothing from a design."));
    } else {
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
