#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace sightline {

enum class ProblemKind : std::uint8_t {
    Error,
    Cancelled,   ///< The user stopped the work, so there is nothing to report.
    CheckFailed, ///< A check ran correctly and has already printed what it found.
    NeedsChoice, ///< The input can be read in more than one way, and the user must say which.
};

/// An error or a warning. The file and the place are empty where they do not apply.
struct Problem {
    std::string file;
    std::string place; ///< Where in the file, such as "line 3, column 2" or a property's key.
    std::string cause; ///< What is wrong and what to try.
    ProblemKind kind = ProblemKind::Error;

    [[nodiscard]] bool wasCancelled() const { return kind == ProblemKind::Cancelled; }
    [[nodiscard]] std::string text() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }

    bool operator==(const Problem&) const = default;
};

using Warnings = std::vector<Problem>;

template <class T> using Result = tl::expected<T, Problem>;

[[nodiscard]] inline tl::unexpected<Problem> fail(Problem problem) { return tl::make_unexpected(std::move(problem)); }

[[nodiscard]] inline tl::unexpected<Problem> fail(std::string file, std::string place, std::string cause) {
    return fail({std::move(file), std::move(place), std::move(cause)});
}

[[nodiscard]] inline tl::unexpected<Problem> failAsCancelled() {
    return fail({"", "", "the work was cancelled.", ProblemKind::Cancelled});
}

} // namespace sightline
