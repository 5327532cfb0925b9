#pragma once

#include "view/editor_camera.h"
#include "view/play_session.h"

#include <QElapsedTimer>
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
    [[nodiscard]] const EditorCamera& camera() const { return camera_; }

    /// Null while not playing.
    [[nodiscard]] const PlaySession* session() const { return session_.get(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void resetView();
    void play(std::optional<Vec3> start);
    void stop();
    void showPlayState();

    [[nodiscard]] Picture nextPicture();
    [[nodiscard]] Picture editorPicture() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] Ray rayAt(QPointF position) const;

    void mousePressed(const QMouseEvent& event);
    void mouseMoved(const QMouseEvent& event);
    void mouseReleased(const QMouseEvent& event);
    void wheelTurned(const QWheelEvent& event);
    bool keyChanged(QKeyEvent& event);

    Document* document_;
    ViewportWindow* viewport_;
    QWidget* container_;
    Legend* legend_;
    QList<QAction*> playActions_;
    QList<QAction*> viewActions_;
    QAction* showInset_ = nullptr;

    EditorCamera camera_;
    std::unique_ptr<PlaySession> session_;
    std::deque<FiredShot> lastShots_; ///< They stay after Stop, to be looked at from all sides.
    HeldKeys keys_;
    QPointF pointer_;
    bool looking_ = false;
    float flySpeed_ = 10.0f;
    QElapsedTimer clock_;
};

} // namespace sightline
