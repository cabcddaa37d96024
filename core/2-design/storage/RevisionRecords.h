#pragma once

#include "base/JsonFields.h"
#include "model/Design.h"

#include <QByteArrayList>

namespace espalier {

// The records of a design file that say what was issued.

QByteArray recordOf(const LinkEnd& end);
LinkEnd parseEnd(const JsonFields& fields, std::string_view key);

QByteArray recordOf(const IssuedLink& link);
IssuedLink readIssuedLink(const JsonValue& record);

/// For the array "revision_records": each revision's parts, stages and lines of work.
QByteArrayList revisionRecordsOf(const Design& design);

/// Reads that array into the design's revisions.
class RevisionRecordReader {
public:
    void read(const JsonValue& record, Design& design);

private:
    std::map<QString, std::shared_ptr<RevisionRecord>> m_records;
};

} // namespace espalier
