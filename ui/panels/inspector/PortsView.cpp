#include "panels/inspector/PortsView.h"

#include "base/Numbers.h"
#include "canvas/Hit.h"
#include "edit/DeviceEdits.h"
#include "edit/LinkEdits.h"
#include "render/Faceplate.h"
#include "widgets/Widgets.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace espalier {
namespace {

constexpr int budgetHeight = 18;

} // namespace

PortsView::PortsView(Document& document) : m_document(document) {
    setObjectName("faceplate");
    setAccessibleName(tr("Faceplate"));
}

void PortsView::showDevice(DeviceId device) {
    m_shown = m_document.analysis();
    m_device = device;
    const int ports = countOf(this->device().equipment->ports());
    setFixedHeight(this->device().isSwitch() ? budgetHeight + (ports > 80 ? 116 : 84)
                                             : 22 * divideUp(ports, 4) + 10);
    update();
}

QRectF PortsView::plate() const {
    return QRectF(rect()).adjusted(5, (device().isSwitch() ? budgetHeight : 0) + 5, -5, -5);
}

QRectF PortsView::rectOf(int portIndex) const {
    return Faceplate(*device().equipment, plate()).rectOf(portIndex);
}

Port PortsView::portAt(QPointF point) const {
    const std::optional<int> index =
        m_shown ? Faceplate(*device().equipment, plate()).portAt(point) : std::nullopt;
    return index ? device().equipment->ports()[*index].id : Port();
}

void PortsView::paintBudget(QPainter& painter) const {
    const Theme& theme = m_document.theme();
    const PortUse& use = m_shown->picture.index().portUse(m_device);
    const double perPort =
        1.0 * width() / std::max(device().equipment->fabricPorts(), use.down + use.up + use.other);
    painter.fillRect(0, 0, width(), 10, theme.line);
    double x = 0;
    const auto add = [&](int ports, const QColor& color) {
        painter.fillRect(QRectF(x, 0, ports * perPort, 10), color);
        x += ports * perPort;
    };
    const int overDown = device().downPorts > 0 ? std::max(0, use.down - device().downPorts) : 0;
    add(use.down - overDown,
        device().rails.size() == 1 ? theme.ofCategory(device().rails.lowest().value()) : theme.muted);
    add(overDown, theme.error);
    add(use.other, theme.wire);
    add(use.up, theme.uplink);
}

void PortsView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_shown) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (device().isSwitch()) {
        paintBudget(painter);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Faceplate::plateColor());
    painter.drawRoundedRect(plate().adjusted(-5, -5, 5, 5), 5, 5);
    Faceplate(*device().equipment, plate())
        .paint(painter, m_shown->picture.index(), m_device, m_document.theme(), 0.8);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Qt::NoBrush);
    for (const Port port : {m_pressed, m_target}) {
        if (const int index = device().equipment->indexOf(port); index >= 0) {
            painter.drawRect(rectOf(index));
        }
    }
}

bool PortsView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Port port = portAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       port.assigned()
                           ? widgets::toolTip(describePort(m_shown->picture, {m_device, port}).str())
                           : QString(),
                       this);
    return true;
}

void PortsView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->button() == Qt::LeftButton ? portAt(event->position()) : Port();
    update();
}

void PortsView::mouseMoveEvent(QMouseEvent* event) {
    m_target = m_pressed.assigned() ? portAt(event->position()) : Port();
    update();
}

void PortsView::mouseReleaseEvent(QMouseEvent* event) {
    const LinkEnd from{m_device, std::exchange(m_pressed, {})};
    const LinkEnd to{m_device, portAt(event->position())};
    m_target = {};
    update();
    const LinkId link = isCurrent() && to.port.assigned() ? linkOn(m_shown->picture.index(), from) : LinkId();
    if (!link.valid()) {
        return;
    }
    const Design& design = m_document.design();
    if (from == to) {
        m_document.select({.links = {link}});
    } else {
        m_document.edit(tr("Move %1 to %2").arg(design.labelOf(design.links[link]), design.portName(to)),
                        [&](const Design& edited) {
                            return moveLinkEnd(edited, link, edited.links[link].a == from ? Side::A : Side::B,
                                               to);
                        });
    }
}

void PortsView::contextMenuEvent(QContextMenuEvent* event) {
    const Port port = portAt(event->pos());
    if (!isCurrent() || !port.assigned() || !device().isSwitch() ||
        port.cage > device().hardware().banks.front().cages) {
        return;
    }
    QMenu menu(this);
    for (const PortMode& mode : device().equipment->offeredModes()) {
        const QString title = tr("Set cage %1 to %2").arg(port.cage).arg(describe(mode).str());
        menu.addAction(title, this, [this, title, port, mode, id = m_device] {
            m_document.edit(title,
                            [&](const Design& design) { return setCageMode(design, id, port.cage, mode); });
        });
    }
    if (!menu.isEmpty()) {
        menu.exec(event->globalPos());
    }
}

} // namespace espalier
