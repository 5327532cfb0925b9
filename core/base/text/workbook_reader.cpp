#include "base/text/encoding.h"
#include "base/text/workbook.h"
#include "base/text/workbook_package.h"

#include <cmath>
#include <deque>
#include <fmt/format.h>
#include <map>
#include <orcus/orcus_ods.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <orcus/spreadsheet/import_interface.hpp>

namespace sightline {
namespace {

namespace sheets = orcus::spreadsheet;

constexpr std::size_t maxUnpackedBytes = std::size_t{64} << 20U;
constexpr std::size_t maxWorkbookCells = 2'000'000;

/// Orcus has no way to stop but an exception.
struct WorkbookTooLarge : std::exception {};

/// What is left of the memory that a workbook may take. A cell counts for its text and its overhead.
struct WorkbookBudget {
    std::size_t left = maxWorkbookCells;

    void spend(std::size_t cells) {
        if (cells > left) {
            throw WorkbookTooLarge();
        }
        left -= cells;
    }
};

class StringCollector final : public sheets::iface::import_shared_strings {
public:
    [[nodiscard]] std::string_view at(std::size_t index) const { return strings_.at(index); }

    std::size_t append(std::string_view text) override {
        strings_.emplace_back(text);
        return strings_.size() - 1;
    }
    std::size_t add(std::string_view text) override { return append(text); }
    void append_segment(std::string_view text) override { segments_ += text; }
    std::size_t commit_segments() override { return append(std::exchange(segments_, {})); }
    void set_segment_font(std::size_t /*font*/) override {}
    void set_segment_bold(bool /*on*/) override {}
    void set_segment_italic(bool /*on*/) override {}
    void set_segment_font_name(std::string_view /*name*/) override {}
    void set_segment_font_size(double /*size*/) override {}
    void set_segment_font_color(sheets::color_elem_t /*alpha*/, sheets::color_elem_t /*red*/,
                                sheets::color_elem_t /*green*/, sheets::color_elem_t /*blue*/) override {}

private:
    std::vector<std::string> strings_;
    std::string segments_;
};

class CellCollector final : public sheets::iface::import_sheet, sheets::iface::import_formula {
public:
    using Row = sheets::row_t;
    using Column = sheets::col_t;

    CellCollector(std::string_view name, const StringCollector& strings, WorkbookBudget& budget)
        : name_(name), strings_(&strings), budget_(&budget) {}

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Blank columns on the left are dropped, and every row is made as wide as the widest.
    [[nodiscard]] Sheet takeSheet(const std::string& file) {
        Sheet sheet{.file = file + ", sheet " + inQuotes(name_), .rows = {}, .blankColumns = firstColumn_};
        budget_->spend(rows_.size() * width_ / 2);
        for (auto& [row, cells] : rows_) {
            cells.resize(width_);
            cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(firstColumn_));
            if (!cells.front().starts_with("# ")) {
                sheet.rows.push_back({static_cast<std::size_t>(row) + 1, std::move(cells)});
            }
        }
        return sheet;
    }

