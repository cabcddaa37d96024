#include "widgets/Widgets.h"

#include "base/Files.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QScrollArea>
#include <QSvgRenderer>
#include <Qt>

#include <algorithm>
#include <array>

namespace espalier::widgets {

QLabel* label(const QString& text, Tone tone, const QString& name) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // A long name is cut off, and does not widen its panel.
    made->setObjectName(name);
    made->setProperty(
        "tone", std::array{"plain", "muted", "strong", "title", "alarm"}.at(static_cast<std::size_t>(tone)));
    return made;
}

QPushButton* button(const QString& text, const QString& name, const std::function<void()>& clicked) {
    auto* made = new QPushButton(literal(text));
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QLineEdit* field(const QString& name, const std::function<void(const QString&)>& commit) {
    /// Once the text is committed, Undo and Redo act on the design instead of on the typing.
    class Field : public QLineEdit {
    protected:
        bool event(QEvent* event) override {
            if (event->type() == QEvent::ShortcutOverride && !isModified()) {
                const auto* key = static_cast<QKeyEvent*>(event);
                if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
                    return false;
                }
            }
            return QLineEdit::event(event);
        }
    };

    auto* made = new Field;
    made->setObjectName(name);
    QObject::connect(made, &QLineEdit::editingFinished, made, [made, commit] {
        if (made->isModified()) {
            made->setModified(false);
            commit(made->text());
        }
    });
    return made;
}

void show(QLineEdit* field, const QString& text) {
    if (!(field->hasFocus() && field->isModified()) && field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

void ignoreWheel(QWidget* control) {
    class Filter : public QObject {
    public:
        using QObject::QObject;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Wheel) {
                event->ignore();
                return true;
            }
            return false;
        }
    };

    control->installEventFilter(new Filter(control));
}

QString toolTip(const QString& text) {
    constexpr int longLine = 90;
    const bool wrap =
        std::ranges::any_of(text.split('\n'), [](const QString& line) { return line.size() > longLine; });
    return text.isEmpty() ? text
                          : QString("<p style='white-space:%1'>%2</p>")
                                .arg(wrap ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString literal(QString text) {
    return text.replace('&', "&&");
}

QIcon icon(const QString& name, const QColor& color) {
    QSvgRenderer renderer(
        readFile(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()));
    QIcon made;
    for (const int size : {16, 32, 64, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        made.addPixmap(pixmap);
    }
    return made;
}

QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                        const QString& filters) {
    QFileDialog dialog(parent, title, suggested, filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QDialogButtonBox* okAndCancel(QDialog& dialog, const QString& accept) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!accept.isEmpty()) {
        buttons->button(QDialogButtonBox::Ok)->setText(accept);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QScrollArea* scrolled(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    QMessageBox box(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace espalier::widgets
