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
        // A new hall would lie outside the view.
        if (const std::size_t halls = m_document.design().site.halls.size(); halls != m_halls) {
            m_halls = halls;
            m_fitted = true;
        }
        m_room.reset();
        m_pressPoint.reset();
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
        paintArea(painter, *m_pressPoint, m_viewport.toScene(m_pointer));
    } else if (m_dragging && m_pressed.rack.valid()) {
        paintDrag(painter, m_pressed, *m_pressPoint, m_viewport.toScene(m_pointer));
    }
}

bool RoomView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Target target = targetAt(m_viewport.toScene(help->pos()));
    const Design& design = room().design();
    Text text;
    if (target.rack.valid()) {
        Text deviceLine;
        if (target.device.valid()) {
            const Device& device = design.devices[target.device];
            deviceLine = Text::join({device.name, words::profile(design, device)});
        }
        const Rack& rack = design.racks[target.rack];
        const Text rackLine =
            Text::join({Text::tr("Rack %1").with(rack.name), describe(rack, room().loadOf(target.rack))});
        text = Text::join({deviceLine, rackLine}, "\n");
    }
    QToolTip::showText(help->globalPos(), widgets::toolTip(text.str()), this);
    return true;
}

void RoomView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_pressPoint = m_viewport.toScene(m_pointer);
    m_pressed = event->button() == Qt::LeftButton ? targetAt(*m_pressPoint) : Target();
    m_marking =
        event->button() == Qt::LeftButton && !bounds().isEmpty() && marksArea(m_pressed, event->modifiers());
}

void RoomView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (!m_pressPoint) {
        m_dragging = false;
    } else if ((m_pointer - m_viewport.toWidget(*m_pressPoint)).manhattanLength() > 4) {
        m_dragging = true;
    }
    if (m_dragging) {
        m_fitted = false;
        const bool isPanning = !m_marking && !m_pressed.rack.valid();
        if (isPanning) {
            m_viewport.center += *m_pressPoint - m_viewport.toScene(m_pointer);
        }
        update();
    }
}

void RoomView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPointF> pressPoint = std::exchange(m_pressPoint, std::nullopt);
    const bool dragged = std::exchange(m_dragging, false);
    if (pressPoint && m_marking) {
        finishArea(*pressPoint, m_viewport.toScene(event->position()));
    } else if (pressPoint && dragged && m_pressed.rack.valid()) {
        drop(m_pressed, *pressPoint, m_viewport.toScene(event->position()));
    } else if (pressPoint && !dragged && event->button() == Qt::LeftButton) {
        Selection under;
        if (m_pressed.device.valid()) {
            under.devices = {m_pressed.device};
        } else if (m_pressed.rack.valid()) {
            under = Selection::ofDevices(room().loadOf(m_pressed.rack).devices);
        }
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
    const Rack original = now.racks[rack];
    const Hall* hall = original.spot ? now.site.hallAt(original.spot->row) : nullptr;
    const QStringList hiddenSettings =
        hall != nullptr ? QStringList{"row", "slot"} : QStringList{"hall", "place"};
    SettingSpecs specs = rackSettings();
    std::erase_if(specs, [&](const SettingSpec& spec) { return hiddenSettings.contains(spec.id); });
    Settings shown = settingsOf(original);
    if (hall != nullptr && original.spot) {
        shown.set("hall", hall->name);
        if (const HallPlace place = hall->placeOf(*original.spot); hall->contains(place)) {
            shown.set("place", hall->rowName(place.row) + ':' + QString::number(place.position));
        }
    }
    if (const auto settings = askSettings(this, tr("Rack %1").arg(original.name), specs, shown)) {
        m_document.edit(tr("Change rack %1").arg(original.name), [&](const Design& design) {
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
        m_pressPoint.reset();
        m_dragging = false;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace espalier
