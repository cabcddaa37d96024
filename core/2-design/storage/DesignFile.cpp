#include "storage/DesignFile.h"

#include "base/Files.h"
#include "storage/Outputs.h"

#include <QBuffer>

namespace espalier {

QByteArray designBytes(const Design& design) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeDesign(design, buffer);
    return buffer.data();
}

void saveDesign(const Design& design, const QString& path) {
    stageDesign(design, path).commit();
}

Design openDesign(const QString& path) {
    return readDesign(readFile(path), path);
}

} // namespace espalier
