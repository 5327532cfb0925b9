#pragma once

#include "base/result.h"
#include "project/tables/sheet_link.h"
#include "upgrades/upgrade_set.h"

#include <map>
#include <memory>

namespace sightline {

/// A row's values, one for each rank. A blank cell means no key, not 0. The list is copy-on-write, so that each undo
/// step of a large table holds only the rows that it changed.
class Cells {
public:
    using List = std::vector<std::optional<float>>;

    Cells(std::initializer_list<std::optional<float>> cells = {}) : Cells(List(cells)) {}
    explicit Cells(List cells) : list_(std::make_shared<List>(std::move(cells))) {}

    [[nodiscard]] const List& list() const { return *list_; }
    [[nodiscard]] const std::optional<float>& operator[](std::size_t column) const { return (*list_)[column]; }
    [[nodiscard]] List& edit() {
        if (list_.use_count() > 1) {
            list_ = std::make_shared<List>(*list_);
        }
        return *list_;
    }
    bool operator==(const Cells& other) const { return list_ == other.list_ || *list_ == *other.list_; }

private:
    std::shared_ptr<List> list_;
};

/// One key's overrides of its row's interpolation. A tangent that is not set is automatic.
struct KeyShape {
    std::optional<Interpolation> mode{};
    std::optional<float> arrive{};
    std::optional<float> leave{};

    bool operator==(const KeyShape&) const = default;
};

enum class Better : std::uint8_t { Higher, Lower };
enum class Neutral : std::uint8_t { Zero, One };

/// The settings of a row, which a CSV file cannot hold.
struct RowStyle {
    Interpolation interpolation = Interpolation::Linear;
    Extrapolation before = Extrapolation::Constant;
    Extrapolation after = Extrapolation::Constant;
    std::optional<Better> better{}; ///< This and `neutral` are guessed from the row when they are not set.
    std::optional<Neutral> neutral{};
    std::map<float, KeyShape> shapes{}; ///< The overrides of single keys, by rank.
    std::optional<bool> whole{};        ///< This and `max` are guessed from the row when they are not set.
    std::optional<float> min{};
    std::optional<float> max{};
    std::optional<float> step{};
    std::string label{}; ///< What a sheet's name column calls the row.
    std::string notes{};

    bool operator==(const RowStyle&) const = default;
};

/// One effect, such as `Upgrade.Sword.Bleed.Damage`.
struct CurveRow {
    std::string name;
    Cells cells; ///< At least one cell has a value.
    RowStyle style{};

    /// Returns which direction is an improvement, as it is set or as `guessBetter` has it. In doubt it is `Higher`.
    [[nodiscard]] Better better() const;
    /// Returns the value when the upgrade is not owned. The guess is 1 for a name such as Multiplier, otherwise 0.
    [[nodiscard]] float neutral() const;
    bool operator==(const CurveRow&) const = default;
};

/// One weapon's rows and upgrades. The editing functions keep it valid: ranks ascend, names are unique, and every row
/// has a key. Their errors have no file or place.
struct CurveTable {
    std::vector<float> ranks;
    std::vector<CurveRow> rows;
    std::vector<Upgrade> upgrades{};
    std::optional<SheetLink> link{};
    /// Its file has more than tags down the side and ranks along the top. This is neither saved nor compared.
    bool hasOwnLayout = false;
    std::string conflicts{}; ///< The merge conflicts that its file lists, as JSON. They are saved unchanged.

    /// Returns a row as a runtime curve, with every interpolation mode and tangent resolved.
    [[nodiscard]] Effect effectOf(std::size_t row) const;

    /// Evaluates the row's curve. Rank 0 is evaluated like any other, and does not give the neutral value.
    [[nodiscard]] float evaluate(std::size_t row, float rank) const;
    /// Finds a row by name, ignoring case.
    [[nodiscard]] std::optional<std::size_t> rowNamed(std::string_view name) const;
    /// Like `rowNamed`, but the error suggests the nearest name.
    [[nodiscard]] Result<std::size_t> findRow(std::string_view name) const;
    /// Returns whether the table has only names and values, with no upgrades or row settings.
    [[nodiscard]] bool isPlain() const;

    [[nodiscard]] Result<void> setCell(std::size_t row, std::size_t column, std::optional<float> value);
    /// Changes a column's rank, and moves the column so that the ranks stay sorted.
    [[nodiscard]] Result<void> setRank(std::size_t column, float rank);
    /// Inserts a row of zeros with an unused name.
    void insertRow(std::size_t at);
    /// Appends a rank above the last, filled with the values that the curves already have there.
    void addRank();
    /// Inserts a blank column if the rank is new. Returns the rank's column.
    std::size_t includeRank(float rank);
    [[nodiscard]] Result<void> removeRank(std::size_t column);
    /// Puts the columns in the order of their ranks.
    void sortRanks();

    bool operator==(const CurveTable& other) const {
        return ranks == other.ranks && rows == other.rows && upgrades == other.upgrades && link == other.link;
    }
};

/// A row that has its own set of ranks.
struct SparseRow {
    std::string name;
    std::map<float, float> values{};
    RowStyle style{};
};

/// Merges sparse rows into one table. The error has no file.
[[nodiscard]] Result<CurveTable> mergeSparseRows(const std::vector<SparseRow>& rows);

} // namespace sightline
