#include "layout/CanvasNotes.h"

#include "base/Numbers.h"
#include "layout/Margin.h"

#include <QTextBoundaryFinder>

namespace espalier {
namespace {

/// Wraps `text` to `width`, between words where possible. A word longer than a line is split.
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
    double firstFreeX = fabric.left();
    for (const NotedSubject& subject : subjects) {
        CanvasNote note{
            subject.device, subject.group, {}, wrapped(subject.text, 18 * pixels, pixels), pixels};
        double width = 0;
        for (const QString& line : note.lines) {
            width = std::max(width, roomFor(line, pixels));
        }
        note.rect.setSize({width + 1.4 * pixels, (1.35 * countOf(note.lines) + 0.9) * pixels});
        note.rect.moveLeft(std::max(firstFreeX, subject.rect.center().x() - note.rect.width() / 2));
        if (isAbove) {
            note.rect.moveBottom(fabric.top() - 1.5 * pixels);
            note.leader = {note.rect.center().x(), note.rect.bottom(), subject.rect.center().x(),
                           subject.rect.top()};
        } else {
            note.rect.moveTop(fabric.bottom() + 1.5 * pixels);
            note.leader = {note.rect.center().x(), note.rect.top(), subject.rect.center().x(),
                           subject.rect.bottom()};
        }
        firstFreeX = note.rect.right() + pixels;
        scene.bounds |= note.rect;
        scene.notes.push_back(std::move(note));
    }
}

} // namespace

void addCanvasNotes(Scene& scene, const Design& design) {
    std::vector<NotedSubject> above;
    std::vector<NotedSubject> below;
    for (const auto& [id, rect] : scene.cells) {
        // The leader line may pass other devices, so the note starts with its device's name.
        if (const Device& device = design.devices[id]; !device.canvasNote.isEmpty()) {
            std::vector<NotedSubject>& row = device.tierIn(scene.network) > leafTier ? above : below;
            row.push_back({id, {}, rect, device.name + '\n' + device.canvasNote});
        }
    }
    for (const Box& box : scene.boxes) {
        if (box.isGroup() && !design.groups[box.group].canvasNote.isEmpty()) {
            // A group's leader line ends near a corner, away from the leader lines of the group's devices.
            const Group& group = design.groups[box.group];
            std::vector<NotedSubject>& row = box.tier > leafTier ? above : below;
            row.push_back({{},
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
