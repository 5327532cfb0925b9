#include "project/takes/capture_file.h"

#include "base/text/encoding.h"
#include "capture/capture_format.h"
#include "data/runtime_data.h"

#include <cstring>
#include <fmt/format.h>
#include <fstream>
#include <set>

namespace sightline {
namespace {

struct CaptureRecord {
    RecordKind kind = RecordKind::None;
    std::string_view body;
    std::string_view whole;

    /// Removes a struct from the front of the body.
    template <class Fields> [[nodiscard]] std::optional<Fields> take() {
        if (body.size() < sizeof(Fields)) {
            return std::nullopt;
        }
        Fields fields;
        std::memcpy(&fields, body.data(), sizeof fields);
        body.remove_prefix(sizeof fields);
        return fields;
    }
};

/// Returns the first record of `bytes`, if it is whole.
std::optional<CaptureRecord> firstRecord(std::string_view bytes) {
    const auto header = CaptureRecord{.body = bytes, .whole = {}}.take<RecordHeader>();
    if (!header || header->kind == RecordKind::None || bytes.size() - sizeof *header < header->size ||
        isCapture(bytes)) {
        return std::nullopt;
    }
    return CaptureRecord{header->kind, bytes.substr(sizeof *header, header->size),
                         bytes.substr(0, sizeof *header + header->size)};
}

template <std::size_t Count> bool areFinite(const std::array<float, Count>& numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= 1e8f; });
}

/// Each `read` function returns false if its record is not valid.
class CaptureReader {
public:
    bool read(CaptureRecord record) {
        switch (record.kind) {
        case RecordKind::Start:
            return readAs(record, &CaptureReader::readStart);
        case RecordKind::Origin:
            return readAs(record, &CaptureReader::readOrigin);
        case RecordKind::Rank:
            return readAs(record, &CaptureReader::readRank);
        case RecordKind::Frame:
            return readAs(record, &CaptureReader::readFrame);
        case RecordKind::Subject:
            return readAs(record, &CaptureReader::readSubject);
        case RecordKind::SubjectGone:
            return readAs(record, &CaptureReader::readSubjectGone);
        case RecordKind::Signal:
            return readAs(record, &CaptureReader::readSignal);
        case RecordKind::Shot:
            return readAs(record, &CaptureReader::readShot);
        case RecordKind::Force:
            return readAs(record, &CaptureReader::readForce);
        case RecordKind::Platform:
            return readAs(record, &CaptureReader::readPlatform);
        case RecordKind::Gap:
            return readAs(record, &CaptureReader::readGap);
        case RecordKind::None:
            break;
        }
        return true;
    }

    [[nodiscard]] bool hasFrames() const { return !take_.path.empty(); }
    [[nodiscard]] double seconds() const { return hasFrames() ? take_.path.back().time : 0.0; }
    [[nodiscard]] bool isTooLong() const { return isTooLong_; }
    [[nodiscard]] const std::vector<double>& gaps() const { return gaps_; }

    [[nodiscard]] Take finish(std::string_view bytes) {
        const int ticks = tickAt(seconds());
        addLookRows(ticks);
        std::erase_if(take_.fired, [&](const TakeSignal& signal) { return signal.tick >= ticks; });
        take_.start.yaw = capture_.frames.front().yaw;
        capture_.bytes = bytes;
        take_.capture = std::move(capture_);
        return std::move(take_);
    }

private:
    struct Look {
        Vec2 turned;
        float pitchAtCut = 0.0f;
    };

    template <class Fields>
    bool readAs(CaptureRecord& record, bool (CaptureReader::*use)(const Fields&, CaptureRecord&)) {
        const auto fields = record.take<Fields>();
        return fields && (this->*use)(*fields, record);
    }

    [[nodiscard]] Vec3 direction(const RecordedVec& vector) const {
        return turnedBy({vector[0], vector[1], vector[2]}, -turn_);
    }
    [[nodiscard]] Vec3 point(const RecordedVec& vector) const {
        return turnedBy(Vec3(vector[0], vector[1], vector[2]) - origin_, -turn_);
    }
    [[nodiscard]] static std::string nameIn(const CaptureRecord& record) { return asValidUtf8(record.body); }

