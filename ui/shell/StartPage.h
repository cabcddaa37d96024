#pragma once

#include "shell/FileCommands.h"

#include <QScrollArea>

namespace espalier {

/// Ways to begin: examples, blueprints, the advisor and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(FileCommands& files, QWidget& menus);

signals:
    /// The user is dragging a part, and needs the canvas.
    void dragEntered();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
};

} // namespace espalier
