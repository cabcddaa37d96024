#include "learn/Lab.h"

#include "learn/LabPage.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QSize>
#include <QStackedWidget>

namespace espalier {

Lab::Lab(Document& document, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Supernode lab"));
    resize(QSize(1360, 740).boundedTo(screen()->availableSize()));
    auto* list = new QListWidget;
    list->setObjectName("calculators");
    list->setAccessibleName(tr("Calculators"));
    list->setFixedWidth(fontMetrics().height() * 12);
    list->setSpacing(2);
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
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(list);
    layout->addWidget(pages, 1);
}

} // namespace espalier
