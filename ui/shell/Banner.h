#pragma once

#include "document/Document.h"

#include <QFrame>

class QLabel;

namespace espalier {

/// Says, over the view, why an edit was refused or Graphviz did not lay out. The next edit clears it.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Document& document);

    void say(const QString& message);

private:
    QLabel* m_message;
    QString m_notice;
};

} // namespace espalier