    bool readStart(const StartRecord& start, CaptureRecord& /*rest*/) {
        capture_.revision = start.revision;
        turn_ = start.turn;
        return !hasFrames() && std::abs(turn_) <= 7200.0f;
    }
    bool readOrigin(const VectorRecord& origin, CaptureRecord& /*rest*/) {
        origin_ = {origin.vector[0], origin.vector[1], origin.vector[2]};
        return areFinite(origin.vector);
    }
    bool readPlatform(const VectorRecord& velocity, CaptureRecord& /*rest*/) {
        platformVelocity_ = direction(velocity.vector);
        return areFinite(velocity.vector);
    }
    bool readRank(const RankRecord& owned, CaptureRecord& rest) {
        if (owned.rank < 0 || owned.rank > highestRank) {
            return false;
        }
        take_.loadout->emplace_back(nameIn(rest), owned.rank);
        return true;
    }

    bool readFrame(const FrameRecord& frame, CaptureRecord& /*rest*/) {
        if (!hasFrames()) {
            startTime_ = frame.time;
        }
        const double time = frame.time - startTime_;
        if (!(time >= seconds()) || !areFinite(frame.feet) ||
            !areFinite(std::array{frame.look[0], frame.look[1], frame.circleYaw, frame.lookPitch}) ||
            frame.state > static_cast<int>(PlayerState::Ride)) {
            return false;
        }
        isTooLong_ = time > maxTakeSeconds;
        if (isTooLong_) {
            return false;
        }
        const bool isCut = frame.isCut != 0 || !hasFrames();
        take_.path.push_back({time, point(frame.feet), frame.grounded != 0, isCut});
        capture_.frames.push_back(
            {static_cast<PlayerState>(frame.state), wrapDegrees(frame.circleYaw - turn_), platformVelocity_});
        looks_.push_back(isCut ? Look{Vec2::Zero(), frame.lookPitch} : Look{{frame.look[0], frame.look[1]}});
        return true;
    }

    bool readSubject(const SubjectRecord& subject, CaptureRecord& rest) {
        const std::array sizes{subject.bodyRadius, subject.bodyHeight, subject.weight, subject.radius};
        if (!areFinite(subject.feet) || !areFinite(sizes) || std::ranges::min(sizes) < 0.0f ||
            subject.role > static_cast<std::uint32_t>(SubjectRole::Teammate)) {
            return false;
        }
        capture_.subjects.push_back({take_.path.size(),
                                     {subject.id,
                                      {point(subject.feet), subject.bodyRadius, subject.bodyHeight},
                                      static_cast<SubjectRole>(subject.role),
                                      subject.weight,
                                      subject.radius},
                                     nameIn(rest)});
        present_.insert(subject.id);
        return true;
    }
    bool readSubjectGone(const SubjectGoneRecord& gone, CaptureRecord& /*rest*/) {
        capture_.subjects.push_back({take_.path.size(), {gone.id, {}}, {}, true});
        present_.erase(gone.id);
        return true;
    }
    bool readGap(const GapRecord& /*gap*/, CaptureRecord& rest) {
        gaps_.push_back(seconds());
        while (!present_.empty()) {
            readSubjectGone({*present_.begin()}, rest);
        }
        return true;
    }

    bool readSignal(const SignalRecord& signal, CaptureRecord& rest) {
        if (!areFinite(signal.position)) {
            return false;
        }
        // The camera hears it on the first tick after the last frame.
        take_.fired.push_back({static_cast<int>(seconds() * ticksPerSecond + 0.01), nameIn(rest),
                               signal.hasPosition != 0 ? std::optional(point(signal.position)) : std::nullopt});
        return true;
    }
    bool readForce(const ForceRecord& force, CaptureRecord& rest) {
        capture_.forced.push_back(
            {take_.path.size(), nameIn(rest), force.weight >= 0.0f ? std::optional(force.weight) : std::nullopt});
        return true;
    }

