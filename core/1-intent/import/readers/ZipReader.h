#pragma once

#include <QBuffer>

namespace espalier {

/// Streams one entry at a time of an archive in memory. It uses minizip, as libxlsxwriter does: QuaZip
/// exports the same symbols with other signatures, and the two crash in one program.
class ZipReader : public QIODevice {
public:
    explicit ZipReader(const QByteArray& bytes);
    ~ZipReader() override;
    Q_DISABLE_COPY_MOVE(ZipReader)

    /// False if there is no such entry, or no archive.
    bool openEntry(const QString& name);
    /// The sum of the entries' declared sizes. No entry is unpacked past its declared size.
    [[nodiscard]] double unpackedBytes();

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override;

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QBuffer m_bytes;
    void* m_archive = nullptr;
};

} // namespace espalier
