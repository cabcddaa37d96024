#include "rooms/RoomView.h"

#include "edit/RoomEdits.h"
#include "model/Words.h"
#include "widgets/SettingsDialog.h"
#include "widgets/Widgets.h"

#include <QHelpEvent>
#include <QToolTip>
#include <Qt>

#include <cmath>

namespace espalier {

RoomView::RoomView(Document& document, const QString& name) : m_document(document) {
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 160);
    connect(&document, &Document::designChanged, this, [this] {
        m_room.reset();
        m_grip.reset();
        m_dragging = false;
        update();
    });
    connect(&document, &Document::replaced, this, &RoomView::fit);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

const RackScene& RoomView::room() {
    if (!m_room) {
        m_room.emplace(m_document.design(), m_document.cables());
        roomChanged();
    }
    return *m_room;
}

void RoomView::fit() {
    m_fitted = true;
    update();
}

std::set<RackId> RoomView::selectedRacks() const {
    std::set<RackId> racks;
    for (const DeviceId id : m_document.selection().allDevices(m_document.design())) {
        racks.insert(m_document.design().devices[id].rack);
    }
    racks.erase(RackId());
    return racks;
}

void RoomView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_document.theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    m_viewport.size = size();
    if (bounds().isEmpty()) {
        painter.setPen(m_document.theme().muted);
        painter.drawText(rect(), Qt::AlignCenter,
                         m_document.design().devices.empty()
                             ? tr("There are no racks yet.")
                             : tr("Where the devices stand is not known.\nArrange gives each a rack, and "
                                  "each rack a place."));
        return;
    }
    if (m_fitted) {
        m_viewport.fit(bounds(), {16, 16, 16, 30}, 1.6);
    }
    painter.save();
    painter.setTransform(m_viewport.transform());
    paintScene(painter);
    painter.restore();
    paintKey(painter);
    if (m_dragging && m_marking) {
        paintArea(painter, *m_grip, m_viewport.toScene(m_pointer));
    } else if (m_dragging && m_pressed.rack.valid()) {
        paintDrag(painter, m_pressed, *m_grip, m_viewport.toScene(m_pointer));
    }
}

bool RoomView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Target target = targetAt(m_viewport.toScene(help->pos()));
    const Design& design = room().design();
    const Text text =
        !target.rack.valid()
            ? Text()
            : Text::join({target.device.valid()
                              ? Text::join({design.devices[target.device].name,
                                            words::profile(design, design.devices[target.device])})
                              : Text(),
                          Text::join({Text::tr("Rack %1").with(design.racks[target.rack].name),
                                      describe(design.racks[target.rack], room().loadOf(target.rack))})},
                         "\n");
    QToolTip::showText(help->globalPos(), widgets::toolTip(text.str()), this);
    return true;
}

void RoomView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_grip = m_viewport.toScene(m_pointer);
    m_pressed = event->button() == Qt::LeftButton ? targetAt(*m_grip) : Target();
    m_marking =
        event->button() == Qt::LeftButton && !bounds().isEmpty() && marksArea(m_pressed, event->modifiers());
}

void RoomView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_dragging = m_grip && (m_dragging || (m_pointer - m_viewport.toWidget(*m_grip)).manhattanLength() > 4);
    if (m_dragging) {
        m_fitted = false;
        m_viewport.center +=
            m_marking || m_pressed.rack.valid() ? QPointF() : *m_grip - m_viewport.toScene(m_pointer);
        update();
    }
}

void RoomView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPointF> grip = std::exchange(m_grip, std::nullopt);
    const bool dragged = std::exchange(m_dragging, false);
    if (grip && m_marking) {
        takeArea(*grip, m_viewport.toScene(event->position()));
    } else if (grip && dragged && m_pressed.rack.valid()) {
        drop(m_pressed, *grip, m_viewport.toScene(event->position()));
    } else if (grip && !dragged && event->button() == Qt::LeftButton) {
        const Selection under =
            m_pressed.device.valid()
                ? Selection{.devices = {m_pressed.device}}
                : (m_pressed.rack.valid() ? Selection::ofDevices(room().loadOf(m_pressed.rack).devices)
                                          : Selection());
        m_document.select(event->modifiers() == Qt::NoModifier ? under
                                                               : m_document.selection().toggled(under));
    }
    update();
}

void RoomView::mouseDoubleClickEvent(QMouseEvent* event) {
    const RackId rack = targetAt(m_viewport.toScene(event->position())).rack;
    if (rack.valid()) {
        askRackSettings(rack);
    } else if (!m_marking) {
        fit();
    }
}

void RoomView::askRackSettings(RackId rack) {
    const Design& now = m_document.design();
    const Rack own = now.racks[rack];
    const Hall* hall = own.spot ? now.site.hallAt(own.spot->row) : nullptr;
    const QStringList unasked = hall != nullptr ? QStringList{"row", "slot"} : QStringList{"hall", "place"};
    SettingSpecs specs = rackSettings();
    std::erase_if(specs, [&](const SettingSpec& spec) { return unasked.contains(spec.id); });
    Settings shown = settingsOf(own);
    if (hall != nullptr && own.spot) {
        shown.set("hall", hall->name);
        if (const HallPlace place = hall->placeOf(*own.spot); hall->contains(place)) {
            shown.set("place", hall->rowName(place.row) + ':' + QString::number(place.position));
        }
    }
    if (const auto settings = askSettings(this, tr("Rack %1").arg(own.name), specs, shown)) {
        m_document.edit(tr("Change rack %1").arg(own.name), [&](const Design& design) {
            return setRack(design, rack, settings->checked(specs));
        });
    }
}

void RoomView::wheelEvent(QWheelEvent* event) {
    m_fitted = false;
    m_viewport.zoomAt(event->position(),
                      std::min(6.0, m_viewport.zoom * std::pow(1.25, event->angleDelta().y() / 120.0)));
    update();
}

void RoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_grip.reset();
        m_dragging = false;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace espalier
