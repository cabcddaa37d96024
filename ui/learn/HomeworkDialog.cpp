#include "learn/HomeworkDialog.h"

#include "base/Numbers.h"
#include "storage/Outputs.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPlainTextEdit>
#include <QPushButton>
#include <Qt>

namespace espalier {

HomeworkDialog::HomeworkDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_start{document.design(), document.view().traffic()},
      m_title(new QLineEdit(document.design().title)), m_task(new QPlainTextEdit), m_goals(new QGridLayout),
      m_parts(new QListWidget), m_problem(widgets::label({}, widgets::Tone::Alarm, "homeworkProblem")) {
    setWindowTitle(tr("Set homework"));
    resize(620, 680);
    m_title->setObjectName("homeworkTitle");
    m_task->setObjectName("homeworkTask");
    m_task->setTabChangesFocus(true);
    m_parts->setObjectName("homeworkParts");
    // These keep out the cheapest tricks: fewer or slower hosts, faster uplinks, and faults left or waived.
    assess(m_start, [this](const Assessment& start) {
        for (const auto& [measure, sign] :
             {std::pair("hosts", ">="), {"host_gbps", ">="}, {"fastest_gbps", "<="}}) {
            const double figure = measured(measure, start);
            addGoal(measure, sign, figure > 0 ? QString::number(figure, 'g', 12) : QString());
        }
    });
    addGoal("errors", "==", "0");
    addGoal("waived", "==", "0");
    addGoal("throughput", ">=", {});
    addGoal("switches", "<=", {});
    const std::map<QString, HardwarePtr> used = m_start.design.hardware();
    std::map<QString, HardwarePtr> models = used;
    for (const HardwarePtr& entry : Catalog::builtIn().entries()) {
        models.try_emplace(entry->id, entry);
    }
    int ticked = 0;
    for (const auto& [id, model] : models) {
        if (!model->isCablingPart() && !model->isRackFitting() && model->kind != HardwareKind::Nic) {
            auto* item = new QListWidgetItem(model->title());
            item->setData(Qt::UserRole, id);
            item->setCheckState(used.contains(id) ? Qt::Checked : Qt::Unchecked);
            m_parts->insertItem(used.contains(id) ? ticked++ : m_parts->count(), item);
        }
    }
    auto* form = new QFormLayout(this);
    form->addRow(widgets::label(
        tr("Students start from the open design, with its traffic and failures. Their copy holds no "
           "solution. A goal without a value is left out, and with no part ticked any may be used."),
        widgets::Tone::Muted));
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Task"), m_task);
    form->addRow(tr("Goal"), m_goals);
    form->addRow(QString(),
                 widgets::button(tr("Add a goal"), "addGoal", [this] { addGoal("links", "<=", {}); }));
    form->addRow(tr("Parts allowed"), m_parts);
    form->addRow(m_problem);
    form->addRow(widgets::okAndCancel(*this, tr("Save the students' copy…")));
}

void HomeworkDialog::addGoal(const QString& measure, const QString& sign, const QString& value) {
    auto* measures = new QComboBox;
    measures->setAccessibleName(tr("Measure"));
    for (const auto& [id, label] : countedMeasures()) {
        measures->addItem(label.str(), id);
    }
    measures->setCurrentIndex(measures->findData(measure));
    auto* signs = new QComboBox;
    signs->setAccessibleName(tr("Sign"));
    signs->addItem(tr("exactly"), "==");
    signs->addItem(tr("at most"), "<=");
    signs->addItem(tr("at least"), ">=");
    signs->setCurrentIndex(signs->findData(sign));
    const int row = countOf(m_goalLines);
    auto* target = new QLineEdit(value);
    target->setObjectName("goal" + QString::number(row));
    target->setAccessibleName(tr("Goal"));
    m_goals->addWidget(measures, row, 0);
    m_goals->addWidget(signs, row, 1);
    m_goals->addWidget(target, row, 2);
    m_goalLines.emplace_back([measures, signs, target] {
        const QString number = target->text().remove(' ').remove('%');
        return number.isEmpty()
                   ? QString()
                   : QStringList{measures->currentData().toString(), signs->currentData().toString(), number}
                         .join(' ');
    });
}

HomeworkTask HomeworkDialog::task() const {
    HomeworkTask task{.title = m_title->text(), .task = m_task->toPlainText(), .start = m_start};
    for (const auto& line : m_goalLines) {
        task.goal << line();
    }
    task.goal.removeAll(QString());
    for (int row = 0; row < m_parts->count(); ++row) {
        if (m_parts->item(row)->checkState() == Qt::Checked) {
            task.parts << m_parts->item(row)->data(Qt::UserRole).toString();
        }
    }
    return task;
}

void HomeworkDialog::accept() {
    try {
        const QByteArray bytes = homeworkBytes(task());
        const QString path = widgets::askWhereToWrite(this, tr("Set homework"), "homework.json", "*.json");
        if (!path.isEmpty()) {
            stageExport(path, [&](QIODevice& out) { out.write(bytes); }).commit();
            QDialog::accept();
        }
    } catch (const Error& error) {
        m_problem->setText(error.message());
    }
}

} // namespace espalier
