#pragma once

#include "model/Design.h"

#include <QDialog>

namespace espalier {

/// Shows the links that an edit would add, move and remove, before it is made.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    ChangesDialog(const QString& title, const Design& before, const Design& after, QWidget* parent);
};

} // namespace espalier
