#include "import/PortSpelling.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace espalier {
namespace {

/// The full names of port types, keyed by each abbreviation.
const QHash<QString, QString>& portFamilies() {
    static const QHash<QString, QString> families = [] {
        QHash<QString, QString> all;
        for (const char* line :
             {"ethernet eth et e ethernet-", "gigabitethernet gigabiteth gige gig gi",
              "tengigabitethernet tengige ten te", "twentyfivegige twentyfivegigabitethernet twe",
              "fortygigabitethernet fortygige fo", "hundredgige hundredgigabitethernet hu",
              "fourhundredgige fourhundredgigabitethernet fh", "fastethernet fa", "management mgmt ma"}) {
            const QStringList words = QString(line).split(' ');
            for (const QString& word : words) {
                all[word] = words.front();
            }
        }
        return all;
    }();
    return families;
}

} // namespace

QString portKeyOf(const QString& name) {
    static const QRegularExpression form(R"(^([a-z]+-?)(\d[\d/:-]*)(?:\.0)?$)");
    static const QRegularExpression padding(R"((?<!\d)0+(?=\d))");
    QString key = name.toLower().remove(' ');
    const QRegularExpressionMatch match = form.match(key);
    if (!match.hasMatch()) {
        return key;
    }
    QString numbers = match.captured(2).remove(padding);
    const bool isLinux = match.captured(1) == u"eth" && !name.startsWith(u"Eth") && !numbers.contains('/');
    const QString family = isLinux ? QString() : portFamilies().value(match.captured(1));
    // containerlab writes e1-1 for ethernet-1/1.
    return family.isEmpty() ? match.captured(1) + numbers : family + numbers.replace('-', '/');
}

bool looksLikeAPort(QStringView text) {
    static const QRegularExpression form(
        R"(^(?:\d{1,4}(?:[/:.-]\d{1,3})*|(?:e|et|eth\w*|en[opsx]\w*|em|swp|sw\d+p|[xg]e|\w*gig\w*|gi|te|twe|fo|hu|fh|fa|\d+ge|ib|ib[ps]\w*|mlx\d_|hca|)"
        R"([oq]?sfp|nic|p|port|mgmt|management|ma|ocp|lom|roce\w*|be|fe)[ _-]?\d[\w/:.-]*|bmc|ipmi|ilo|idrac|mgmt)$)",
        QRegularExpression::CaseInsensitiveOption);
    return text.size() < 40 && form.match(text.toString()).hasMatch();
}

} // namespace espalier
