#pragma once

#include "model/job.h"
#include "simulation/replay/run.h"

#include <QObject>

namespace sightline {

class Document;

/// One of the project's takes, or a recording that has not been kept.
struct ListedTake {
    std::uint32_t id = 0;
    std::string name;
    std::shared_ptr<const Take> take; ///< This is null if the take's file cannot be read.
    bool kept = false;
};

struct TickRange {
    int from = 0;
    int to = 0;
};

struct Transport {
    bool playing = false;
    bool loops = false;
    float speed = 1.0f;
    std::optional<TickRange> range{}; ///< The marked range, which is used for looping and trimming.
};

/// The current take and its playhead. Every edit simulates the take again in the background.
class Replay final : public QObject {
    Q_OBJECT

public:
    explicit Replay(Document& document);

    [[nodiscard]] std::vector<ListedTake> takes() const;
    [[nodiscard]] std::optional<ListedTake> current() const;
    /// Makes a take the current one. An id of 0 selects none.
    void choose(std::uint32_t id, int tick = 0);
    /// Adds a recording and makes it the current take. Only the last few recordings are remembered.
    void addRecording(Take take, const std::string& name, int tick);
    void forgetRecording(std::uint32_t id);
    /// Replaces a recording and leaves the playhead where it is. Returns false if it has been kept or forgotten.
    bool updateRecording(std::uint32_t id, std::shared_ptr<const Take> take);

    /// Returns the latest simulation of the current take, or null if there is none yet.
    [[nodiscard]] const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Returns the same take simulated with the settings that are pinned as A, or null.
    [[nodiscard]] const Run* runA() const { return runA_ ? &*runA_ : nullptr; }
    /// Returns whether `run` is out of date and a newer simulation is on its way.
    [[nodiscard]] bool isBusy() const { return delivered_ != requested_; }
    /// Returns whether the designer has used the timeline since the project was opened.
    [[nodiscard]] bool isInUse() const { return inUse_; }

    [[nodiscard]] const std::shared_ptr<const Scenario>& scenarioA() const { return a_; }
    void pinA(bool pinned);

    [[nodiscard]] int tick() const { return static_cast<int>(playhead_); }
    /// Shows the take's player at this tick in place of the stand-in.
    void seek(double tick);
    /// Returns the state of a run at the playhead. In slow motion the camera is interpolated between ticks.
    [[nodiscard]] SimulationState stateOf(const Run& run) const;
    /// Returns the index of the last shot before the playhead, if it was fired in the last few seconds.
    [[nodiscard]] std::optional<std::size_t> recentShot() const;
    /// Moves the playhead to a shot, and makes it the recent one even if others were fired on the same tick.
    void seekShot(std::size_t index);

    [[nodiscard]] const Transport& transport() const { return transport_; }
    void change(const std::function<void(Transport&)>& edit);
    /// Moves the playhead on by this much real time, if the take is playing.
    void advance(float seconds);

signals:
    void takesChanged();
    void runChanged();
    /// The playhead has moved or the transport has changed.
    void moved();

private:
    void resetForNewProject();
    void resimulate();
    void deliver(int request, std::optional<Run> run, std::optional<Run> runA);

    Document* document_;
    std::vector<ListedTake> recordings_;
    int plays_ = 0;
    std::uint32_t chosen_ = 0;
    std::shared_ptr<const Scenario> a_;
    std::optional<Run> run_;
    std::optional<Run> runA_;
    int requested_ = 0;
    int delivered_ = 0;
    bool inUse_ = false;
    bool seekWhenReady_ = false;
    double playhead_ = 0.0;
    std::size_t soughtShot_ = 0;
    Transport transport_;
    LatestJob worker_; ///< This is declared last, so that its job ends before the other members are destroyed.
};

} // namespace sightline
