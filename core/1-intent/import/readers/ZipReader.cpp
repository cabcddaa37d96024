#include "import/readers/ZipReader.h"

#include <unzip.h>

namespace espalier {

ZipReader::ZipReader(const QByteArray& bytes) {
    m_bytes.setData(bytes);
    m_bytes.open(ReadOnly);
    zlib_filefunc64_def access{
        .zopen64_file = [](void* buffer, const void*, int) { return buffer; },
        .zread_file =
            [](void* buffer, void*, void* into, uLong size) {
                return static_cast<uLong>(
                    std::max<qint64>(0, static_cast<QBuffer*>(buffer)->read(static_cast<char*>(into),
                                                                            static_cast<qint64>(size))));
            },
        .ztell64_file = [](void* buffer,
                           void*) { return static_cast<ZPOS64_T>(static_cast<QBuffer*>(buffer)->pos()); },
        .zseek64_file = [](void* opaque, void*, ZPOS64_T offset, int origin) -> long {
            auto& buffer = *static_cast<QBuffer*>(opaque);
            qint64 from = buffer.size();
            if (origin == ZLIB_FILEFUNC_SEEK_SET) {
                from = 0;
            } else if (origin == ZLIB_FILEFUNC_SEEK_CUR) {
                from = buffer.pos();
            }
            if (offset > static_cast<ZPOS64_T>(buffer.size() - from)) {
                return -1;
            }
            return buffer.seek(from + static_cast<qint64>(offset)) ? 0 : -1;
        },
        .zclose_file = [](void*, void*) { return 0; },
        .zerror_file = [](void*, void*) { return 0; },
        .opaque = &m_bytes};
    m_archive = unzOpen2_64("", &access);
}

ZipReader::~ZipReader() {
    unzClose(m_archive);
}

bool ZipReader::openEntry(const QString& name) {
    constexpr int anyCase = 2;
    close();
    return unzLocateFile(m_archive, name.toUtf8().constData(), anyCase) == UNZ_OK &&
           unzOpenCurrentFile(m_archive) == UNZ_OK && open(ReadOnly);
}

double ZipReader::unpackedBytes() {
    double total = 0;
    for (int status = unzGoToFirstFile(m_archive); status == UNZ_OK; status = unzGoToNextFile(m_archive)) {
        unz_file_info64 entry{};
        unzGetCurrentFileInfo64(m_archive, &entry, nullptr, 0, nullptr, 0, nullptr, 0);
        total += static_cast<double>(entry.uncompressed_size);
    }
    return total;
}

qint64 ZipReader::readData(char* data, qint64 most) {
    return std::max(
        -1, unzReadCurrentFile(m_archive, data, static_cast<unsigned>(std::min<qint64>(most, 1 << 20))));
}

} // namespace espalier
