#pragma once

#include "document/Document.h"

#include <QDialog>
#include <QWidget>

namespace espalier {

/// The supernode lab: a page for each calculator, starting from the document's hardware.
class Lab : public QDialog {
    Q_OBJECT

public:
    Lab(Document& document, QWidget* parent);

signals:
    void designRequested(const QString& blueprint, const Settings& settings);
};

} // namespace espalier
