#include "base/Language.h"

#include "base/Files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <Qt>

#include <array>

namespace espalier {
namespace {

/// All our words share one context, so that a phrase is translated once, wherever it stands.
class OneContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* source, const char* sense,
                      int count) const override {
        return QTranslator::translate("espalier", source, sense, count);
    }
};

} // namespace

QString currentLanguage() {
    return qApp != nullptr && qApp->findChild<QTranslator*>("espalier", Qt::FindDirectChildrenOnly) != nullptr
               ? "zh_CN"
               : "en";
}

QString translatedName(Vocabulary kind, const QString& english) {
    // Asking for a phrase is safe on any thread, which a search among the application's children is not.
    if (QCoreApplication::translate("espalier", "Lesson") == u"Lesson") {
        return english;
    }
    static const QJsonObject names =
        QJsonDocument::fromJson(readFile(":/translations/names_zh_CN.json")).object();
    constexpr std::array sections{u"hardware", u"blueprints", u"values"};
    return names[sections.at(static_cast<std::size_t>(kind))][english].toString(english);
}

void useLanguage(const QString& chosen) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString name = qEnvironmentVariable("ESPALIER_LANGUAGE", chosen);
    const QLocale locale(name.isEmpty() ? QLocale::system().uiLanguages().value(0) : name);
    if (locale.language() != QLocale::Chinese) {
        return;
    }
    auto* ours = new OneContextTranslator(qApp);
    ours->setObjectName("espalier");
    if (ours->load(":/translations/espalier_zh_CN.qm")) {
        QCoreApplication::installTranslator(ours);
    }
    if (auto* qtTranslator = new QTranslator(qApp);
        qtTranslator->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qtTranslator);
    }
}

} // namespace espalier
