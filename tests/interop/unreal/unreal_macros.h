// Stands in for the precompiled header that Unreal puts before a module's sources. It has the macros and the global
// names of CoreMinimal.h that ordinary code is most likely to run into. Unreal keeps Windows' `min` and `max` out.
#pragma once

#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN: Unreal chooses these names.

// The assertions are statements, so they break any declaration or call of the same name.
#define UE_ASSERT(expression)                                                                                          \
    {                                                                                                                  \
        if (!(expression)) {                                                                                           \
            std::abort();                                                                                              \
        }                                                                                                              \
    }
#define check(expression) UE_ASSERT(expression)
#define checkf(expression, format, ...) UE_ASSERT(expression)
#define checkSlow(expression) UE_ASSERT(expression)
#define checkfSlow(expression, format, ...) UE_ASSERT(expression)
#define checkCode(code) UE_ASSERT(true)
#define checkNoEntry() UE_ASSERT(false)
#define checkNoReentry() UE_ASSERT(true)
#define checkNoRecursion() UE_ASSERT(true)
#define unimplemented() UE_ASSERT(false)
#define verify(expression) UE_ASSERT(expression)
#define verifyf(expression, format, ...) UE_ASSERT(expression)
#define verifySlow(expression) UE_ASSERT(expression)
#define ensure(expression) (!!(expression))
#define ensureAlways(expression) (!!(expression))
#define ensureMsgf(expression, format, ...) (!!(expression))

#define PI (3.1415926535897932f)
#define HALF_PI (PI / 2.0f)
#define TWO_PI (PI * 2.0f)
#define INV_PI (1.0f / PI)
#define EULERS_NUMBER (2.7182818f)
#define SMALL_NUMBER (1.e-8f)
#define KINDA_SMALL_NUMBER (1.e-4f)
#define BIG_NUMBER (3.4e+38f)
#define DELTA (0.00001f)
#define MIN_flt (1.175494351e-38F)
#define MAX_flt (3.402823466e+38F)
#define MAX_FLT 3.402823466e+38F
#define MIN_int32 INT32_MIN
#define MAX_int32 INT32_MAX
#define MAX_uint32 UINT32_MAX

#define TEXT(text) u##text
#define IN
#define OUT
#define OPTIONAL
#define CONSTEXPR constexpr
#define RESTRICT __restrict
#define FORCEINLINE inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// These come with Windows' headers, which another file in the same unity build may include.
#define near
#define far
#define small char
#define interface struct

// A global name is ambiguous with one of the runtime's after `using namespace sightline`.
using int8 = std::int8_t;
using int16 = std::int16_t;
using int32 = std::int32_t;
using int64 = long long;
using uint8 = std::uint8_t;
using uint16 = std::uint16_t;
using uint32 = std::uint32_t;
using uint64 = unsigned long long;
using TCHAR = char16_t;
enum { INDEX_NONE = -1 };
enum EForceInit { ForceInit, ForceInitToZero };
enum ENoInit { NoInit };
enum EInPlace { InPlace };
template <class T> void Swap(T&, T&);
template <class T> void Exchange(T&, T&);
template <class T> void Move(T&, T&);
template <class T> T&& Forward(T&);
template <class T> T&& MoveTemp(T&);
template <class T> T Align(T, uint64);
template <class T> T* Cast(void*);
template <class T> void Sort(T*, int32);
template <class T> void Invoke(T&&);
namespace Algo {}
namespace Audio {}
namespace Chaos {}
namespace UE {}

// NOLINTEND
