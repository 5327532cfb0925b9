#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sightline {

/// Writes values as little-endian 32-bit words, or reads and validates them, through the same calls, like Unreal's
/// FArchive. After the first problem it reads nothing more, and every value that it returns stays within its limits.
class Archive {
public:
    /// Makes an archive that writes.
    Archive() = default;
    /// Makes an archive that reads `bytes`, which must outlive it.
    explicit Archive(std::string_view bytes) : rest_(bytes), reading_(true) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] const std::string& written() const { return written_; }
    /// The first problem with its place, as in "volume 2, override 1: ...". It is empty if there is none.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// Whether that problem is something that only a later release could have written.
    [[nodiscard]] bool isNewer() const { return isNewer_; }

    void require(bool condition, std::string_view cause) {
        if (condition || !problem_.empty()) {
            return;
        }
        for (const auto& [name, index] : places_) {
            problem_.append(problem_.empty() ? "" : ", ").append(name).append(" ").append(std::to_string(index));
        }
        problem_.append(problem_.empty() ? "" : ": ").append(cause).append(".");
        rest_ = {};
    }

    /// Reports something that this runtime does not know, such as a setting or an enum value.
    void reportNewer(const std::string& what) {
        isNewer_ = isNewer_ || problem_.empty();
        require(false, "a newer Sightline exported this data, with " + what + ". Update the runtime");
    }

    void word(std::uint32_t& value) {
        if (!reading_) {
            for (unsigned shift = 0; shift < 32; shift += 8) {
                written_ += static_cast<char>(value >> shift);
            }
            return;
        }
        value = 0;
        for (unsigned shift = 0; const char byte : take(4)) {
            value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
    }

    void number(float& value, float min = std::numeric_limits<float>::lowest(),
                float max = std::numeric_limits<float>::max()) {
        auto bits = std::bit_cast<std::uint32_t>(value);
        word(bits);
        value = std::bit_cast<float>(bits);
        if (reading_ && (std::isnan(value) || value < min || value > max)) {
            require(false, "a number is out of range");
            value = min;
        }
    }

    template <class T> void integer(T& value, T max) {
        auto bits = static_cast<std::uint32_t>(value);
        word(bits);
        require(bits <= static_cast<std::uint32_t>(max), "a count or an index is out of range");
        value = bits <= static_cast<std::uint32_t>(max) ? static_cast<T>(bits) : T{};
    }

    /// Enums grow at their ends, so a value after `last` comes from a later release.
    template <class Enum> void choice(Enum& value, Enum last, const char* name) {
        auto bits = static_cast<std::uint32_t>(value);
        word(bits);
        if (bits > static_cast<std::uint32_t>(last)) {
            reportNewer(std::string("an unknown ").append(name));
            bits = 0;
        }
        value = static_cast<Enum>(bits);
    }

    void text(std::string& value) {
        auto size = static_cast<std::uint32_t>(value.size());
        word(size);
        if (reading_) {
            value = take(size);
        } else {
            written_ += value;
        }
    }

    template <class T, class Serialize> void optional(std::optional<T>& value, const Serialize& serialize) {
        bool hasValue = value.has_value();
        integer(hasValue, true);
        if (hasValue) {
            serialize(value ? *value : value.emplace());
        }
    }

    /// Items are created one by one as they are read, so a false count cannot exhaust memory.
    template <class T, class Serialize> void list(const char* name, std::vector<T>& items, const Serialize& serialize) {
        auto count = static_cast<std::uint32_t>(items.size());
        word(count);
        if (reading_) {
            items.clear();
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            if (reading_ && !problem_.empty()) {
                break;
            }
            places_.emplace_back(name, index);
            serialize(reading_ ? items.emplace_back() : items[index]);
            places_.pop_back();
        }
    }

    /// Reads raw bytes. It returns fewer, and records a problem, if the data ends first.
    std::string_view take(std::size_t size) {
        require(size <= rest_.size(), "the data ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

private:
    std::string_view rest_;
    std::string written_;
    std::string problem_;
    std::vector<std::pair<const char*, std::uint32_t>> places_;
    bool reading_ = false;
    bool isNewer_ = false;
};

} // namespace sightline
