#include "shell/Style.h"

#include "base/Files.h"
#include "widgets/UserSettings.h"
#include "widgets/Widgets.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace espalier {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.canvas, theme.panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.wire);
    }
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.box);
    palette.setColor(QPalette::ToolTipBase, theme.canvas);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, blend(theme.accentSoft, theme.accent, 0.18));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QString sheet = QString::fromUtf8(readFile(":/style/window.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@accentSoft", theme.accentSoft}, {"@accent", theme.accent}, {"@canvas", theme.canvas},
        {"@panel", theme.panel},           {"@line", theme.line},     {"@text", theme.text},
        {"@muted", theme.muted},           {"@faint", theme.wire},    {"@error", theme.error}};
    for (const auto& [name, color] : colors) {
        sheet.replace(name, color.name());
    }
    sheet.replace("@fontSize", QString::number(QApplication::font().pointSizeF()) + "pt");
    return sheet.replace("@titleSize", QString::number(QApplication::font().pointSizeF() * 4 / 3) + "pt");
}

} // namespace

Appearance savedAppearance() {
    return static_cast<Appearance>(std::clamp(remembered::appearance.load(), 0, 2));
}

void applyAppearance(Workspace& workspace, Appearance appearance) {
    // Qt 6.4 tells the desktop's scheme only through the palette that it starts with.
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    const Theme& colors =
        appearance == Appearance::Dark || (appearance == Appearance::Desktop && desktopIsDark)
            ? Theme::darkTheme()
            : Theme::lightTheme();
    const Theme& theme = qApp->property("largeText").toBool() ? colors.enlarged() : colors;
    remembered::appearance.save(static_cast<int>(appearance));
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    static const QFont usual = QFontDatabase::hasFamily("Inter")
                                   ? QFont("Inter", std::max(9, QApplication::font().pointSize()))
                                   : QApplication::font();
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * theme.textScale);
    // Shaped, Inter would show the name r1x2 as r1×2.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
    QApplication::setWindowIcon(widgets::icon("espalier", theme.accent));
    workspace.setTheme(theme);
}

void enlargeText(Workspace& workspace, bool large) {
    qApp->setProperty("largeText", large);
    applyAppearance(workspace, savedAppearance());
}

} // namespace espalier
