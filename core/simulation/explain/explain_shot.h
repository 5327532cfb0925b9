#pragma once

#include "project/document/trace_names.h"
#include "trace/shot.h"

#include <string>
#include <string_view>

namespace sightline {

/// Describes how one segment of a shot ended, and what that decided.
[[nodiscard]] std::string explainSegment(const TraceSegment& segment, const Shot& shot, const TraceSettings& settings);

/// Describes the tests that decided a shot, on one line.
[[nodiscard]] std::string explainShot(const Shot& shot, const TraceSettings& settings);

} // namespace sightline
