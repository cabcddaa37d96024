#include "base/Units.h"

#include "base/Numbers.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <array>
#include <cmath>

namespace espalier {

Text describe(Gbps rate) {
    return rate.value() >= 1000 ? Text::tr("%1 Tb/s").with(rate.value() / 1000)
                                : Text::tr("%1 Gb/s").with(rate.value());
}

Text describe(Watts power) {
    const double kilowatts = power.value() / 1000;
    if (kilowatts < 1) {
        return Text::tr("%1 W").with(power.value());
    }
    return Text::tr("%1 kW").with(kilowatts < 100 ? std::round(kilowatts * 10) / 10 : std::round(kilowatts));
}

Text percent(double share) {
    const bool barelyOver = share > 1 + tolerance && share < 1.01;
    return Text::tr("%1 %").with(barelyOver ? std::ceil(share * 1000) / 10 : std::round(share * 100));
}

Text rounded(double number) {
    const int decimals =
        number == 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(number)))), 0, 12);
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english.toString(QString::number(number, 'f', decimals).toDouble(), 'f',
                            QLocale::FloatingPointShortest);
}

Text describeSeconds(double seconds) {
    if (seconds >= 7200) {
        return Text::tr("%1 h").with(rounded(seconds / 3600));
    }
    if (seconds >= 1 || seconds == 0) {
        return Text::tr("%1 s").with(rounded(seconds));
    }
    return seconds >= 1e-3 ? Text::tr("%1 ms").with(rounded(seconds * 1e3))
                           : Text::tr("%1 µs").with(rounded(seconds * 1e6));
}

Text describeBytes(double bytes) {
    const std::array units{"B", "kB", "MB", "GB", "TB", "PB"};
    const int power =
        std::clamp(static_cast<int>(std::log10(std::max(1.0, bytes)) / 3), 0, countOf(units) - 1);
    return Text::join({rounded(bytes / std::pow(1000, power)), QString(units.at(power))}, " ");
}

std::optional<double> parseNumber(QStringView text, bool decimalComma) {
    // Large lists are full of small whole numbers, for which the general way is slow.
    if (!text.isEmpty() && text.size() < 10 &&
        std::ranges::all_of(text, [](QChar letter) { return letter >= u'0' && letter <= u'9'; })) {
        int whole = 0;
        for (const QChar digit : text) {
            whole = 10 * whole + (digit.unicode() - u'0');
        }
        return whole;
    }
    bool parsed = false;
    static const QRegularExpression groupedByPoints(R"(^[1-9]\d{0,2}(\.\d{3})+$)");
    double number = decimalComma && groupedByPoints.match(text.toString()).hasMatch()
                        ? text.toString().remove('.').toDouble(&parsed)
                        : text.toDouble(&parsed);
    if (!parsed) {
        static const QRegularExpression groupedByCommas(R"(^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
        QString plain = text.toString().remove(' ').remove(u'\u202f').remove('\'').remove(u'’');
        if (groupedByCommas.match(plain).hasMatch() &&
            (!decimalComma || plain.contains('.') || plain.count(',') > 1)) {
            plain.remove(',');
        } else if (plain.contains(',')) {
            plain.remove('.').replace(',', '.');
        }
        number = plain.toDouble(&parsed);
    }
    return parsed && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Gbps laneSpeedOf(const QString& generation) {
    static const QHash<QString, double> lanes{{"SDR", 2.5},  {"DDR", 5},   {"QDR", 10},
                                              {"FDR10", 10}, {"FDR", 14},  {"EDR", 25},
                                              {"HDR", 50},   {"NDR", 100}, {"XDR", 200}};
    return Gbps(lanes.value(generation.toUpper()));
}

std::optional<Gbps> parseSpeed(QStringView text, bool decimalComma) {
    if (const auto bare = parseNumber(text, decimalComma)) {
        return *bare >= 0 ? std::optional(Gbps(*bare)) : std::nullopt;
    }
    static const QRegularExpression form(
        R"(^(?:[A-Za-z]DR ?)?(\d[\d., ]*?) *(?:([MGTmgt])(?:b(?:it)?(?:ps|/s(?:ec)?)?|b?E|B(?:PS|IT/S)|bits?/s)?)?$)");
    const QRegularExpressionMatch match = form.match(text.toString());
    if (const auto number = parseNumber(match.capturedView(1), decimalComma)) {
        const QString prefix = match.captured(2).toUpper();
        if (prefix == u"T") {
            return Gbps(*number * 1e3);
        }
        return Gbps(prefix == u"M" ? *number * 1e-3 : *number);
    }
    const Gbps lane = laneSpeedOf(text.toString());
    return lane.known() ? std::optional(lane * 4) : std::nullopt;
}

Text finePercent(double share) {
    return Text::tr("%1 %").with(rounded(share * 100));
}

Text describe(Metres length) {
    return length.known() ? Text::tr("%1 m").with(std::round(length.value() * 10) / 10) : Text();
}

Text describe(Kilograms weight) {
    return weight.known() ? Text::tr("%1 kg").with(std::round(weight.value())) : Text();
}

} // namespace espalier
