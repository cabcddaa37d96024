#include "layout/CanvasNotes.h"

#include "base/Numbers.h"
#include "layout/Margin.h"

#include <QTextBoundaryFinder>

namespace espalier {
namespace {

/// Breaks between words where it can, and within one that is longer than a line.
QStringList wrapped(const QString& text, double width, double pixels) {
    QStringList lines;
    for (QString rest : text.split('\n')) {
        while (roomFor(rest, pixels) > width) {
            qsizetype fitting = 1;
            while (roomFor(rest.first(fitting + 1), pixels) <= width) {
                ++fitting;
            }
            QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, rest);
            breaks.setPosition(fitting + 1);
            const qsizetype end = breaks.toPreviousBoundary() > 0 ? breaks.position() : fitting;
            lines << rest.first(end).trimmed();
            rest.remove(0, end);
        }
        lines << rest;
    }
    return lines;
}

struct NotedSubject {
    DeviceId device;
    GroupId group;
    QRectF rect;
    QString text;
};

void addRowOfNotes(Scene& scene, std::vector<NotedSubject> subjects, const QRectF& fabric, bool isAbove) {
    const double pixels = 12 * textScaleOf(fabric);
    std::ranges::stable_sort(subjects, {},
                             [](const NotedSubject& subject) { return subject.rect.center().x(); });
    double free = fabric.left();
    for (const NotedSubject& subject : subjects) {
        CanvasNote note{
            subject.device, subject.group, {}, wrapped(subject.text, 18 * pixels, pixels), pixels};
        double width = 0;
        for (const QString& line : note.lines) {
            width = std::max(width, roomFor(line, pixels));
        }
        note.rect.setSize({width + 1.4 * pixels, (1.35 * countOf(note.lines) + 0.9) * pixels});
        note.rect.moveLeft(std::max(free, subject.rect.center().x() - note.rect.width() / 2));
        if (isAbove) {
            note.rect.moveBottom(fabric.top() - 1.5 * pixels);
            note.leader = {note.rect.center().x(), note.rect.bottom(), subject.rect.center().x(),
                           subject.rect.top()};
        } else {
            note.rect.moveTop(fabric.bottom() + 1.5 * pixels);
            note.leader = {note.rect.center().x(), note.rect.top(), subject.rect.center().x(),
                           subject.rect.bottom()};
        }
        free = note.rect.right() + pixels;
        scene.bounds |= note.rect;
        scene.notes.push_back(std::move(note));
    }
}

} // namespace

void addCanvasNotes(Scene& scene, const Design& design) {
    std::vector<NotedSubject> above;
    std::vector<NotedSubject> below;
    for (const auto& [id, rect] : scene.cells) {
        // The leader may pass other devices on its way, so the note names its own.
        if (const Device& device = design.devices[id]; !device.canvasNote.isEmpty()) {
            (device.tierIn(scene.network) > leafTier ? above : below)
                .push_back({id, {}, rect, device.name + '\n' + device.canvasNote});
        }
    }
    for (const Box& box : scene.boxes) {
        if (box.isGroup() && !design.groups[box.group].canvasNote.isEmpty()) {
            // Its leader ends near a corner, apart from those of the devices in it.
            const Group& group = design.groups[box.group];
            (box.tier > leafTier ? above : below)
                .push_back({{},
                            box.group,
                            QRectF(box.rect.topLeft(), QSizeF(16, box.rect.height())),
                            group.name + '\n' + group.canvasNote});
        }
    }
    const QRectF fabric = scene.bounds;
    addRowOfNotes(scene, std::move(above), fabric, true);
    addRowOfNotes(scene, std::move(below), fabric, false);
}

} // namespace espalier
