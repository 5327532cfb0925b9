#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace sightline {

/// A capture is `captureMagic`, the format as a 32-bit word, and then records. Each is a `RecordHeader`, one of the
/// structs below and, for some, a UTF-8 name or a list that fills the rest. A reader skips kinds that it does not know.
/// A record that changes something holds from the next frame on. Positions are the game's, with its origin shifts.
inline constexpr std::string_view captureMagic = "SLCP";
inline constexpr std::uint32_t captureFormat = 1;
inline constexpr std::size_t captureHeaderSize = 8;

static_assert(std::endian::native == std::endian::little, "Records are copied as they are in memory.");

enum class RecordKind : std::uint16_t {
    None, ///< A crash can leave zeros at the end of a file.
    Start,
    Origin,
    Rank,
    Frame,
    Subject,
    SubjectGone,
    Signal,
    Shot,
    Force,
    Platform,
    Gap
};

struct RecordHeader {
    RecordKind kind = RecordKind::None;
    std::uint16_t size = 0; ///< The number of bytes that follow.
};

using RecordedVec = std::array<float, 3>;

struct StartRecord {
    std::uint32_t revision = 0;
    float turn = 0.0f; ///< See `RuntimeData::turn`.
};

/// It is the body of an origin, which is the sum of the shifts, and of a platform's velocity.
struct VectorRecord {
    RecordedVec vector{};
};

/// The upgrade's tag follows.
struct RankRecord {
    std::int32_t rank = 0;
};

struct FrameRecord {
    double time = 0.0; ///< Seconds since the start.
    RecordedVec feet{};
    std::array<float, 2> look{};
    float circleYaw = 0.0f; ///< With `lookPitch`, it lets a replay start from this frame.
    float lookPitch = 0.0f;
    std::uint8_t state = 0;
    std::uint8_t grounded = 0;
    std::uint8_t isCut = 0;
    std::uint8_t unused = 0;
};

/// A subject that is new or has changed. If it is a new one and an actor of the data, its name follows.
struct SubjectRecord {
    std::uint32_t id = 0;
    std::uint32_t role = 0;
    RecordedVec feet{};
    float bodyRadius = 0.0f;
    float bodyHeight = 0.0f;
    float weight = 0.0f;
    float radius = 0.0f;

    bool operator==(const SubjectRecord&) const = default;
};

struct SubjectGoneRecord {
    std::uint32_t id = 0;
};

/// The signal's name follows.
struct SignalRecord {
    std::uint32_t hasPosition = 0;
    RecordedVec position{};
};

/// The volume's name follows. A negative weight releases it.
struct ForceRecord {
    float weight = 0.0f;
};

struct SegmentRecord {
    std::uint8_t kind = 0;
    std::uint8_t reason = 0;
    std::uint8_t hasHit = 0;
    std::uint8_t objectKind = 0;
    std::uint32_t object = 0;
    RecordedVec from{};
    RecordedVec to{};
    RecordedVec normal{};
};

/// Its `SegmentRecord`s follow.
struct ShotHeadRecord {
    RecordedVec feet{};
    RecordedVec aim{};               ///< Yaw, pitch and height.
    std::array<float, 4> measures{}; ///< See `ShotMeasures`.
    /// The limits that the reasons quote: the two pitches, the close distance, the normal tolerance and the slope.
    std::array<float, 5> limits{};
    std::uint8_t result = 0;
    std::uint8_t usesElevation = 0;
    std::uint16_t unused = 0;
};

/// The host's buffer was full, so this many records are missing.
struct GapRecord {
    std::uint32_t lost = 0;
};

static_assert(sizeof(FrameRecord) == 40 && sizeof(SubjectRecord) == 36 && sizeof(SegmentRecord) == 44 &&
              sizeof(ShotHeadRecord) == 64);

} // namespace sightline
