#pragma once

#include "panels/inspector/InspectorPage.h"

#include <QLineEdit>

class QCheckBox;
class QComboBox;

namespace espalier {

/// Moves the ends of one link, or lists, locks and deletes many.
class LinkPage : public InspectorPage {
    Q_OBJECT

public:
    explicit LinkPage(Document& document);

    void refresh(const Analysis& analysis) override;

private:
    struct EndControls {
        QLineEdit* device = nullptr;
        QComboBox* port = nullptr;
    };

    [[nodiscard]] std::vector<LinkId> links() const;
    EndControls addEnd(Side side, const QString& label, const QString& name);
    void explain(LinkId link);
    void addCableControls();
    void showCable(const std::vector<LinkId>& ids);
    void showEnd(const FabricIndex& index, const Link& link, const LinkEnd& end, const EndControls& controls);

    EndControls m_lower;
    EndControls m_upper;
    QComboBox* m_pick;
    QComboBox* m_medium;
    QLineEdit* m_length = nullptr;
    QLabel* m_cable;
    QCheckBox* m_locked;
    QLabel* m_fillersTitle;
    QLabel* m_fillers;
    LatestJob m_explainer;
};

} // namespace espalier
