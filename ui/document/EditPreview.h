#pragma once

#include "guard/Guard.h"

namespace espalier {

/// An edit that has been worked out and awaits the user's yes. What is shown is what will be applied.
struct EditPreview {
    QString title;
    Design before;
    Outcome outcome;
    std::vector<Text> newFindings; ///< The titles of the errors and warnings that it would bring.
    int lockedLaidAgain = 0;       ///< Locked links that keep their ports, and need another cable or route.
};

EditPreview previewOf(const QString& title, const Design& before, const Outcome& outcome);

} // namespace espalier
