#pragma once

#include "document/Document.h"
#include "physical/Bill.h"
#include "widgets/ActionId.h"

#include <QHBoxLayout>
#include <QShowEvent>
#include <QWidget>

class QLabel;

namespace espalier {

/// A view of the room, or the parts list, over a line of totals that follows every edit. Hidden, it does no
/// work.
class RoomTab : public QWidget {
    Q_OBJECT
public:
    /// `commands` are the names of the window's actions that get a button.
    RoomTab(Document& document, QWidget* view, const QString& hint, std::vector<ActionId> commands);

    /// In a row of its own, above the view.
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
