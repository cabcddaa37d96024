#include "tools/PathTool.h"

#include <QPainter>

namespace espalier {

QString PathTool::hint() const {
    return tr("Click one node and then another. Choose their GPUs in the inspector, or zoom in and click "
              "their ports.");
}

void PathTool::click(const Pointer& pointer) {
    const Design& design = m_document.design();
    const Device* node = design.devices.find(pointer.hit.device);
    if (node == nullptr || !node->isNode()) {
        return; // A near miss must not clear the first pick. Esc clears the pick.
    }
    const Selection& before = m_document.selection();
    Selection picked =
        before.devices.size() == 1 && design.devices[*before.devices.begin()].isNode() ? before : Selection();
    picked.devices.insert(node->id);
    if (const PortInfo* port = design.portAt({node->id, pointer.hit.port});
        port != nullptr && port->rail.valid()) {
        picked.gpus[node->id] = node->hardware().firstGpuOn(port->rail);
    }
    m_document.select(picked);
}

void PathTool::paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const {
    painter.setPen(QPen(m_document.theme().accent, 2, Qt::DashLine));
    painter.drawLine(from.at, to.at);
}

void PathTool::finishDrag(const Pointer& from, const Pointer& to) {
    m_document.select({});
    click(from);
    click(to);
}

} // namespace espalier
