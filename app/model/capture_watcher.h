#pragma once

#include "model/job.h"
#include "simulation/stage/loaded_level.h"

#include <QTimer>

namespace sightline {

class Document;

/// Turns each capture that a game saves into the project's capture folder into a recording, and keeps that up to date
/// while the game goes on writing. Files that were there before are left alone.
class CaptureWatcher final : public QObject {
    Q_OBJECT

public:
    /// New captures are put off for as long as `mustWait` returns true.
    CaptureWatcher(Document& document, std::function<bool()> mustWait, QObject* parent);

private:
    struct Known {
        FileStamp stamp;
        std::uint32_t recording = 0;
    };

    void followFolder();
    void check();
    void show(const Path& file, Take take, const Warnings& warnings);

    Document* document_;
    std::function<bool()> mustWait_;
    Path folder_;
    std::map<Path, Known> files_;
    /// The folder may not exist yet, or be a share that a console writes to. A file system watcher hears of neither.
    QTimer timer_;
    LatestJob job_;
};

/// Describes a captured take in one sentence.
[[nodiscard]] QString describeCapture(const std::string& name, const Take& take);

} // namespace sightline
