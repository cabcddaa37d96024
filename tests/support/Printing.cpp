#include "support/Printing.h"

#include "formats/Formats.h"

namespace espalier::test {

QString printed(const QTemporaryDir& folder, const Design& design, const QString& format,
                const Settings& settings) {
    const QString path = folder.filePath("out.pdf");
    exportFile(path, design, formatNamed(format), settings);
    return path;
}

} // namespace espalier::test
