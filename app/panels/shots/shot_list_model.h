#pragma once

#include "simulation/replay/run.h"

#include <QAbstractTableModel>

namespace sightline {

class Document;

/// Lists the project's pinned shots, each with whether its result still matches, followed by the current take's shots.
class ShotListModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Only a capture fills this column. The others then show the game's shot.
    static constexpr int editorColumn = 3;

    ShotListModel(const Document& document, QObject* parent);

    void refresh();
    /// Each of these returns null for a row of the other kind.
    [[nodiscard]] const PinnedShot* pinnedAt(int row) const;
    [[nodiscard]] const ShotRecord* firedAt(int row) const;
    [[nodiscard]] int pinnedRows() const { return static_cast<int>(pinned_.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return editorColumn + 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Pinned {
        PinnedShot now;
        QStringList changes;
    };

    [[nodiscard]] QVariant capturedData(const ShotRecord& here, const Capture::GameShot& game, int column,
                                        int role) const;

    const Document* document_;
    std::vector<Pinned> pinned_;
    std::optional<Run> run_;
};

} // namespace sightline
