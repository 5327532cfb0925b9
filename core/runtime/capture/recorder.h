#pragma once

#include "capture/capture_format.h"
#include "live/live_data.h"

namespace sightline {

/// Writes what a camera is told, and its player's shots, into the host's buffer. It never allocates.
class Recorder {
public:
    /// Writes the start of a capture, with the camera as it is now. `buffer` must outlive the recorder.
    Recorder(std::span<char> buffer, const LiveData& data, const Loadout& ranks, const CameraRig& rig,
             const CameraView& view);

    /// `rig` is the camera after this frame.
    void addFrame(double seconds, const CameraInput& input, std::span<const Subject> subjects, const CameraRig& rig,
                  bool isCut);
    /// A signal of an actor is written as "name:actor".
    void addSignal(std::string_view name, std::string_view actor, const std::optional<Vec3>& position);
    void addShot(const Vec3& feet, const Aim& aim, const TraceSettings& settings, const Shot& shot);
    void addForce(std::uint32_t volume, std::optional<float> weight);

    /// Returns how many records did not fit since the last flush.
    [[nodiscard]] std::uint32_t lost() const { return lost_; }
    /// Returns how many bytes of the buffer are filled, and goes on from its start.
    std::size_t flush();

private:
    /// Returns where the record's body goes, or null if there is no room.
    [[nodiscard]] char* append(RecordKind kind, std::size_t size);
    template <class Record> void write(RecordKind kind, const Record& record, std::string_view name = {});
    void writeChanges();
    void writeSubjects(std::span<const Subject> subjects);

    std::span<char> buffer_;
    const LiveData* data_;
    std::size_t size_ = 0;
    std::uint32_t lost_ = 0;
    std::uint32_t gap_ = 0; ///< Lost records that the capture has not been told of yet.
    bool followsGap_ = false;
    double time_ = 0.0;
    std::optional<Vec3> origin_;
    std::optional<Vec3> platformVelocity_;
    FixedList<SubjectRecord, maxSubjects> subjects_;
};

} // namespace sightline
