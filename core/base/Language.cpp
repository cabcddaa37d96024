#include "base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <Qt>

namespace espalier {
namespace {

/// All our words share one context, so that a phrase is translated once, wherever it stands.
class OneContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int count) const override {
        return QTranslator::translate("espalier", source, nullptr, count);
    }
};

} // namespace

QString currentLanguage() {
    return qApp != nullptr && qApp->findChild<QTranslator*>("espalier", Qt::FindDirectChildrenOnly) != nullptr
               ? "zh_CN"
               : "en";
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
    if (auto* qts = new QTranslator(qApp);
        qts->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qts);
    }
}

} // namespace espalier
