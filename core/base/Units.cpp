#include "base/Units.h"

#include "base/Numbers.h"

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

} // namespace espalier
