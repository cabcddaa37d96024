#include "shell/Preferences.h"

#include "shell/Commands.h"
#include "shell/Style.h"
#include "widgets/UserSettings.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

#include <tuple>

namespace espalier {
namespace {

void addChoice(QMenu& menu, const QString& name, const Text& title, bool chosen,
               const std::function<void()>& choose) {
    auto* group = menu.isEmpty() ? new QActionGroup(&menu) : menu.actions().front()->actionGroup();
    QAction* action = group->addAction(addListedCommand(menu, name, title.str(), choose));
    action->setCheckable(true);
    action->setChecked(chosen);
}

} // namespace

QString savedLanguage() {
    return remembered::language.load();
}

void addPreferences(QMenu& menu, Workspace& workspace) {
    QMenu& appearances = *menu.addMenu(Text::tr("A&ppearance").str());
    for (const auto& [appearance, name, title] :
         {std::tuple(Appearance::Desktop, "desktopTheme", Text::tr("As the desktop")),
          {Appearance::Light, "lightTheme", Text::tr("Light")},
          {Appearance::Dark, "darkTheme", Text::tr("Dark")}}) {
        addChoice(appearances, name, title, appearance == savedAppearance(),
                  [&workspace, chosen = appearance] { applyAppearance(workspace, chosen); });
    }
    QMenu& languages = *menu.addMenu(Text::tr("&Language").str());
    for (const auto& [language, title] : {std::pair(QString(), Text::tr("As the desktop")),
                                          {"en", QString("English")},
                                          {"zh_CN", QString("简体中文（模型翻译, model-written）")}}) {
        addChoice(
            languages, "language-" + language, title, language == savedLanguage(),
            [&menu, chosen = language] {
                remembered::language.save(chosen);
                QMessageBox::information(
                    menu.parentWidget(), "Espalier",
                    "The language changes when Espalier next starts.\n语言将在下次启动 Espalier 时更改。");
            });
    }
}

} // namespace espalier
