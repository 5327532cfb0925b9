#pragma once

#include "model/play_session.h"
#include "model/signal_preview.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace sightline {

class Document;

/// The editor's clock. It steps the game while the user plays, advances a take while it replays, and keeps the
/// workspace's live camera rig up to date. It runs on its own timer, whether or not anything is drawn.
class Playback final : public QObject {
    Q_OBJECT

public:
    explicit Playback(Document& document);

    void playFrom(const Vec3& feet, float yaw);
    /// Starts playing from the playhead of the current take.
    void takeOver();
    /// Stops playing. What was played becomes the current take.
    void stop();

    /// Sends a signal to the game, which records it. While the user is not playing, it is previewed on the stand-in.
    void sendSignal(const std::string& name);
    /// Shows the selected shakes on the stand-in's camera.
    void previewShakes();

    /// Returns null while the user is not playing.
    [[nodiscard]] PlaySession* session() const { return session_.get(); }
    [[nodiscard]] PlayControls& controls() { return controls_; }

signals:
    void startedOrStopped();

private:
    void play(SimulationState state, Take take);
    void updateTimer();
    void step();
    void updateLiveRig();

    Document* document_;
    std::unique_ptr<PlaySession> session_;
    std::optional<SignalPreview> preview_;
    PlayControls controls_;
    QTimer stepTimer_;
    QTimer rigTimer_; ///< This merges a burst of changes into one update of the live rig.
    QElapsedTimer sinceStep_;
};

} // namespace sightline
