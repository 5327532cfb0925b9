// The shared library has its own copy of the C++ standard library, so it can replace `new` for itself alone. A program
// that links the runtime statically has its own `new`, and this file is then empty.
#ifdef SL_SHARED_LIBRARY

#include "c_api/arguments.h"

#include <atomic>
#include <cstdlib>
#include <new>

using namespace sightline;

#ifdef __APPLE__

// There, the system's C++ library would free what the hooks had allocated.
sl_status sl_set_allocator(const sl_allocator* /*allocator*/, sl_error* error) noexcept {
    return setError(error, SL_BAD_ARGUMENT, {__func__, ": Apple's systems do not allow `allocator`."});
}

#else

namespace {

sl_allocator hooks{};
std::atomic<std::size_t> blocksInUse = 0;

} // namespace

void* operator new(std::size_t size) {
    size = size > 0 ? size : 1;
    void* memory = hooks.allocate != nullptr ? hooks.allocate(hooks.user, size) : std::malloc(size);
    if (memory == nullptr) {
        std::abort();
    }
    ++blocksInUse;
    return memory;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) {
        return;
    }
    --blocksInUse;
    if (hooks.release != nullptr) {
        hooks.release(hooks.user, memory);
    } else {
        std::free(memory);
    }
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

sl_status sl_set_allocator(const sl_allocator* allocator, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (call.isBad(blocksInUse > 0, "allocator", "cannot change while any handle exists") ||
        (allocator != nullptr &&
         (call.isUnsized(allocator, "allocator") || call.isNull(allocator->allocate, "allocator->allocate") ||
          call.isNull(allocator->release, "allocator->release")))) {
        return SL_BAD_ARGUMENT;
    }
    hooks = allocator != nullptr ? *allocator : sl_allocator{};
    return SL_OK;
}

#endif
#endif
