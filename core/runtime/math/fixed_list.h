#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>

namespace sightline {

/// A vector with fixed capacity and inline storage, so that a tick never allocates.
template <class T, std::size_t Capacity> class FixedList {
public:
    static constexpr std::size_t capacity = Capacity;
    /// Does nothing when the list is full.
    void push(const T& item) { insert(size_, item); }

    /// Does nothing when the list is full.
    void insert(std::size_t index, const T& item) {
        if (full()) {
            return;
        }
        for (std::size_t i = size_; i > index; --i) {
            items_[i] = items_[i - 1];
        }
        items_[index] = item;
        ++size_;
    }

    void pop() { --size_; }
    void clear() { size_ = 0; }

    template <class Test> void keepIf(const Test& test) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), std::not_fn(test)) - begin());
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ >= Capacity; }
    [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] T& back() { return items_[size_ - 1]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }
    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

} // namespace sightline