    void set_auto(Row row, Column column, std::string_view text) override {
        text = trimmed(text);
        if (text.empty() || row < 0 || column < 0) {
            return;
        }
        const auto index = static_cast<std::size_t>(column);
        std::vector<std::string>& cells = rows_[row];
        budget_->spend(std::max(index + 1, cells.size()) - cells.size() + text.size() / 32);
        cells.resize(std::max(index + 1, cells.size()));
        cells[index] = text;
        firstColumn_ = std::min(firstColumn_, index);
        width_ = std::max(width_, index + 1);
    }
    void set_string(Row row, Column column, sheets::string_id_t index) override {
        set_auto(row, column, strings_->at(index));
    }
    void set_value(Row row, Column column, double value) override {
        set_auto(row, column, fmt::format("{:.15g}", value));
    }
    void set_bool(Row row, Column column, bool value) override { set_auto(row, column, value ? "1" : "0"); }
    void set_date_time(Row row, Column column, int year, int month, int day, int /*hour*/, int /*minute*/,
                       double /*second*/) override {
        set_auto(row, column, fmt::format("{}-{:02}-{:02}", year, month, day));
    }
    void fill_down_cells(Row row, Column column, Row count) override {
        const auto found = rows_.find(row);
        const std::string text = found != rows_.end() && column >= 0 && column < std::ssize(found->second)
                                     ? found->second[static_cast<std::size_t>(column)]
                                     : "";
        for (Row below = 1; below <= count && !text.empty(); ++below) {
            set_auto(row + below, column, text);
        }
    }
    void set_format(Row /*row*/, Column /*column*/, std::size_t /*format*/) override {}
    void set_format(Row /*top*/, Column /*left*/, Row /*bottom*/, Column /*right*/, std::size_t /*format*/) override {}
    // NOLINTBEGIN(readability-identifier-naming): Orcus 0.18 adds these two to the interface.
    void set_column_format(Column /*column*/, Column /*span*/, std::size_t /*format*/) {}
    void set_row_format(Row /*row*/, std::size_t /*format*/) {}
    // NOLINTEND(readability-identifier-naming)
    [[nodiscard]] sheets::range_size_t get_sheet_size() const override { return {1'048'576, 16'384}; }
    import_formula* get_formula() override { return this; }

private:
    void set_position(Row row, Column column) override { formulaAt_ = {row, column}; }
    void set_formula(sheets::formula_grammar_t /*grammar*/, std::string_view /*formula*/) override {}
    void set_shared_formula_index(std::size_t /*index*/) override {}
    void set_result_string(std::string_view text) override { result_ = text; }
    void set_result_value(double value) override {
        result_ = std::isnan(value) ? std::nullopt : std::optional(fmt::format("{:.15g}", value));
    }
    void set_result_bool(bool value) override { result_ = value ? "1" : "0"; }
    void set_result_empty() override {}
    void commit() override {
        set_auto(formulaAt_.first, formulaAt_.second,
                 std::exchange(result_, {}).value_or("a formula with no saved result"));
    }

    std::string name_;
    const StringCollector* strings_;
    WorkbookBudget* budget_;
    std::map<Row, std::vector<std::string>> rows_;
    std::size_t firstColumn_ = SIZE_MAX;
    std::size_t width_ = 0;
    std::pair<Row, Column> formulaAt_;
    std::optional<std::string> result_;
};

/// Orcus leaves it to its user to read a cell's address, such as AB12. Ranges belong to features that are not read.
class AddressResolver final : public sheets::iface::import_reference_resolver {
    sheets::src_address_t resolve_address(std::string_view address) override {
        sheets::src_address_t place{0, 0, 0};
        for (const char letter : address.substr(0, 12)) {
            if (letter >= 'A' && letter <= 'Z' && place.column < 20'000) {
                place.column = 26 * place.column + (letter - 'A' + 1);
            } else if (letter >= '0' && letter <= '9' && place.row < 2'000'000) {
                place.row = 10 * place.row + (letter - '0');
            }
        }
        return {0, place.row - 1, place.column - 1};
    }
    sheets::src_range_t resolve_range(std::string_view /*range*/) override { return {}; }
};

class WorkbookCollector final : public sheets::iface::import_factory {
public:
    [[nodiscard]] std::vector<NamedSheet> takeSheets(const std::string& file) {
        std::vector<NamedSheet> taken;
        for (CellCollector& each : sheets_) {
            if (Sheet sheet = each.takeSheet(file); !sheet.rows.empty()) {
                taken.push_back({each.name(), std::move(sheet)});
            }
        }
        return taken;
    }

    sheets::iface::import_shared_strings* get_shared_strings() override { return &strings_; }
    sheets::iface::import_reference_resolver*
    get_reference_resolver(sheets::formula_ref_context_t /*context*/) override {
        return &addresses_;
    }
    sheets::iface::import_sheet* append_sheet(sheets::sheet_t /*index*/, std::string_view name) override {
        budget_.spend(1000);
        return &sheets_.emplace_back(name, strings_, budget_);
    }
    sheets::iface::import_sheet* get_sheet(std::string_view name) override {
        const auto found = std::ranges::find(sheets_, name, &CellCollector::name);
        return found != sheets_.end() ? &*found : nullptr;
    }
    sheets::iface::import_sheet* get_sheet(sheets::sheet_t index) override {
        return index >= 0 && index < std::ssize(sheets_) ? &sheets_[static_cast<std::size_t>(index)] : nullptr;
    }
    void finalize() override {}

private:
    WorkbookBudget budget_;
    StringCollector strings_;
    AddressResolver addresses_;
    std::deque<CellCollector> sheets_;
};

} // namespace

Result<std::vector<NamedSheet>> readWorkbook(const Path& file) {
    const auto bytes = readFile(file, maxUnpackedBytes);
    if (!bytes) {
        return fail(bytes.error());
    }
    const std::string name = toUtf8(file);
    if (!bytes->starts_with("PK")) {
        return fail(
            name, "",
            "this is not an .xlsx or .ods workbook, or it has a password. Save it again as one, without a password.");
    }
    try {
        if (unpackedSize(*bytes) > maxUnpackedBytes) {
            throw WorkbookTooLarge();
        }
        WorkbookCollector collector;
        if (extensionOf(file) == ".ods") {
            orcus::orcus_ods(&collector).read_stream(repackForOrcus(*bytes));
        } else {
            orcus::orcus_xlsx(&collector).read_stream(repackForOrcus(*bytes));
        }
        if (std::vector<NamedSheet> found = collector.takeSheets(name); !found.empty()) {
            return found;
        }
        return fail(name, "", "the workbook is empty or damaged: no sheet in it has any cells.");
    } catch (const WorkbookTooLarge&) {
        return fail(name, "",
                    "a workbook is limited to 2 million cells, and to 64 MiB unpacked. Copy the balance sheets to a "
                    "workbook of their own.");
    } catch (const std::exception& error) {
        return fail(name, "",
                    fmt::format("the workbook is damaged ({}). Open it in a spreadsheet and save it again.",
                                std::string_view(error.what()).substr(0, 100)));
    }
}

} // namespace sightline
