#pragma once

#include "document/Document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace espalier {

/// Picks a GPU on each of two selected nodes, and describes the paths between the two GPUs.
class PathSection : public QWidget {
    Q_OBJECT

public:
    explicit PathSection(Document& document);

    /// Returns whether there is anything to show.
    bool refresh();

private:
    Document& m_document;
    std::array<QComboBox*, 2> m_gpus;
    QLabel* m_result;
};

} // namespace espalier
