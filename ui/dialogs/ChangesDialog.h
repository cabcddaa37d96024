#pragma once

#include "document/EditPreview.h"

#include <QDialog>

namespace espalier {

/// Shows the links that an edit would add, move and remove, before it is made. Where locked links are in
/// the way, accepting unlocks them.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    ChangesDialog(const EditPreview& preview, QWidget* parent);
};

} // namespace espalier
