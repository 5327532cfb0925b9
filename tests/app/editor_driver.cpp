#include "app/editor_driver.h"

#include "model/qt_text.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>
#include <fmt/format.h>

namespace sightline {

EditorDriver::EditorDriver(const Path& file) {
    QSettings().clear();
    window_ = std::make_unique<MainWindow>((file.empty() ? openSample() : openWithProgress(nullptr, file)).value());
    window_->resize(1280, 720);
    window_->show();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowExposed(viewport()));
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QTRY_COMPARE(QGuiApplication::focusWindow(), viewport()); // Its arrival would take the focus from a field.
}

QWidget* EditorDriver::reveal(const QString& name) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    auto* widget = window_->findChild<QWidget*>(name);
    if (widget == nullptr) {
        qFatal("There is no widget called %s.", qPrintable(name));
    }
    for (QWidget* part = widget; part->parentWidget() != nullptr; part = part->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget())) {
            tabs->setCurrentWidget(part);
        } else if (qobject_cast<QDockWidget*>(part) != nullptr) {
            part->raise();
        }
    }
    QCoreApplication::processEvents();
    return widget;
}

QLineEdit* EditorDriver::field(const QString& key, int axis) {
    return reveal(key)->findChildren<QLineEdit*>().at(axis);
}

void EditorDriver::press(const QKeySequence& keys) {
    QTest::keySequence(viewport(), keys);
    QCoreApplication::processEvents();
}

void EditorDriver::trigger(const QString& action) {
    window_->findChild<QAction*>(action)->trigger();
    QTRY_VERIFY(!document().isLoading());
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

void EditorDriver::type(const QString& key, const QString& text, int axis) {
    QLineEdit* box = field(key, axis);
    QTest::mouseClick(box, Qt::LeftButton);
    box->selectAll();
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
    QTRY_VERIFY(!document().isLoading());
}

void EditorDriver::choose(const QString& name, const QString& choice) {
    QWidget* widget = reveal(name);
    auto* box = widget->inherits("QComboBox") ? qobject_cast<QComboBox*>(widget) : widget->findChild<QComboBox*>();
    QVERIFY2(box->findText(choice) >= 0, qPrintable(choice));
    box->setCurrentIndex(box->findText(choice));
    emit box->activated(box->currentIndex());
    QTRY_VERIFY(!document().isLoading());
}

QPoint EditorDriver::onScreen(const Vec3& point) {
    const Vec2 pixel = scene().pointer().toScreen(point).value();
    return {qRound(pixel.x()), qRound(pixel.y())};
}

void EditorDriver::click(const Vec3& point) { QTest::mouseClick(viewport(), Qt::LeftButton, {}, onScreen(point)); }

void EditorDriver::drag(const Vec3& from, const Vec3& to) {
    QTest::mousePress(viewport(), Qt::LeftButton, {}, onScreen(from));
    QTest::mouseMove(viewport(), onScreen(mix(from, to, 0.5f)));
    QTest::mouseMove(viewport(), onScreen(to));
    QTest::mouseRelease(viewport(), Qt::LeftButton, {}, onScreen(to));
}

void EditorDriver::dragHandle(const std::string& name, const Vec3& by) {
    const std::vector<Handle> handles = scene().handles();
    const auto handle =
        std::find_if(handles.begin(), handles.end(), [&](const Handle& each) { return each.name == name; });
    QVERIFY2(handle != handles.end(), name.c_str());
    drag(handle->path.back(), handle->path.back() + by);
}

void EditorDriver::drop(const Path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qPath(file))});
    QDropEvent event({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport(), &event);
    QTest::qWait(10);
}

void EditorDriver::willChoose(const Path& file) {
    auto* timer = new QTimer(window_.get());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, file] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            dialog->findChild<QListView*>("listView")->clearSelection(); // Typing a name would clear the selection too.
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(qPath(file));
            QMetaObject::invokeMethod(dialog, "accept");
        }
    });
    timer->start(20);
}

void EditorDriver::willAnswer(const std::function<void(QDialog&)>& answer) {
    auto* timer = new QTimer(window_.get());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && !dialog->inherits("QFileDialog") && !dialog->inherits("QProgressDialog")) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(20);
}

QString EditorDriver::message() {
    const auto* label = window_->findChild<QLabel*>("message");
    return label->isVisible() ? label->text() : QString();
}

QImage EditorDriver::screenshot() { return viewport()->screen()->grabWindow(viewport()->winId()).toImage(); }

std::string largeFloorObj() {
    constexpr int side = 250;
    std::string obj = "o Floor\n";
    for (int cell = 0; cell < side * side; ++cell) {
        obj += fmt::format("v {0} 0 {1}\nv {0} 0 {3}\nv {2} 0 {3}\nv {2} 0 {1}\nf -4 -3 -2 -1\n", cell % side,
                           cell / side, cell % side + 1, cell / side + 1);
    }
    return obj + "o Wall\nv 0 0 9\nv 9 0 9\nv 0 9 9\nf -3 -2 -1\n";
}

} // namespace sightline
