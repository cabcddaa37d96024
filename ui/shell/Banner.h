#pragma once

#include "document/Document.h"

#include <QEvent>
#include <QFrame>
#include <QPushButton>

class QLabel;

namespace espalier {

/// Says, over the view, why an edit was refused or Graphviz did not lay out. The next edit clears it.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Document& document);

    /// With an `action`, it has a button for that, and does not look like an error.
    void say(const QString& message, const QString& action = {}, std::function<void()> run = {});

signals:
    /// An error passes and lies over the view; an offer may stay, so the view makes room for it.
    void roomWanted(int pixels);

protected:
    bool event(QEvent* event) override;

private:
    QLabel* m_message;
    QPushButton* m_action;
    std::function<void()> m_run;
    QString m_notice;
};

} // namespace espalier
