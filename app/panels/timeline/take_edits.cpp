#include "panels/timeline/take_edits.h"

#include "audit/explore/explore.h"
#include "base/text/encoding.h"
#include "editing/object_edits.h"
#include "model/capture_watcher.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/timeline/log_dialog.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"
#include "simulation/checks/expectations.h"
#include "widgets/progress.h"

#include <QApplication>

namespace sightline {
namespace {

/// Returns the take with its result in the current project pinned. This may have to simulate it.
Result<ProjectTake> withPinnedResult(const Document& document, ProjectTake entry) {
    const Replay& replay = document.replay();
    if (!replay.isBusy() && replay.run() != nullptr && replay.run()->take == entry.take) {
        return withCurrentResult(std::move(entry), *replay.run());
    }
    return runWithProgress<ProjectTake>(
        QApplication::activeWindow(), QObject::tr("Playing the take…"),
        [scenario = document.scenario(), entry](const JobControl& control) -> Result<ProjectTake> {
            const auto run = simulate(scenario, entry.take, nullptr, [&] { return control.isCancelled(); });
            return run ? withCurrentResult(entry, *run) : entry;
        });
}

/// Replaces the project's take with that id, or adds it.
bool putTake(Document& document, const QString& step, const Result<ProjectTake>& entry) {
    if (!entry) {
        document.report(entry.error());
        return false;
    }
    return document.edit(step, [&](Project& project) {
        bool found = false;
        forSelected<ProjectTake>(project, {refOf(*entry)}, [&](ProjectTake& take) {
            take = *entry;
            found = true;
        });
        if (!found) {
            addObject(project.takes, *entry);
        }
    });
}

/// Reads a take of inputs, or asks how to read a game's log. The chosen player is added to `name`.
Result<Take> readOrAsk(const Document& document, const Path& file, std::string& name, Warnings& warnings) {
    struct Read {
        std::string text;
        std::optional<LogTable> log{};
        Take take{};
        Warnings warnings{};
    };
    const auto readInJob = [file](const JobControl&) {
        if (isCaptureFile(file)) {
            Read read{""};
            return readTake(file, read.warnings).map([&](Take take) {
                read.take = std::move(take);
                return std::move(read);
            });
        }
        return readTextFile(file).and_then([&](std::string text) {
            Read read{std::move(text)};
            const auto outcome =
                detectCsvKind(read.text) == CsvKind::Inputs
                    ? parseTake(read.text, toUtf8(file), read.warnings).map([&](Take take) {
                          read.take = std::move(take);
                      })
                    : openLog(read.text, toUtf8(file)).map([&](LogTable table) { read.log = std::move(table); });
            return outcome.map([&] { return std::move(read); });
        });
    };
    auto read = runWithProgress<Read>(QApplication::activeWindow(),
                                      QObject::tr("Reading %1…").arg(qPath(file.filename())), readInJob);
    if (!read) {
        return fail(read.error());
    }
    warnings = read->warnings;
    if (!read->log) {
        return std::move(read->take);
    }
    if (read->log->header.cells.empty()) {
        return fail(toUtf8(file), "", "this is neither a take nor a log: no row has a time and a position.");
    }
    LogDialog dialog(document.scenario(), std::move(*read->log), QApplication::activeWindow());
    if (dialog.exec() != QDialog::Accepted) {
        return failAsCancelled();
    }
    name += dialog.player().empty() ? "" : " " + dialog.player();
    return takeOfPath(dialog.path(), read->text, toUtf8(file), warnings);
}

std::optional<ProjectTake> currentEntry(const Document& document) {
    const auto listed = document.replay().current();
    if (!listed) {
        return std::nullopt;
    }
    ProjectTake entry{.identity = {.name = listed->name, .id = listed->id}, .take = listed->take};
    forSelected<ProjectTake>(document.project(), {refOf(entry)}, [&](const ProjectTake& kept) { entry = kept; });
    return entry;
}

} // namespace

void keepTake(Document& document) {
    if (const auto entry = currentEntry(document); entry && entry->take) {
        putTake(document, QObject::tr("keep %1").arg(qText(entry->identity.name)), withPinnedResult(document, *entry));
    }
}

void pinTakeResult(Document& document) {
    if (const auto entry = currentEntry(document); entry && entry->take) {
        putTake(document, QObject::tr("pin the result of %1").arg(qText(entry->identity.name)),
                withPinnedResult(document, *entry));
    }
}

void renameTake(Document& document, const std::string& name) {
    if (auto entry = currentEntry(document)) {
        entry->identity.name = name;
        putTake(document, QObject::tr("name a take"),
                document.replay().current()->kept ? Result<ProjectTake>(*entry) : withPinnedResult(document, *entry));
    }
}

void trimCurrentTake(Document& document, TickRange range) {
    Replay& replay = document.replay();
    auto entry = currentEntry(document);
    if (replay.run() == nullptr || !entry) {
        return;
    }
    if (range.to <= range.from) {
        document.report({"", "", "that would leave the take empty. Move the playhead first."});
        return;
    }
    Take part = trimTake(*replay.run(), range.from, range.to);
    if (!replay.current()->kept) {
        replay.addRecording(std::move(part), entry->identity.name + " trimmed", 0);
        return;
    }
    entry->take = std::make_shared<const Take>(std::move(part));
    if (putTake(document, QObject::tr("trim %1").arg(qText(entry->identity.name)),
                withPinnedResult(document, *entry))) {
        replay.choose(entry->identity.id);
    }
}

void deleteTake(Document& document) {
    if (const auto entry = currentEntry(document)) {
        document.edit(QObject::tr("delete %1").arg(qText(entry->identity.name)),
                      [&](Project& project) { removeObjects(project, {refOf(*entry)}); });
        document.replay().forgetRecording(entry->identity.id);
    }
}

void importTake(Document& document, const Path& file) {
    ProjectTake entry{.identity = {toUtf8(file.stem())}};
    Warnings warnings;
    const auto pinned = readOrAsk(document, file, entry.identity.name, warnings).and_then([&](Take take) {
        entry.take = std::make_shared<const Take>(std::move(take));
        return withPinnedResult(document, entry);
    });
    if (putTake(document, QObject::tr("import a take"), pinned)) {
        document.replay().choose(entry.identity.id);
        if (!warnings.empty()) {
            emit document.warned(warnings);
        }
        if (entry.take->capture) {
            document.note(describeCapture(entry.identity.name, *entry.take));
        }
    }
}

void exploreLevel(Document& document, std::uint32_t seed) {
    auto take = runWithProgress<Take>(
        QApplication::activeWindow(), QObject::tr("Exploring the level…"),
        [scenario = document.scenario(), seed](const JobControl& control) {
            return explore(*scenario, {.seed = seed}, [&](float fraction) { return control.reportProgress(fraction); });
        });
    if (!take) {
        document.report(take.error());
        return;
    }
    document.playback().stop();
    document.replay().addRecording(std::move(*take), "Bot tour " + std::to_string(seed), 0);
    document.note(QObject::tr(
        "The bot's tour is on the timeline. Space replays it, B fills the viewport with it, and K keeps it."));
}

std::vector<std::string> changesInTake(const Document& document) {
    const auto entry = currentEntry(document);
    const Run* run = document.replay().run();
    return entry && run != nullptr ? changesBetween(*entry, withCurrentResult(*entry, *run))
                                   : std::vector<std::string>();
}

void setTeammate(Document& document, bool isTeammate) {
    if (const auto current = document.replay().current()) {
        document.edit(QObject::tr("change the teammates"), [&](Project& project) {
            forObject(project.takes, {ObjectType::Take, current->id},
                      [&](ProjectTake& take) { take.teammate = isTeammate; });
        });
    }
}

} // namespace sightline
