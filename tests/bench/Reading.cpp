#include "Reading.h"

#include "base/Files.h"
#include "storage/DesignFile.h"

#include <rapidjson/reader.h>

namespace espalier::bench {

void measureReading(Report& report, const QString& path, double targetRatio) {
    const QByteArray json = readFile(path);
    const double bare = milliseconds(5, [&] {
        rapidjson::StringStream stream(json.constData());
        rapidjson::BaseReaderHandler<> ignoring;
        if (rapidjson::Reader().Parse(stream, ignoring).IsError()) {
            qFatal("RapidJSON cannot read the design");
        }
    });
    const double ours = milliseconds(5, [&] { readDesign(json, path); });
    report.add("A bare RapidJSON pass, ms", bare);
    report.add("Reading, ms", ours);
    report.add("Reading, times the bare pass", ours / bare, targetRatio);
}

} // namespace espalier::bench
