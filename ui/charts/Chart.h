#pragma once

#include "render/Theme.h"

#include <QContextMenuEvent>
#include <QWidget>

class QCustomPlot;
class QCPTextElement;

namespace espalier {

/// A plot under a title, which can be saved.
class Chart : public QWidget {
    Q_OBJECT
public:
    /// Writes a PDF if `path` ends in ".pdf", and a PNG otherwise. Throws on failure.
    void save(const QString& path) const;

protected:
    /// An untitled chart has no Save button, only the context menu.
    Chart(const QString& name, bool titled);

    [[nodiscard]] QCustomPlot& plot() const { return *m_plot; }

    /// Empties the plot and styles it.
    void begin(const QString& title, const Theme& theme);
    /// Arranges what depends on the size: the title's lines and the legend's columns. Called on every replot.
    virtual void fitTo(QSize size);
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void askToSave(const QString& extension);

    QCustomPlot* m_plot;
    QCPTextElement* m_title = nullptr;
};

} // namespace espalier
