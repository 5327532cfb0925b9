#pragma once

class QAction;
class QMainWindow;

namespace sightline {

/// Returns the action that gives the whole window to the tables and the balance grid, and gives it back.
[[nodiscard]] QAction* makeBalanceLayoutAction(QMainWindow& window);

} // namespace sightline
