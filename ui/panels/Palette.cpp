#include "panels/Palette.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "canvas/DropPreview.h"
#include "widgets/Widgets.h"

#include <QDrag>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTimer>

namespace espalier {
namespace {

enum Role : std::uint16_t { PartId = Qt::UserRole, Subtitle };

/// Draws a part as a card, and a section as its title with a way to see more.
class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {100, index.data(PartId).isValid() ? 2 * option.fontMetrics.height() + 14
                                                  : option.fontMetrics.height() + 13};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = m_document.theme();
        const bool lit = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.87);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (!index.data(PartId).isValid()) {
            const QRect line = option.rect.adjusted(2, 7, -2, 0);
            small.setUnderline(lit);
            painter->setFont(small);
            painter->setPen(theme.accent);
            painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, index.data(Subtitle).toString());
            small.setUnderline(false);
            small.setWeight(QFont::DemiBold);
            painter->setFont(small);
            painter->setPen(theme.muted);
            painter->drawText(line, Qt::AlignVCenter, index.data().toString().toUpper());
        } else {
            painter->setPen(lit ? theme.accent : theme.line);
            painter->setBrush(theme.canvas);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 2.5, -0.5, -2.5), 6, 6);
            index.data(Qt::DecorationRole)
                .value<QIcon>()
                .paint(painter, QRect(option.rect.left() + 7, option.rect.center().y() - 15, 32, 32));
            const QRect text = option.rect.adjusted(46, 6, -4, -6);
            painter->setPen(theme.text);
            painter->drawText(
                text, Qt::AlignTop,
                option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, text.width()));
            painter->setFont(small);
            painter->setPen(theme.muted);
            painter->drawText(text, Qt::AlignBottom,
                              QFontMetrics(small).elidedText(index.data(Subtitle).toString(), Qt::ElideRight,
                                                             text.width()));
        }
        painter->restore();
    }

private:
    const Document& m_document;
};

class PartList : public QListWidget {
public:
    explicit PartList(const QSpinBox& count) : m_count(count) {}

protected:
    void startDrag(Qt::DropActions /*supported*/) override {
        auto* payload = new QMimeData;
        payload->setData(partMimeType, currentItem()->data(PartId).toString().toUtf8() + ' ' +
                                           QByteArray::number(m_count.value()));
        auto* drag = new QDrag(this);
        drag->setMimeData(payload);
        drag->setPixmap(currentItem()->icon().pixmap(32));
        drag->setHotSpot({-6, -6});
        drag->exec(Qt::CopyAction);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            if (currentIndex().data(PartId).isValid()) {
                emit doubleClicked(currentIndex());
            } else {
                emit clicked(currentIndex());
            }
        } else {
            QListWidget::keyPressEvent(event);
        }
    }

private:
    const QSpinBox& m_count;
};

QString iconOf(PartKind kind) {
    if (kind == PartKind::Appliance) {
        return "host";
    }
    const bool isSwitch = kind == PartKind::Leaf || kind == PartKind::Spine || kind == PartKind::Core;
    return isSwitch ? "switch" : partKindNames(kind);
}

} // namespace

Palette::Palette(Document& document)
    : m_document(document), m_filter(new QLineEdit), m_count(new QSpinBox), m_genericPorts(new QSpinBox),
      m_list(new PartList(*m_count)) {
    m_filter->setObjectName("paletteFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the palette"));
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("parts");
    m_list->setAccessibleName(tr("Parts", "of the palette"));
    m_list->setItemDelegate(new CardDelegate(document, m_list));
    m_list->setDragEnabled(true);
    m_list->setMouseTracking(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_count->setObjectName("partCount");
    m_count->setRange(1, 1024);
    m_genericPorts->setObjectName("genericPorts");
    m_genericPorts->setRange(2, limits::cages);
    m_genericPorts->setValue(16);
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(10, 2, 10, 8);
    layout->setVerticalSpacing(4);
    layout->addRow(m_filter);
    layout->addRow(m_list);
    layout->addRow(tr("Add at once"), m_count);
    layout->addRow(tr("Generic ports"), m_genericPorts);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(m_filter, &QLineEdit::textChanged, this, &Palette::refill);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { activate(m_list->model()->index(1, 0)); });
    connect(m_genericPorts, &QSpinBox::valueChanged, this, &Palette::refill);
    connect(&document.workspace(), &Workspace::catalogChanged, this, &Palette::refill);
    connect(&document.workspace(), &Workspace::themeChanged, this, &Palette::refill);
    connect(&document, &Document::replaced, this, [this] {
        m_inUse.clear();
        refill();
    });
    // An edit never removes a card, so that the card just dragged is still there for the next drag.
    connect(&document, &Document::designChanged, this, [this] {
        const qsizetype known = m_inUse.size();
        for (const auto& [id, hardware] : m_document.design().hardware()) {
            m_inUse.insert(id);
        }
        if (m_inUse.size() > known) {
            QTimer::singleShot(0, this, &Palette::refill);
        }
    });
    connect(m_list, &QListWidget::doubleClicked, this, &Palette::activate);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.isValid() && !index.data(PartId).isValid()) {
            const int row = index.row();
            if (!m_expanded.remove(index.data().toString())) {
                m_expanded.insert(index.data().toString());
            }
            refill();
            m_list->setCurrentRow(row);
        }
    });
    refill();
}

