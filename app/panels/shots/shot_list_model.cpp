#include "panels/shots/shot_list_model.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "simulation/checks/expectations.h"
#include "simulation/explain/explain_shot.h"
#include "simulation/replay/captured_shots.h"
#include "widgets/pens.h"

#include <QColor>

namespace sightline {

ShotListModel::ShotListModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document) {}

void ShotListModel::refresh() {
    std::vector<Pinned> pinned;
    for (const PinnedShot& shot : document_->project().shots) {
        Pinned& row =
            pinned.emplace_back(Pinned{withCurrentResult(shot, document_->project(), document_->stage()), {}});
        for (const std::string& change : changesBetween(shot, row.now)) {
            row.changes << qText(change);
        }
    }
    const Run* run = document_->replay().run();
    const bool sameLength = pinned.size() == pinned_.size() &&
                            (run != nullptr ? run->player->shots.size() : 0) == (run_ ? run_->player->shots.size() : 0);
    if (!sameLength) {
        beginResetModel();
    }
    pinned_ = std::move(pinned);
    run_ = run != nullptr ? std::optional(*run) : std::nullopt;
    if (!sameLength) {
        endResetModel();
    } else if (rowCount({}) > 0) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

const PinnedShot* ShotListModel::pinnedAt(int row) const {
    return row >= 0 && row < pinnedRows() ? &pinned_[static_cast<std::size_t>(row)].now : nullptr;
}

const ShotRecord* ShotListModel::firedAt(int row) const {
    return row >= pinnedRows() && row < rowCount({})
               ? &run_->player->shots[static_cast<std::size_t>(row - pinnedRows())]
               : nullptr;
}

int ShotListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : pinnedRows() + (run_ ? static_cast<int>(run_->player->shots.size()) : 0);
}

QVariant ShotListModel::data(const QModelIndex& index, int role) const {
    const PinnedShot* pinned = pinnedAt(index.row());
    const ShotRecord* fired = firedAt(index.row());
    if (pinned == nullptr && fired == nullptr) {
        return {};
    }
    if (const Capture::GameShot* game = fired != nullptr ? run_->gameShotOf(*fired) : nullptr) {
        return capturedData(*fired, *game, index.column(), role);
    }
    if (index.column() == editorColumn) {
        return {};
    }
    const TraceKind result = pinned != nullptr ? pinned->result : fired->result;
    const QStringList changes =
        pinned != nullptr ? pinned_[static_cast<std::size_t>(index.row())].changes : QStringList();
    if (role == Qt::ForegroundRole && index.column() == 1) {
        const Colour colour = penOf(result).colour;
        return QColor(colour[0], colour[1], colour[2]);
    }
    if (role == Qt::ForegroundRole && !changes.isEmpty()) {
        return QColor(0xff8a7a);
    }
    if (role == Qt::ToolTipRole && pinned != nullptr) {
        return plainTooltip(qText(pinned->identity.name) + "\n" +
                            (changes.isEmpty() ? tr("It still has its pinned result.")
                                               : tr("It now %1.").arg(changes.join(tr(", and ")))));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == 0) {
        return pinned != nullptr ? (changes.isEmpty() ? "✓ " : "✗ ") + qText(pinned->identity.name)
                                 : QString("%1 s").arg(secondsAt(fired->tick), 0, 'f', 2);
    }
    if (index.column() == 1) {
        return qText(nameOf(result));
    }
    return qText(pinned != nullptr ? pinned->object
                 : fired->hit      ? nameOf(*fired->hit, run_->scenario->project, run_->scenario->stage)
                                   : "");
}

QVariant ShotListModel::capturedData(const ShotRecord& here, const Capture::GameShot& game, int column,
                                     int role) const {
    if (role == Qt::ForegroundRole && (column == 1 || here.differs)) {
        const Colour colour = column == 1 ? penOf(game.shot.result).colour : gameShotPen.colour;
        return QColor(colour[0], colour[1], colour[2]);
    }
    if (role == Qt::ToolTipRole && here.differs) {
        const auto& [project, stage] = *run_->scenario;
        const auto difference = compareShots(project, stage, game, run_->shotOf(here));
        return difference ? plainTooltip(qText(difference->text)) : QVariant();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{QString("%1%2 s").arg(here.differs ? "≠ " : "").arg(secondsAt(here.tick), 0, 'f', 2),
                       qText(nameOf(game.shot.result)), qText(game.shot.hit ? nameInGame(*game.shot.hit) : ""),
                       here.differs ? qText(nameOf(here.result)) : tr("the same")}
        .value(column);
}

QVariant ShotListModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole
               ? QStringList{tr("Shot"), tr("Result"), tr("Hit"), tr("In the editor")}.value(section)
               : QVariant();
}

} // namespace sightline
