#include "shell/StartPage.h"

#include "canvas/DropPreview.h"
#include "widgets/ActionId.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSizePolicy>
#include <Qt>

namespace espalier {

StartPage::StartPage(FileCommands& files, QWidget& menus) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(true);
    auto* page = new QFrame;
    page->setObjectName("startPage");
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(28, 22, 28, 22);
    layout->setSpacing(8);
    layout->addWidget(widgets::label(tr("Design the network of a GPU cluster"), widgets::Tone::Title), 0, 0,
                      1, 3);
    int row = 0;
    int placed = 0;
    const auto addHeading = [&](const QString& text) {
        QLabel* heading = widgets::label(text, widgets::Tone::Muted);
        heading->setContentsMargins(0, 10, 0, 0);
        row = layout->rowCount();
        layout->addWidget(heading, row++, 0, 1, 3);
        placed = 0;
    };
    const auto addCard = [&](const QString& name, const QString& title, const QString& detail,
                             const std::function<void()>& run) {
        QPushButton* card = widgets::button(title + '\n' + detail, name, run);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(card, row + placed / 3, placed % 3);
        ++placed;
    };
    const auto command = [&menus](ActionId id) { return [&menus, id] { actionOf(menus, id)->trigger(); }; };
    addHeading(tr("Begin"));
    addCard("startEmpty", tr("An empty canvas"), tr("Drag SUs and switches in"), command(ActionId::New));
    addCard("startBlueprint", tr("A blueprint"), tr("Published designs, any size"),
            command(ActionId::NewFromBlueprint));
    addCard("startAdvisor", tr("A number of GPUs"), tr("Compare what would work"),
            command(ActionId::Advisor));
    addHeading(tr("Examples"));
    for (const Example& example : examples()) {
        addCard("example-" + example.blueprint, example.title.str(), example.summary.str(),
                [&files, &example] { files.openExample(example); });
    }
    addHeading(tr("Learn"));
    addCard("startLessons", tr("Lessons"), tr("Fat-trees, on the live canvas"), command(ActionId::Lessons));
    addCard("startExplorer", tr("Fat-tree explorer"), tr("Ports, tiers and ratio on sliders"),
            command(ActionId::Explorer));
    addCard("startLab", tr("Supernode lab"), tr("What a larger domain buys"), command(ActionId::Lab));
    addHeading(tr("Your designs"));
    addCard("startOpen", tr("Open…"), tr("Or drop a file on the window"), command(ActionId::Open));
    for (const QString& path : recentFiles().mid(0, 5)) {
        addCard("recent", QFileInfo(path).fileName(),
                fontMetrics().elidedText(QFileInfo(path).path(), Qt::ElideLeft, 200),
                [&files, path] { files.open(path); });
    }
    layout->setRowStretch(layout->rowCount(), 1);
    for (int column = 0; column < 3; ++column) {
        layout->setColumnStretch(column, 1);
    }
    setWidget(page);
}

void StartPage::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(partMimeType)) {
        emit dragEntered();
    }
    event->ignore();
}

} // namespace espalier
