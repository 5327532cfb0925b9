#pragma once

class QWidget;

namespace sightline {

class Document;
class TableGrid;
class TableModel;

/// The graph, beside the selected rows' interpolation, extrapolation, direction and neutral value.
[[nodiscard]] QWidget* makeRowPage(Document& document, const TableModel& model, TableGrid& grid);

} // namespace sightline
