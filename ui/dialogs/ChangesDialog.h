#pragma once

#include "document/EditPreview.h"

#include <QDialog>

namespace espalier {

/// Previews the links that an edit would add, move and remove. Accepting unlocks any locked links that are
/// in the way.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    ChangesDialog(const EditPreview& preview, QWidget* parent);
};

} // namespace espalier
