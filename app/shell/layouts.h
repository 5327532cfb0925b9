#pragma once

#include "shell/default_layouts.h"

#include <QAction>

#include <array>

namespace sightline {

class Document;

/// Switches the window between the jobs' layouts, the maximised viewport and full screen, and remembers each layout.
class Layouts final : public QObject {
    Q_OBJECT

public:
    /// The window must have its docks already. `messages` is what the central widget holds besides the viewport.
    Layouts(QMainWindow& window, Document& document, QWidget& viewport, QWidget& messages);

    [[nodiscard]] const QList<QAction*>& layoutActions() const { return layoutActions_; }
    [[nodiscard]] const QList<QAction*>& otherLayoutActions() const { return otherLayoutActions_; }
    [[nodiscard]] QAction* maximiseAction() const { return maximise_; }
    [[nodiscard]] QAction* fullScreenAction() const { return fullScreen_; }

    void choose(LayoutKind kind);
    /// Chooses a layout that the next start does not return to.
    void chooseForNow(LayoutKind kind);
    /// Returns whether the viewport is maximised or fills the screen.
    [[nodiscard]] bool hidesPanels() const { return hidesPanels_; }
    void showPanels();
    /// Stores the layouts and the window's geometry for the next start.
    void save();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    [[nodiscard]] QByteArray& stateOf(LayoutKind kind) { return states_[static_cast<std::size_t>(kind)]; }
    void restoreDocks();
    /// Makes the window match the current layout, the maximise action and the workspace.
    void follow();

    QMainWindow* window_;
    Document* document_;
    QWidget* viewport_;
    QWidget* messages_;
    QList<QAction*> layoutActions_;
    QList<QAction*> otherLayoutActions_;
    QAction* maximise_ = nullptr;
    QAction* fullScreen_ = nullptr;
    std::array<QByteArray, 4> states_; ///< A layout's state is empty until it has been used.
    QByteArray windowedGeometry_;
    LayoutKind current_ = LayoutKind::Tune;
    LayoutKind atNextStart_ = LayoutKind::Tune;
    LayoutKind lastWithViewport_ = LayoutKind::Tune;
    bool hidesPanels_ = false;
    bool fillsScreen_ = false;
};

} // namespace sightline
