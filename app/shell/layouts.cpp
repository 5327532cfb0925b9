#include "shell/layouts.h"

#include "model/document.h"
#include "shell/show_field.h"
#include "widgets/actions.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace sightline {
namespace {

struct LayoutInfo {
    const char* name; ///< The name of its action.
    const char* settingsKey;
    const char* text;
    const char* help;
};

/// In the order of `LayoutKind`.
constexpr std::array<LayoutInfo, 4> layoutInfos{
    {{"authorLayout", "layouts/author", "&Author", "A large viewport, for placing volumes and props"},
     {"tuneLayout", "layout", "&Tune", "Every panel, with the timeline in front"},
     {"shotsLayout", "layouts/shots", "&Debug shots", "The shots and their traces, beside the gun's settings"},
     {"balanceLayout", "layouts/balance", "&Balance", "The tables and the balance grid, with no viewport"}}};

} // namespace

Layouts::Layouts(QMainWindow& window, Document& document, QWidget& viewport, QWidget& messages)
    : QObject(&window), window_(&window), document_(&document), viewport_(&viewport), messages_(&messages) {
    makeActions();
    const QSettings settings;
    for (std::size_t index = 0; index < layoutInfos.size(); ++index) {
        states_[index] = settings.value(layoutInfos[index].settingsKey).toByteArray();
        if (settings.value("layouts/current").toString() == layoutInfos[index].name) {
            current_ = atNextStart_ = static_cast<LayoutKind>(index);
        }
    }
    window.restoreGeometry(settings.value("geometry").toByteArray());
    follow();
    restoreDocks();

    window.installEventFilter(this);
    connect(&document.workspace(), &Workspace::changed, this, [this] {
        if (document_->workspace().state().fillsScreen != fillsScreen_) {
            follow();
        }
    });
    connect(&document.playback(), &Playback::startedOrStopped, this, [this] {
        if (document_->playback().session() != nullptr && viewport_->isHidden()) {
            choose(lastWithViewport_);
        }
    });
    // Even in full screen, the user must learn that a save has failed.
    connect(&document, &Document::reported, messages_, &QWidget::show);
}

void Layouts::makeActions() {
    auto* group = new QActionGroup(this);
    for (const LayoutInfo& info : layoutInfos) {
        const auto kind = static_cast<LayoutKind>(layoutActions_.size());
        const QKeySequence keys(QString("Ctrl+%1").arg(layoutActions_.size() + 1));
        QAction* action = makeAction(this, info.name, tr(info.text), keys, [this, kind] { choose(kind); });
        action->setToolTip(QString("%1 (%2)").arg(tr(info.help), keys.toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        layoutActions_ << group->addAction(action);
    }
    otherLayoutActions_ = {
        makeAction(this, "toggleBalance", tr("&Switch to Balance, or back"), QKeySequence("Ctrl+Shift+B"),
                   [this] { choose(current_ == LayoutKind::Balance ? lastWithViewport_ : LayoutKind::Balance); }),
        makeAction(this, "resetLayout", tr("&Reset this layout"), {}, [this] {
            showPanels();
            stateOf(current_).clear();
            restoreDocks();
        })};
    maximise_ =
        makeAction(this, "maximise", tr("&Maximise the viewport"), QKeySequence("Ctrl+Space"), [this] { follow(); });
    maximise_->setCheckable(true);
    fullScreen_ = makeAction(this, "fullScreen", tr("Full scree&n"), Qt::Key_F11, [this](bool on) {
        document_->workspace().change([&](WorkState& state) { state.fillsScreen = on; });
    });
    fullScreen_->setCheckable(true);
}

void Layouts::choose(LayoutKind kind) {
    atNextStart_ = kind;
    chooseForNow(kind);
}

void Layouts::chooseForNow(LayoutKind kind) {
    if (kind == LayoutKind::Balance) {
        document_->playback().stop();
    }
    if (!hidesPanels_) {
        stateOf(current_) = window_->saveState();
    }
    if (std::exchange(current_, kind) != kind && !hidesPanels_) {
        follow();
        restoreDocks();
    }
    showPanels();
    if (auto* gun = window_->findChild<QWidget*>("trace.range"); kind == LayoutKind::DebugShots) {
        bringToFront(*gun);
    }
}

void Layouts::showPanels() {
    maximise_->setChecked(false);
    document_->workspace().change([](WorkState& state) { state.fillsScreen = false; });
    follow();
}

void Layouts::restoreDocks() {
    if (!window_->restoreState(stateOf(current_))) {
        arrangeDocks(*window_, current_);
        window_->findChild<QToolBar*>("toolbar")->setHidden(current_ == LayoutKind::Balance);
    }
}

void Layouts::follow() {
    const bool fillsScreen = document_->workspace().state().fillsScreen;
    const bool hidesPanels = fillsScreen || maximise_->isChecked();
    const bool screenChanges = std::exchange(fillsScreen_, fillsScreen) != fillsScreen;
    const bool panelsChange = std::exchange(hidesPanels_, hidesPanels) != hidesPanels;
    if (panelsChange && hidesPanels) {
        stateOf(current_) = window_->saveState();
        for (QDockWidget* dock : window_->findChildren<QDockWidget*>()) {
            dock->hide();
        }
    }
    if (current_ != LayoutKind::Balance) {
        lastWithViewport_ = current_;
    }
    layoutActions_[static_cast<qsizetype>(current_)]->setChecked(true);
    fullScreen_->setChecked(fillsScreen);

    const bool showsViewport = hidesPanels || current_ != LayoutKind::Balance;
    viewport_->setHidden(!showsViewport);
    window_->centralWidget()->setSizePolicy(QSizePolicy::Preferred,
                                            showsViewport ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    window_->statusBar()->setHidden(showsViewport); // It stands in for the viewport's own status line.
    window_->menuBar()->setHidden(fillsScreen);
    messages_->setHidden(fillsScreen);
    if (hidesPanels) {
        window_->findChild<QToolBar*>("toolbar")->setHidden(fillsScreen);
    }
    if (screenChanges) {
        if (fillsScreen) {
            windowedGeometry_ = window_->saveGeometry();
        }
        window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, fillsScreen));
    }
    if (panelsChange && !hidesPanels) {
        restoreDocks();
    }
}

bool Layouts::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window manager can end full screen too.
    if (event->type() == QEvent::WindowStateChange && event->spontaneous() && !window_->isFullScreen() &&
        dynamic_cast<QWindowStateChangeEvent&>(*event).oldState().testFlag(Qt::WindowFullScreen)) {
        document_->workspace().change([](WorkState& state) { state.fillsScreen = false; });
    }
    return false;
}

void Layouts::save() {
    if (!hidesPanels_) {
        stateOf(current_) = window_->saveState();
    }
    QSettings settings;
    settings.setValue("geometry", fillsScreen_ ? windowedGeometry_ : window_->saveGeometry());
    settings.setValue("layouts/current", layoutInfos[static_cast<std::size_t>(atNextStart_)].name);
    for (std::size_t index = 0; index < layoutInfos.size(); ++index) {
        settings.setValue(layoutInfos[index].settingsKey, states_[index]);
    }
}

} // namespace sightline
