#pragma once

#include "sightline.h"

#include <cmath>
#include <initializer_list>
#include <string_view>

namespace sightline {

/// Returns whether a number is finite and small enough to compute with.
[[nodiscard]] inline bool isValid(float value) { return std::abs(value) <= 1e7f; }
[[nodiscard]] inline bool isValid(const sl_vec3& vector) {
    return isValid(vector.x) && isValid(vector.y) && isValid(vector.z);
}
[[nodiscard]] inline bool isValid(const sl_aim& aim) { return isValid(sl_vec3{aim.yaw, aim.pitch, aim.height}); }

/// Fills in `error` with the parts joined, and returns `status`. It does not allocate.
sl_status setError(sl_error* error, sl_status status, std::initializer_list<std::string_view> parts);

/// Tests the arguments of one call. Each test returns true if the argument is bad, and then names it in the error.
struct ApiCall {
    const char* function;
    sl_error* error;

    [[nodiscard]] bool isBad(bool condition, std::string_view name, std::string_view cause) const {
        if (condition) {
            setError(error, SL_BAD_ARGUMENT, {function, ": `", name, "` ", cause, "."});
        }
        return condition;
    }
    template <class Pointer> [[nodiscard]] bool isNull(Pointer pointer, std::string_view name) const {
        return isBad(pointer == nullptr, name, "is null");
    }
    template <class Number> [[nodiscard]] bool isInvalid(const Number& number, std::string_view name) const {
        return isBad(!isValid(number), name, "is not finite, or is over ten million");
    }
    [[nodiscard]] bool isNegative(float number, std::string_view name) const {
        return isInvalid(number, name) || isBad(number < 0.0f, name, "is negative");
    }
    [[nodiscard]] bool isUnknown(int32_t value, int32_t last, std::string_view name) const {
        return isBad(value < 0 || value > last, name, "is not a value of its enumeration");
    }
    [[nodiscard]] bool isPastEnd(size_t index, size_t count, std::string_view name) const {
        return isBad(index >= count, name, "is past the last one");
    }
    /// For a struct that starts with its size.
    template <class Sized> [[nodiscard]] bool isUnsized(const Sized* sized, std::string_view name) const {
        return isNull(sized, name) || isBad(sized->size < sizeof(Sized), name, "needs its `size` set to its struct's");
    }
    template <class A, class B>
    [[nodiscard]] bool isOfOtherData(const A* first, const B* second, std::string_view name) const {
        return isNull(second, name) || isBad(first->data != second->data, name, "was made from another sl_data");
    }
};

} // namespace sightline
