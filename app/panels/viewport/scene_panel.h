#pragma once

#include "model/play_session.h"
#include "panels/viewport/draw_tool.h"
#include "panels/viewport/inset_dragger.h"
#include "panels/viewport/navigator.h"
#include "panels/viewport/select_tool.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace sightline {

class Document;
class Legend;
class ViewportWindow;

/// The viewport: the editor's view with the game camera as an inset, or the game itself while playing.
class ScenePanel final : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document);
    ~ScenePanel() override;

    [[nodiscard]] QWindow& window3d() const;
    [[nodiscard]] const QList<QAction*>& playActions() const { return playActions_; }
    [[nodiscard]] const QList<QAction*>& viewActions() const { return viewActions_; }
    [[nodiscard]] EditorCamera& camera() { return navigator_.camera(); }
    /// Returns null while the user is not playing.
    [[nodiscard]] const PlaySession* session() const;
    /// Returns the last mouse position together with the current view.
    [[nodiscard]] Pointer pointer() const;
    [[nodiscard]] std::vector<Handle> handles() const { return selectTool_.handles(pointer()); }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void framePrepared();

private:
    void makePlayActions();
    [[nodiscard]] QList<QAction*> makeViewActions();
    [[nodiscard]] QAction* makeProjectionMenu();
    void followDocument();

    void showPlayState();
    /// Returns whether the view is in perspective, and otherwise says that it must be.
    [[nodiscard]] bool checkPerspective();
    void useThisView();
    void showNote(const QString& text);
    /// Returns the floor under the cursor, or under the middle of the view if the cursor is outside it.
    [[nodiscard]] std::optional<Vec3> floorUnderCursor();
    [[nodiscard]] ViewTool& tool();
    [[nodiscard]] bool isPlaying() const { return session() != nullptr; }
    [[nodiscard]] bool isEditing() const;
    /// Moves the editor's own camera and refreshes the legend. It changes nothing in the document.
    void prepareFrame();
    void followViewFocus();
    void followFullScreen();
    [[nodiscard]] Picture picture(float aspect);
    void savePicture();
    [[nodiscard]] QString status();

    [[nodiscard]] static Vec2 toVec2(QPointF point);
    void mouseChanged(const QMouseEvent& event);
    void mousePressed(const QMouseEvent& event);
    /// Returns whether the event belongs to the insets.
    bool moveInsets(const QMouseEvent& event, const Vec2& moved);
    bool keyChanged(QKeyEvent& event);
    void escape();

    Document* document_;
    ViewportWindow* viewport_;
    QWidget* container_;
    Legend* legend_;
    QList<QAction*> playActions_;
    QList<QAction*> viewActions_;
    QWidget* bar_ = nullptr;

    Navigator navigator_;
    InsetDragger insets_;
    SelectTool selectTool_;
    DrawTool drawTool_;
    Tool knownTool_;
    ViewTool* pressedTool_ = nullptr; ///< The tool that received the press also receives the rest of the click.
    HeldKeys flyKeys_;
    Vec2 cursor_ = Vec2::Constant(-100.0f);
    bool controlHeld_ = false;
    bool isMouseLooking_ = false;

    QString note_;
    QTimer noteTimer_;
    bool fillsScreen_ = false;
    QDeadlineTimer reclaimsFocusUntil_;
    std::pair<decltype(LevelSource::scale), decltype(LevelSource::up)> levelUnits_;
    QElapsedTimer sinceFrame_;
};

} // namespace sightline
