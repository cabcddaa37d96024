#include "dialogs/ArrangeDialog.h"

#include "document/LongTask.h"
#include "edit/HallEdits.h"
#include "render/FloorPainter.h"
#include "rules/Rules.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>

namespace espalier {
namespace {

class FloorPane : public QWidget {
public:
    FloorPane(const Design& design, const Cables& cables, const Theme& theme)
        : m_room(design, cables), m_colors(floorColorsOf(m_room, cables, FloorColoring::Use, theme)),
          m_theme(theme) {
        setMinimumSize(320, 240);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), m_theme.canvas);
        paintFloorFigure(painter, rect().adjusted(6, 6, -6, -2), m_room, m_colors, m_theme);
    }

private:
    RackScene m_room;
    FloorColors m_colors;
    const Theme& m_theme;
};

} // namespace

ArrangeDialog::ArrangeDialog(const Design& before, const Design& after, const QString& savings,
                             const Theme& theme, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Arrange the racks"));
    resize(1100, 600);
    auto* layout = new QGridLayout(this);
    layout->addWidget(widgets::label(savings, widgets::Tone::Strong, "savings"), 0, 0, 1, 2);
    layout->addWidget(widgets::label(tr("Now"), widgets::Tone::Muted), 1, 0);
    layout->addWidget(widgets::label(tr("Arranged"), widgets::Tone::Muted), 1, 1);
    layout->addWidget(new FloorPane(before, cablesOf(before), theme), 2, 0);
    layout->addWidget(new FloorPane(after, cablesOf(after), theme), 2, 1);
    layout->addWidget(widgets::okAndCancel(*this, tr("Apply")), 3, 0, 1, 2);
    layout->setRowStretch(2, 1);
}

void arrangeWithPreview(Document& document, const Design& start, QWidget& window) {
    const QString title = ArrangeDialog::tr("Arrange the racks");
    std::optional<Design> arranged;
    QString savings;
    runLongTask(
        title,
        [&](const Cancellation& cancellation) {
            arranged = arrangeRoom(start, cancellation);
            const CancellationScope unstoppable{Cancellation()};
            const Findings findings = check(FabricIndex(*arranged));
            savings = Text::join({describeArrangement(start, *arranged),
                                  findings.open.empty()
                                      ? Text()
                                      : Text::tr("Still open: %1. The first: %2.")
                                            .with(briefTally(findings), findings.open.front().title)},
                                 "\n")
                          .str();
        },
        ArrangeDialog::tr("Stop with the best so far"));
    if (!arranged ||
        ArrangeDialog(start, *arranged, savings, document.theme(), &window).exec() != QDialog::Accepted ||
        *arranged == document.design()) {
        return;
    }
    document.edit(title, [&](const Design& before) {
        // `before` records retired ids and labels that document.design() lacks. Keep them retired.
        Design result = *arranged;
        result.networks = before.networks;
        result.retireIdsBelow(before.nextIds());
        return result;
    });
}

} // namespace espalier
