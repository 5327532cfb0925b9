#include "capture/recorder.h"

#include <cstring>
#include <utility>

namespace sightline {
namespace {

constexpr std::size_t longestRecordedName = 1000;

RecordedVec recorded(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

} // namespace

Recorder::Recorder(std::span<char> buffer, const LiveData& data, const Loadout& ranks, const CameraRig& rig,
                   const CameraView& view)
    : buffer_(buffer), data_(&data), size_(captureHeaderSize) {
    captureMagic.copy(buffer.data(), captureMagic.size());
    std::memcpy(buffer.data() + captureMagic.size(), &captureFormat, sizeof captureFormat);
    write(RecordKind::Start, StartRecord{data.revision(), data.authored().turn});
    for (std::uint32_t index = 0; index < data.upgrades().size(); ++index) {
        if (const int rank = ranks.rankOf({index}); rank > 0 && data.hasUpgrade(index)) {
            write(RecordKind::Rank, RankRecord{std::min(rank, highestRank)}, data.upgrades().upgrade({index}).tag);
        }
    }
    for (const ActiveVolume& active : rig.weights) {
        if (active.forced) {
            addForce(active.id, active.forced);
        }
    }
    const bool isGrounded = std::abs(view.player.y() - view.centre.y()) < 1e-3f;
    addFrame(0.0, {view.player, isGrounded ? std::optional(view.player.y()) : std::nullopt}, {}, rig, true);
}

char* Recorder::append(RecordKind kind, std::size_t size) {
    // After one record is lost, so are all until the next flush. The capture then has one clean gap.
    if (lost_ > 0 || sizeof(RecordHeader) + size > buffer_.size() - size_) {
        ++lost_;
        return nullptr;
    }
    const RecordHeader header{kind, static_cast<std::uint16_t>(size)};
    char* start = buffer_.data() + size_;
    std::memcpy(start, &header, sizeof header);
    size_ += sizeof header + size;
    return start + sizeof header;
}

template <class Record> void Recorder::write(RecordKind kind, const Record& record, std::string_view name) {
    name = name.substr(0, longestRecordedName);
    if (char* body = append(kind, sizeof record + name.size())) {
        std::memcpy(body, &record, sizeof record);
        name.copy(body + sizeof record, name.size());
    }
}

void Recorder::writeChanges() {
    if (gap_ > 0) {
        write(RecordKind::Gap, GapRecord{std::exchange(gap_, 0)});
    }
    if (origin_ != data_->origin()) {
        origin_ = data_->origin();
        write(RecordKind::Origin, VectorRecord{recorded(*origin_)});
    }
}

void Recorder::writeSubjects(std::span<const Subject> subjects) {
    std::uint32_t given = 0; // It has a bit for each of `subjects_`.
    decltype(subjects_) now;
    for (const Subject& subject : subjects) {
        const SubjectRecord record{subject.id,
                                   static_cast<std::uint32_t>(subject.role),
                                   recorded(subject.body.feet),
                                   subject.body.radius,
                                   subject.body.height,
                                   subject.weight,
                                   subject.radius};
        // Most frames have the same subjects in the same order.
        const SubjectRecord* before = now.size() < subjects_.size() && subjects_[now.size()].id == subject.id
                                          ? &subjects_[now.size()]
                                          : std::ranges::find(subjects_, subject.id, &SubjectRecord::id);
        if (before == subjects_.end()) {
            const bool isActor = subject.role <= SubjectRole::Enemy && data_->hasActor(subject.id);
            write(RecordKind::Subject, record,
                  isActor ? data_->authored().actors[subject.id].name : std::string_view());
        } else {
            given |= 1U << static_cast<unsigned>(before - subjects_.begin());
            if (*before != record) {
                write(RecordKind::Subject, record);
            }
        }
        now.push(record);
    }
    for (std::size_t index = 0; index < subjects_.size(); ++index) {
        if ((given >> index & 1U) == 0 && std::ranges::count(now, subjects_[index].id, &SubjectRecord::id) == 0) {
            write(RecordKind::SubjectGone, SubjectGoneRecord{subjects_[index].id});
        }
    }
    subjects_ = now;
}

void Recorder::addFrame(double seconds, const CameraInput& input, std::span<const Subject> subjects,
                        const CameraRig& rig, bool isCut) {
    writeChanges();
    if (platformVelocity_ != input.platformVelocity) {
        platformVelocity_ = input.platformVelocity;
        write(RecordKind::Platform, VectorRecord{recorded(input.platformVelocity)});
    }
    if (!subjects.empty() || !subjects_.empty()) {
        writeSubjects(subjects);
    }
    time_ += seconds;
    write(RecordKind::Frame, FrameRecord{time_,
                                         recorded(input.player),
                                         {input.look.x(), input.look.y()},
                                         rig.camera.circle.yaw,
                                         rig.camera.lookPitch,
                                         static_cast<std::uint8_t>(input.state),
                                         static_cast<std::uint8_t>(input.ground.has_value()),
                                         static_cast<std::uint8_t>(std::exchange(followsGap_, false) || isCut)});
}

void Recorder::addSignal(std::string_view name, std::string_view actor, const std::optional<Vec3>& position) {
    writeChanges();
    std::array<char, longestRecordedName> text;
    std::size_t length = 0;
    for (const std::string_view part : {name, std::string_view(actor.empty() ? "" : ":"), actor}) {
        length += part.copy(text.data() + length, text.size() - length);
    }
    write(RecordKind::Signal, SignalRecord{position ? 1U : 0U, recorded(position.value_or(Vec3::Zero()))},
          {text.data(), length});
}

void Recorder::addShot(const Vec3& feet, const Aim& aim, const TraceSettings& settings, const Shot& shot) {
    writeChanges();
    char* body = append(RecordKind::Shot, sizeof(ShotHeadRecord) + shot.segments.size() * sizeof(SegmentRecord));
    if (body == nullptr) {
        return;
    }
    const ShotMeasures& measures = shot.measures;
    const ShotHeadRecord head{
        recorded(feet),
        {aim.yaw, aim.pitch, aim.height},
        {measures.pitch, measures.elevationGain, measures.normalAngle, measures.slope},
        {settings.minPitch, settings.maxPitch, settings.closeDistance, settings.normalTolerance, settings.maxSlope},
        static_cast<std::uint8_t>(shot.result),
        static_cast<std::uint8_t>(settings.useElevation)};
    std::memcpy(body, &head, sizeof head);
    body += sizeof head;
    for (const TraceSegment& segment : shot.segments) {
        const Hit hit = segment.hit.value_or(Hit());
        const SegmentRecord record{static_cast<std::uint8_t>(segment.kind),
                                   static_cast<std::uint8_t>(segment.reason),
                                   static_cast<std::uint8_t>(segment.hit.has_value()),
                                   static_cast<std::uint8_t>(hit.object.kind),
                                   hit.object.index,
                                   recorded(segment.from),
                                   recorded(segment.to),
                                   recorded(hit.normal)};
        std::memcpy(body, &record, sizeof record);
        body += sizeof record;
    }
}

void Recorder::addForce(std::uint32_t volume, std::optional<float> weight) {
    write(RecordKind::Force, ForceRecord{weight.value_or(-1.0f)}, data_->authored().volumes[volume].name);
}

std::size_t Recorder::flush() {
    if (lost_ > 0) { // What was lost may have changed any of these, so they are written again.
        gap_ += std::exchange(lost_, 0);
        followsGap_ = true;
        origin_.reset();
        platformVelocity_.reset();
        subjects_.clear();
    }
    return std::exchange(size_, 0);
}

} // namespace sightline