    [[nodiscard]] std::optional<TraceSegment> segmentOf(const SegmentRecord& record) const {
        if (record.kind > static_cast<int>(TraceKind::Ramp) || record.reason > static_cast<int>(lastTraceReason) ||
            record.objectKind > static_cast<int>(ObjectKind::Actor) || !areFinite(record.from) ||
            !areFinite(record.to) || !areFinite(record.normal)) {
            return std::nullopt;
        }
        TraceSegment segment{static_cast<TraceKind>(record.kind),
                             point(record.from),
                             point(record.to),
                             {},
                             static_cast<TraceReason>(record.reason)};
        if (record.hasHit != 0) {
            segment.hit = {(segment.to - segment.from).norm(),
                           segment.to,
                           direction(record.normal).normalized(),
                           {static_cast<ObjectKind>(record.objectKind), record.object}};
        }
        return segment;
    }

    bool readShot(const ShotHeadRecord& head, CaptureRecord& rest) {
        const auto [pitch, gain, normalAngle, slope] = head.measures;
        const auto [minPitch, maxPitch, close, tolerance, maxSlope] = head.limits;
        Shot shot{.result = static_cast<TraceKind>(head.result),
                  .segments = {},
                  .measures = {pitch, gain, normalAngle, slope}};
        bool hasResult = false;
        while (const auto record = rest.take<SegmentRecord>()) {
            const auto segment = segmentOf(*record);
            if (!segment || shot.segments.full()) {
                return false;
            }
            shot.segments.push(*segment);
            if (segment->kind == shot.result) {
                hasResult = true;
                shot.end = segment->to;
                shot.hit = segment->hit;
            }
        }
        if (!hasResult || !areFinite(head.feet) || !areFinite(head.aim) || !areFinite(head.measures) ||
            !areFinite(head.limits)) {
            return false;
        }
        capture_.shots.push_back({tickAt(seconds()),
                                  point(head.feet),
                                  {wrapDegrees(head.aim[0] - turn_), head.aim[1], head.aim[2]},
                                  {.closeDistance = close,
                                   .normalTolerance = tolerance,
                                   .maxSlope = maxSlope,
                                   .minPitch = minPitch,
                                   .maxPitch = maxPitch,
                                   .useElevation = head.usesElevation != 0},
                                  shot});
        return true;
    }

    /// Spreads each frame's look input evenly over its time, as `FrameCamera` does.
    void addLookRows(int ticks) {
        std::size_t next = 0;
        Eigen::Vector2d whole = Eigen::Vector2d::Zero(); // The sum over the frames before `next`.
        Eigen::Vector2d recorded = Eigen::Vector2d::Zero();
        for (int tick = 1; tick <= ticks; ++tick) {
            const double time = secondsAt(tick);
            for (; next < looks_.size() && take_.path[next].time <= time + 1e-4; ++next) {
                if (take_.path[next].isCut && tickAt(take_.path[next].time) >= tick) {
                    break; // A cut levels the camera, so its pitch must come after it.
                }
                whole += Eigen::Vector2d(looks_[next].turned.x(), looks_[next].turned.y() + looks_[next].pitchAtCut);
            }
            Eigen::Vector2d sum = whole;
            if (next > 0 && next < looks_.size() && take_.path[next].time > time) {
                const double from = take_.path[next - 1].time;
                sum += looks_[next].turned.cast<double>() *
                       (std::max(time - from, 0.0) / (take_.path[next].time - from + 1e-12));
            }
            take_.record({.look = ((sum - recorded) * ticksPerSecond).cast<float>()});
            recorded = sum;
        }
    }

    Take take_{.loadout = TakeLoadout()};
    Capture capture_;
    std::vector<Look> looks_;
    std::set<std::uint32_t> present_;
    std::vector<double> gaps_;
    Vec3 origin_ = Vec3::Zero();
    Vec3 platformVelocity_ = Vec3::Zero();
    float turn_ = 0.0f;
    double startTime_ = 0.0;
    bool isTooLong_ = false;
};

