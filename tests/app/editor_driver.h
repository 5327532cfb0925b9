#pragma once

#include "editor/main_window.h"
#include "support/suite.h"
#include "view/scene_panel.h"

#include <QDialog>
#include <QLineEdit>
#include <QWindow>

namespace sightline {

/// A real editor window, worked by mouse and keyboard events.
class EditorDriver {
public:
    /// On the sample, or on a file.
    explicit EditorDriver(const Path& file = {});

    [[nodiscard]] MainWindow& window() { return *window_; }
    [[nodiscard]] Document& document() { return window_->document(); }
    [[nodiscard]] const Project& project() { return document().project(); }
    [[nodiscard]] ScenePanel& scene() { return *window_->findChild<ScenePanel*>(); }
    [[nodiscard]] QWindow* viewport() { return &scene().window3d(); }

    /// Brings the named widget's tab or dock to the front.
    [[nodiscard]] QWidget* reveal(const QString& name);
    [[nodiscard]] QLineEdit* field(const QString& key, int axis = 0);

    void press(const QKeySequence& keys);
    void trigger(const QString& action);
    void type(const QString& key, const QString& text, int axis = 0);
    void choose(const QString& name, const QString& choice);
    void drop(const Path& file);

    /// These take points in the world.
    [[nodiscard]] QPoint onScreen(const Vec3& point);
    void click(const Vec3& point);
    void drag(const Vec3& from, const Vec3& to);
    void dragHandle(const std::string& name, const Vec3& by);

    /// Works the next dialog that is no file dialog.
    void willAnswer(const std::function<void(QDialog&)>& answer);
    /// Answers the next file dialog.
    void willChoose(const Path& file);

    /// What the message bar shows.
    [[nodiscard]] QString message();

    /// The viewport as it is on the screen.
    [[nodiscard]] QImage screenshot();

private:
    std::unique_ptr<MainWindow> window_;
};

} // namespace sightline
