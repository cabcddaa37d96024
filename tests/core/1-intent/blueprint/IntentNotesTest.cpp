#include "blueprint/IntentNotes.h"

#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class IntentNotesTest : public QObject {
    Q_OBJECT

private slots:

    void leavesWithoutHostsAreNamed() {
        Design design = make("dgx-b200");
        QVERIFY(notesOnIntent(design).empty());
        std::vector<LinkId> links;
        for (const Link& link : design.links) {
            if (design.railOf(link) == Rail(3)) {
                links.push_back(link.id);
            }
        }
        VERIFY_CONTAINS(Text::join(notesOnIntent(removeLinks(design, links))).str(),
                        "No host is on su1-leaf3");
    }

    void aSettingWithNoEffectIsCalledSo() {
        const auto notes = [](const char* recipe) { return Text::join(notesOnIntent(make(recipe))).str(); };
        VERIFY_CONTAINS(notes("dgx-b200 su=4 spine_oversubscription=3"),
                        "no effect yet: spine_oversubscription");
        QCOMPARE(notes("dgx-b200 su=4 spine_oversubscription=3 pod_su=2"), "");
    }
};

QTEST_GUILESS_MAIN(IntentNotesTest)
#include "IntentNotesTest.moc"
