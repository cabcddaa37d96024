#pragma once

#include "document/Document.h"

#include <QDialog>

namespace espalier {

/// Shows the floor before and after a search for a better rack arrangement, and the savings.
class ArrangeDialog : public QDialog {
    Q_OBJECT
public:
    ArrangeDialog(const Design& before, const Design& after, const QString& savings, const Theme& theme,
                  QWidget* parent);
};

/// Arranges the racks of `start`, which is the document's design or an edited copy. If the user accepts the
/// preview, the result becomes one undo step. Throws if the hall is too small.
void arrangeWithPreview(Document& document, const Design& start, QWidget& window);

} // namespace espalier