std::string whyItEnds(std::string_view rest, const CaptureReader& reader) {
    if (reader.isTooLong()) {
        return fmt::format("a take is limited to {} hours", maxTakeSeconds / 3600);
    }
    if (isCapture(rest)) {
        return "another capture starts here, and each needs its own file";
    }
    return firstRecord(rest) ? "the capture is damaged here" : "the capture is cut off here";
}

} // namespace

bool isCapture(std::string_view bytes) {
    // The format's upper bytes are zeros, which tells it from a text that starts with the same letters.
    return bytes.size() >= captureHeaderSize && bytes.starts_with(captureMagic) && bytes[captureHeaderSize - 2] == '\0';
}

bool isCaptureFile(const Path& file) {
    std::string start(captureHeaderSize, ' ');
    if (isFile(file)) {
        std::ifstream(file, std::ios::binary).read(start.data(), captureHeaderSize);
    }
    return extensionOf(file) == captureExtension || isCapture(start);
}

Result<Take> parseCapture(std::string_view bytes, const std::string& file, Warnings& warnings) {
    if (!isCapture(bytes)) {
        return fail(
            file, "byte 0",
            "this is not a capture. The file must have every byte that sl_camera_flush_capture gave, from the first.");
    }
    if (const auto format = CaptureRecord{.body = bytes.substr(captureMagic.size()), .whole = {}}.take<std::uint32_t>();
        format > captureFormat) {
        return fail(
            file, "byte 4",
            fmt::format(
                "a newer runtime recorded this capture (format {}; this Sightline reads up to {}). Update Sightline.",
                *format, captureFormat));
    }
    CaptureReader reader;
    std::size_t end = captureHeaderSize;
    for (auto record = firstRecord(bytes.substr(end)); record && reader.read(*record);
         record = firstRecord(bytes.substr(end))) {
        end += record->whole.size();
    }
    const std::string place = fmt::format("byte {}", end);
    if (!reader.hasFrames()) {
        return fail(file, place, whyItEnds(bytes.substr(end), reader) + ", before its first frame.");
    }
    if (end < bytes.size()) {
        warnings.push_back({file, place,
                            fmt::format("{}. The take has the {} s before this.", whyItEnds(bytes.substr(end), reader),
                                        formatRounded(reader.seconds(), 2))});
    }
    if (const std::size_t gaps = reader.gaps().size(); gaps > 0) {
        warnings.push_back(
            {file, fmt::format("at {} s", formatRounded(reader.gaps().front(), 2)),
             fmt::format(
                 "frames are missing{}, because the game's buffer was full. Flush it more often, or make it larger.",
                 gaps > 1 ? fmt::format(" here and in {} more places", gaps - 1) : "")});
    }
    return reader.finish(bytes.substr(0, end));
}

Take captureBetween(const Take& take, int from, int to) {
    const auto indexAt = [&](int tick) {
        return static_cast<std::size_t>(
            std::ranges::lower_bound(take.path, tick, {},
                                     [](const PathSample& sample) { return tickAt(sample.time); }) -
            take.path.begin());
    };
    const std::size_t first = std::min(indexAt(from), take.path.size() - 1);
    const std::size_t end = std::max(indexAt(to + 1), first + 1);
    const std::string_view bytes = take.capture->bytes;
    std::string kept(bytes.substr(0, captureHeaderSize));
    std::size_t frames = 0;
    std::size_t at = captureHeaderSize;
    while (const auto record = firstRecord(bytes.substr(at))) {
        at += record->whole.size();
        const RecordKind kind = record->kind;
        frames += kind == RecordKind::Frame ? 1 : 0;
        if (frames > end) {
            break;
        }
        // What was set before the first frame still holds there.
        if (frames > first || (kind != RecordKind::Frame && kind != RecordKind::Signal && kind != RecordKind::Shot)) {
            kept += record->whole;
        }
    }
    Warnings unused;
    return parseCapture(kept, "", unused).value();
}

} // namespace sightline
