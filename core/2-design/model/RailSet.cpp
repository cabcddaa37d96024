#include "model/RailSet.h"

#include "base/Limits.h"

namespace espalier {

RailSet RailSet::range(int first, int count) {
    RailSet rails;
    for (int rail = first; rail < first + count; ++rail) {
        rails.insert(Rail(rail));
    }
    return rails;
}

RailSet RailSet::parse(const QString& text) {
    RailSet rails;
    for (const QString& part : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        bool hasFirst = false;
        bool hasLast = false;
        const int first = part.section('-', 0, 0).toInt(&hasFirst);
        const int last = part.section('-', part.contains('-') ? 1 : 0).toInt(&hasLast);
        if (!hasFirst || !hasLast || last < first || last >= limits::rails) {
            throw Error(Text::tr("Rails are written like 3, 0-3 or 0,2, from 0 to %1, not \"%2\".")
                            .with(limits::rails - 1, text));
        }
        rails.m_bits |= range(first, last - first + 1).m_bits;
    }
    return rails;
}

QString RailSet::toString() const {
    QStringList runs;
    for (std::uint64_t rest = m_bits; rest != 0;) {
        const int first = std::countr_zero(rest);
        const int length = std::countr_one(rest >> first);
        runs << (length == 1 ? QString::number(first) : QString("%1-%2").arg(first).arg(first + length - 1));
        rest &= ~range(first, length).m_bits;
    }
    return runs.join(',');
}

Text describe(RailSet rails) {
    if (rails.empty()) {
        return {};
    }
    return (rails.size() == 1 ? Text::tr("rail %1") : Text::tr("rails %1")).with(rails.toString());
}

} // namespace espalier
