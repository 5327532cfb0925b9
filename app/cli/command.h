#pragma once

#include "base/result.h"

#include <functional>
#include <map>
#include <optional>

namespace sightline {

enum class ParameterKind : std::uint8_t { Required, Optional, Repeated, Flag };

/// One parameter of a command. A name that starts with a dash is an option, and any other name is a positional
/// argument.
struct Parameter {
    std::string name;
    std::string help;
    ParameterKind kind = ParameterKind::Required;
    std::string placeholder{};
};

/// The values that the user typed, by parameter name.
struct Arguments {
    std::map<std::string, std::vector<std::string>> values;

    [[nodiscard]] bool has(const std::string& name) const { return !all(name).empty(); }
    [[nodiscard]] const std::vector<std::string>& all(const std::string& name) const { return values.at(name); }
    [[nodiscard]] std::string one(const std::string& name) const { return has(name) ? all(name).back() : ""; }
};

/// Describes a command as plain data, so that only one file has to compile the parser library.
struct Command {
    std::string name; ///< A name such as "curves eval" is the subcommand `eval` of `curves`.
    std::string summary;
    std::string example;
    std::vector<Parameter> parameters;
    std::function<Result<void>(const Arguments&)> run;
};

/// A command returns this when it ran correctly, found problems and has already printed them. The exit code is 1.
[[nodiscard]] inline Result<void> checkFailed() {
    return fail({"", "", "the check found problems.", ProblemKind::CheckFailed});
}

[[nodiscard]] Command editorCommand();
[[nodiscard]] Command replayCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command auditCommand();
[[nodiscard]] Command balanceCommand();
[[nodiscard]] Command exploreCommand();
[[nodiscard]] Command suggestCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command mergeCommand();
[[nodiscard]] Command newCommand();
[[nodiscard]] Command infoCommand();
[[nodiscard]] Command cameraCommand();
[[nodiscard]] Command traceCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] std::vector<Command> curvesCommands();
[[nodiscard]] Command propertiesCommand();

} // namespace sightline
