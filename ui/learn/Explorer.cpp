#include "learn/Explorer.h"

#include "model/Words.h"
#include "widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSize>
#include <QSlider>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

QSlider* sliderOf(const QString& name, int least, int most, int value) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setRange(least, most);
    slider->setPageStep(1);
    slider->setValue(value);
    return slider;
}

} // namespace

Explorer::Explorer(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_halfPorts(sliderOf("ports", 2, 72, 3)), m_tiers(sliderOf("tiers", 1, 4, 3)),
      m_ratio(sliderOf("ratio", 1, 7, 1)), m_counts(widgets::label({}, widgets::Tone::Title, "counts")),
      m_formulas(widgets::label({}, widgets::Tone::Plain, "formulas")), m_view(new TreeView(workspace)) {
    setWindowTitle(tr("Fat-tree explorer"));
    resize(QSize(1240, 720).boundedTo(screen()->availableSize()));
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(24);
    int column = 0;
    for (QSlider* slider : {m_halfPorts, m_tiers, m_ratio}) {
        m_captions.at(column) = widgets::label({}, widgets::Tone::Strong);
        m_captions.at(column)->setBuddy(slider);
        layout->addWidget(m_captions.at(column), 0, column);
        layout->setColumnStretch(column, 1);
        layout->addWidget(slider, 1, column++);
        connect(slider, &QSlider::valueChanged, this, &Explorer::showTree);
    }
    QLabel* path = widgets::label({}, widgets::Tone::Plain, "path");
    // Room for the most formulas, so that the drawing does not jump.
    m_formulas->setMinimumHeight(fontMetrics().lineSpacing() * 7);
    m_formulas->setAlignment(Qt::AlignTop);
    auto* side = new QVBoxLayout;
    side->addWidget(path);
    side->addWidget(widgets::label(tr("Click two hosts, or use the arrow keys. Each trip takes another of "
                                      "the equal paths. Large trees show a sample of their links."),
                                   widgets::Tone::Muted));
    side->addStretch();
    side->addWidget(widgets::button(tr("Open as a design"), "openTree",
                                    [this] { emit designRequested("fat-tree", tree().settings()); }),
                    0, Qt::AlignRight);
    layout->addWidget(m_view, 2, 0, 1, 3);
    layout->addWidget(m_counts, 3, 0, 1, 3);
    layout->addWidget(m_formulas, 4, 0, 1, 2);
    layout->addLayout(side, 4, 2);
    layout->setRowStretch(2, 1);
    connect(m_view, &TreeView::pathChanged, path, &QLabel::setText);
    showTree();
}

FatTree Explorer::tree() const {
    return {2 * m_halfPorts->value(), m_tiers->value(), m_ratio->value()};
}

void Explorer::showTree() {
    const FatTree shown = tree();
    m_captions[0]->setText(tr("Ports a switch: K = %1").arg(2 * m_halfPorts->value()));
    m_captions[1]->setText(tr("Tiers: N = %1").arg(m_tiers->value()));
    m_captions[2]->setText(tr("Down:up on a leaf: r = %1:1").arg(m_ratio->value()));
    m_counts->setText(Text::join({words::hosts(shown.countAt(0)), words::switches(shown.switches()),
                                  words::links(shown.links())})
                          .str());
    m_formulas->setText(stringsOf(shown.formulas()).join('\n'));
    m_view->showTree(shown);
}

} // namespace espalier
