#pragma once

#include "charts/DrawingChart.h"
#include "charts/PlotChart.h"
#include "document/Document.h"
#include "lab/Calculator.h"

#include <QStandardItemModel>
class QLabel;
class QTableView;
class QHBoxLayout;
class QGridLayout;

namespace espalier {

/// One calculator: its inputs, each with room for a complaint, and its answer.
class LabPage : public QWidget {
    Q_OBJECT

public:
    LabPage(const Calculator& calculator, const Document& document);

signals:
    void designRequested(const QString& blueprint, const Settings& settings);
    void planChosen(const Settings& plan);

private:
    QWidget* makeForm();
    QWidget* controlFor(const SettingSpec& spec, QLabel* complaint);
    void take(const SettingSpec& spec, const QString& value, QLabel* complaint);
    void recalculate();
    void showCharts();
    void showRows();
    void addActions(QHBoxLayout& row);

    const Calculator& m_calculator;
    const Workspace& m_workspace;
    Catalog m_catalog;
    Settings m_settings;
    Answer m_answer;
    QLabel* m_problem;
    QGridLayout* m_results;
    QLabel* m_notes;
    QStandardItemModel m_rows;
    QTableView* m_table;
    std::array<DrawingChart*, 2> m_drawings;
    std::array<PlotChart*, 2> m_charts;
    QWidget* m_form = nullptr;
};

} // namespace espalier