void Palette::limitTo(const QStringList& models) {
    if (m_allowed == models) {
        return;
    }
    m_allowed = models;
    for (int ports = m_genericPorts->minimum(); ports <= m_genericPorts->maximum(); ++ports) {
        if (models.contains(Catalog::genericSwitchId(ports))) {
            m_genericPorts->setValue(ports);
        }
    }
    refill();
}

void Palette::refill() {
    const QVariant current = m_list->currentIndex().data(PartId);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    const std::vector<Part> parts =
        partsOf(m_document.design().withOwnModels(m_document.workspace().catalog()), m_genericPorts->value());
    const auto ofKinds = [&](PartKind first, PartKind last) {
        std::vector<Part> found;
        std::ranges::copy_if(parts, std::back_inserter(found), [&](const Part& part) {
            const bool isAllowed =
                m_allowed.isEmpty() || (m_allowed.contains(part.hardware->id) &&
                                        (!part.leafModel || m_allowed.contains(part.leafModel->id)));
            return isAllowed && part.kind >= first && part.kind <= last;
        });
        return found;
    };
    addSection(tr("Scalable units"), ofKinds(PartKind::Unit, PartKind::Unit), 3);
    addSection(tr("Racks and hosts"), ofKinds(PartKind::Rack, PartKind::Host), 1);
    addSection(tr("Leaf switches"), ofKinds(PartKind::Leaf, PartKind::Leaf), 1);
    addSection(tr("Spine switches"), ofKinds(PartKind::Spine, PartKind::Spine), 1);
    addSection(tr("Core switches"), ofKinds(PartKind::Core, PartKind::Core), 1);
    addSection(tr("Storage and management"), ofKinds(PartKind::Appliance, PartKind::Appliance), 1);
    for (int row = 0; current.isValid() && row < m_list->count(); ++row) {
        if (m_list->item(row)->data(PartId) == current) {
            m_list->setCurrentRow(row);
        }
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(m_filter->hasFocus() ? 0 : scrolled);
}

/// A collapsed section shows its first `leadingShown` parts, the generic parts, the user's parts and the
/// parts that the design uses.
void Palette::addSection(const QString& title, const std::vector<Part>& parts, int leadingShown) {
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    std::vector<const Part*> shown;
    for (const Part& part : parts) {
        const QString text =
            nameOf(part).str() + ' ' + part.subtitle.str() + ' ' + part.id + ' ' + part.hardware->maker;
        const bool isLeading = &part - parts.data() < leadingShown;
        const bool isGeneric = part.hardware->banks.front().modes.empty() && part.hardware->gpus == 0 &&
                               part.kind != PartKind::Appliance;
        const bool isInUse = m_inUse.contains(part.hardware->id) && part.settings.values().isEmpty();
        const bool isAlwaysShown =
            isLeading || isGeneric || isInUse || !Catalog::builtIn().find(part.hardware->id);
        const bool matches = std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        if (words.isEmpty() ? isAlwaysShown || m_expanded.contains(title) : matches) {
            shown.push_back(&part);
        }
    }
    if (shown.empty()) {
        return;
    }
    auto* heading = new QListWidgetItem(title, m_list);
    heading->setFlags(Qt::ItemIsEnabled);
    if (words.isEmpty()) {
        heading->setData(Subtitle, m_expanded.contains(title) ? tr("fewer") : tr("all %1").arg(parts.size()));
    }
    const QIcon icon =
        widgets::icon(iconOf(shown.front()->kind),
                      m_document.theme().dark ? m_document.theme().muted : m_document.theme().device);
    for (const Part* part : shown) {
        auto* item = new QListWidgetItem(
            part->kind == PartKind::Host ? widgets::icon("host", m_document.theme().muted) : icon,
            part->title.str(), m_list);
        item->setData(PartId, part->id);
        item->setData(Subtitle, part->subtitle.str());
        item->setData(Qt::AccessibleTextRole, nameOf(*part).str());
        item->setToolTip(widgets::toolTip(
            Text::join({nameOf(*part), Text::join(factsOf(*part->hardware), "\n")}, "\n").str()));
    }
}

void Palette::activate(const QModelIndex& index) {
    if (index.data(PartId).isValid()) {
        m_document.drop(index.data(PartId).toString(), m_document.selection().soleUnit(m_document.design()),
                        m_count->value());
    }
}

} // namespace espalier
