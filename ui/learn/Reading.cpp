#include "learn/Reading.h"

#include "base/Names.h"
#include "base/Text.h"
#include "lessons/Glossary.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QImage>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QSize>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>
#include <QUrl>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

#include <algorithm>

namespace espalier {
namespace {

/// Markdown gives a picture no size, a screenshot is wider than the window, and the browser's own scaling
/// breaks up small text. So pictures are scaled as they are loaded.
class ReadingBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const int width = std::min(800, window()->width() - 100);
        QImage picture = QImage::fromData(resource.toByteArray())
                             .scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

QTextBrowser* openBrowser(QWidget* parent, const QString& title, QWidget* above) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(QSize(1000, 720).boundedTo(dialog->screen()->availableSize()));
    auto* browser = new ReadingBrowser;
    browser->setObjectName("reading");
    browser->setAccessibleName(title);
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(above);
    layout->addWidget(browser);
    dialog->show();
    return browser;
}

/// Qt's Markdown gives headings no anchors, so a link to a section would land at the top of its page.
void scrollToHeading(QTextBrowser& browser, const QString& fragment) {
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == fragment) {
            browser.verticalScrollBar()->setValue(
                qRound(browser.document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

} // namespace

void showGlossary(QWidget* parent) {
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(Text::tr("Filter").str());
    QTextBrowser* browser = openBrowser(parent, Text::tr("Glossary").str(), filter);
    const auto fill = [browser](const QString& wanted) {
        std::vector<Term> terms = glossary();
        std::ranges::sort(terms, naturalLess, &Term::name);
        QString html;
        for (const Term& term : terms) {
            if (QString(term.name + term.meaning).contains(wanted.trimmed(), Qt::CaseInsensitive)) {
                html +=
                    "<p><b>" + term.name.toHtmlEscaped() + "</b><br>" + term.meaning.toHtmlEscaped() + "</p>";
            }
        }
        browser->setHtml(html);
    };
    QObject::connect(filter, &QLineEdit::textChanged, browser, fill);
    fill({});
}

void showManual(QWidget* parent, const QString& page) {
    if (auto* earlier = parent->findChild<QDialog*>("manual", Qt::FindDirectChildrenOnly)) {
        earlier->close();
    }
    auto* bar = new QToolBar;
    QTextBrowser* browser = openBrowser(parent, Text::tr("Manual").str(), bar);
    browser->window()->setObjectName("manual");
    bar->addAction(Text::tr("Back").str(), browser, &QTextBrowser::backward);
    bar->addAction(Text::tr("Contents").str(), browser,
                   [browser] { browser->setSource(QUrl("qrc:/manual/README.md#manual")); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser,
                     [browser](const QUrl& source) { scrollToHeading(*browser, source.fragment()); });
    browser->setSource(QUrl("qrc:/manual/docs/").resolved(QUrl(page)));
}

} // namespace espalier
