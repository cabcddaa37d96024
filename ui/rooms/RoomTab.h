#pragma once

#include "document/Document.h"
#include "physical/Bill.h"
#include "widgets/ActionId.h"

#include <QHBoxLayout>
#include <QShowEvent>
#include <QWidget>

class QLabel;

namespace espalier {

/// A view of the room, or the parts list, above a line of totals that follows every edit. Idle while hidden.
class RoomTab : public QWidget {
    Q_OBJECT
public:
    /// `commands` are the window's actions that get a button.
    RoomTab(Document& document, QWidget* view, const QString& hint, std::vector<ActionId> commands);

    /// Adds `controls` as a separate row above the view.
    void addControls(QLayout* controls);

signals:
    void billChanged(const Bill& bill);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_totals;
    QHBoxLayout* m_bar;
    std::vector<ActionId> m_commands;
};

RoomTab* makeRacksTab(Document& document);
RoomTab* makeFloorTab(Document& document);
RoomTab* makePartsTab(Document& document);

} // namespace espalier
