#include "cli/command_line.h"

#include "base/file.h"
#include "base/text/nearest_name.h"
#include "cli/command.h"
#include "model/child_import.h"
#include "model/job.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <fmt/format.h>

namespace sightline {
namespace {

constexpr int badInput = 2;

struct BoundCommand {
    Command command;
    CLI::App* parser = nullptr;
    std::map<std::string, CLI::Option*> options{};
};

void addParameters(BoundCommand& bound) {
    for (const Parameter& parameter : bound.command.parameters) {
        const std::string names = parameter.name == "-o" ? "-o,--output" : parameter.name;
        CLI::Option* option =
            parameter.kind == ParameterKind::Flag ? bound.parser->add_flag(names) : bound.parser->add_option(names);
        option->description(parameter.help)
            ->type_name(parameter.placeholder)
            ->required(parameter.kind == ParameterKind::Required);
        if (parameter.kind == ParameterKind::Repeated) {
            option->take_all();
        }
        bound.options[parameter.name] = option;
    }
    bound.parser->footer("Example:\n  " + bound.command.example);
}

CLI::App* parserFor(const Command& command, CLI::App& app, CLI::App& curves) {
    if (command.name.empty()) {
        return &app;
    }
    const std::size_t space = command.name.find(' ');
    return (space == std::string::npos ? app : curves).add_subcommand(command.name.substr(space + 1), command.summary);
}

Result<void> checkFirstWord(const std::string& word, const std::vector<BoundCommand>& commands) {
    std::vector<std::string> names(commands.size());
    std::transform(commands.begin(), commands.end(), names.begin(), [](const BoundCommand& bound) {
        return bound.command.name.substr(0, bound.command.name.find(' '));
    });
    if (word.starts_with('-') || std::ranges::count(names, word) > 0 || isFile(pathFromUtf8(word))) {
        return {};
    }
    return fail(word, "",
                fmt::format("there is no such file or command.{} `sightline --help` lists the commands.",
                            suggestNearest(word, names)));
}

Result<void> runBound(const BoundCommand& bound) {
    Arguments arguments;
    for (const auto& [name, option] : bound.options) {
        arguments.values[name] = option->results();
    }
    auto outcome = catchExceptions([&] { return bound.command.run(arguments); });
    if (outcome && std::fflush(stdout) != 0) {
        return fail("standard output", "", "cannot be written.");
    }
    return outcome;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    if (argc == 2 && argv[1] == importChildFlag) {
        return runImportChild();
    }
    // On Linux this path still runs the same program after an update has replaced its file.
    const QString self = "/proc/self/exe";
    ChildImport::defaultProgram() = QFileInfo(self).isSymLink() ? self : QString::fromLocal8Bit(argv[0]);

    CLI::App app(editorCommand().summary, "sightline");
    app.set_version_flag("--version", "Sightline " SIGHTLINE_VERSION);
    app.require_subcommand(0, 1);
    CLI::App& curves = *app.add_subcommand("curves", "Work with curve tables")->require_subcommand(1);
    curves.footer("Example:\n  " + curvesCommands().front().example);

    std::vector<BoundCommand> commands;
    std::vector<Command> all = curvesCommands();
    for (const auto make : {newCommand, infoCommand, cameraCommand, traceCommand, renderCommand, replayCommand,
                            checkCommand, auditCommand, balanceCommand, exploreCommand, suggestCommand, exportCommand,
                            mergeCommand, propertiesCommand, editorCommand}) {
        all.push_back(make());
    }
    for (Command& command : all) {
        BoundCommand& bound = commands.emplace_back(BoundCommand{std::move(command)});
        bound.parser = parserFor(bound.command, app, curves);
        addParameters(bound);
    }
    // This check comes first, so that a mistyped command is not reported as a stray argument or a missing display.
    if (const auto known = checkFirstWord(argc > 1 ? argv[1] : "-", commands); !known) {
        fmt::print(stderr, "sightline: {}\n", known.error().text());
        return badInput;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInput;
    }
    const BoundCommand& editor = commands.back();
    const BoundCommand& chosen = *std::find_if(commands.begin(), commands.end() - 1,
                                               [](const BoundCommand& bound) { return bound.parser->parsed(); });
    const bool misplaced =
        &chosen != &editor && std::any_of(editor.options.begin(), editor.options.end(),
                                          [](const auto& option) { return option.second->count() > 0; });
    const Result<void> outcome =
        misplaced ? fail("", "", fmt::format("write the command first, as in: {}", chosen.command.example))
                  : runBound(chosen);
    if (!outcome && outcome.error().kind == ProblemKind::CheckFailed) {
        return 1;
    }
    if (!outcome) {
        fmt::print(stderr, "sightline: {}\n", outcome.error().text());
    }
    return outcome ? 0 : badInput;
}

} // namespace sightline
