#include "learn/Lab.h"

#include "base/Numbers.h"
#include "learn/LabPage.h"

#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QShortcut>
#include <QSize>
#include <QStackedWidget>

namespace espalier {

Lab::Lab(Document& document, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Supernode lab"));
    resize(QSize(1360, 720).boundedTo(screen()->availableSize()));
    auto* list = new QListWidget;
    list->setObjectName("calculators");
    list->setAccessibleName(tr("Calculators"));
    list->setFixedWidth(fontMetrics().height() * 13);
    list->setSpacing(2);
    // In presentation mode a box takes the list's place, and leaves its width to the plots.
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Calculators"));
    box->setModel(list->model());
    box->setMaxVisibleItems(countOf(calculators()));
    auto* pages = new QStackedWidget;
    for (const Calculator& calculator : calculators()) {
        auto* page = new LabPage(calculator, document);
        list->addItem(calculator.title.str());
        pages->addWidget(page);
        connect(page, &LabPage::designRequested, this, &Lab::designRequested);
        connect(page, &LabPage::planChosen, this, [this, &document](const Settings& plan) {
            View view = document.view();
            view.network = document.design().mainNetwork();
            view.pattern = "training";
            view.trafficSettings = plan;
            view.colorBy = ColorBy::Load;
            document.setView(view);
            hide();
        });
    }
    connect(list, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);
    list->setCurrentRow(0);
    connect(list, &QListWidget::currentRowChanged, box, &QComboBox::setCurrentIndex);
    connect(box, &QComboBox::activated, list, [list](int row) { list->setCurrentRow(row); });
    for (const auto& [key, step] : {std::pair(Qt::Key_PageDown, 1), std::pair(Qt::Key_PageUp, -1)}) {
        connect(new QShortcut(key, this), &QShortcut::activated, list, [list, by = step] {
            list->setCurrentRow(std::clamp(list->currentRow() + by, 0, list->count() - 1));
        });
    }
    auto* layout = new QGridLayout(this);
    layout->addWidget(list, 0, 0, 2, 1);
    layout->addWidget(box, 0, 1);
    layout->addWidget(pages, 1, 1);
    const auto followTheme = [&document, list, box] {
        box->setVisible(document.theme().textScale > 1);
        list->setVisible(document.theme().textScale == 1);
    };
    connect(&document.workspace(), &Workspace::themeChanged, this, followTheme);
    followTheme();
}

} // namespace espalier
