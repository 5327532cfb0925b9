#include "widgets/clip_picker.h"

#include "model/qt_text.h"

namespace sightline {

std::optional<Motion> motionOfKey(std::string_view key) {
    for (const Motion motion : allMotions) {
        if (key == "character.clips." + std::string(motionNames[motion])) {
            return motion;
        }
    }
    return std::nullopt;
}

void listClips(QComboBox& box, const Stage& stage, Motion motion, const std::string& chosen) {
    box.clear();
    if (stage.model) {
        const std::string& match = stage.model->matches[motion];
        box.addItem(match.empty() ? QObject::tr("No match (auto)") : QObject::tr("%1 (auto)").arg(qText(match)),
                    QString());
        box.addItem(QObject::tr("None"), qText(noClip));
        box.insertSeparator(box.count());
        for (const Clip& clip : stage.model->file->skeleton.clips) {
            box.addItem(qText(clip.name), qText(clip.name));
        }
    } else {
        box.addItem(QObject::tr("Needs a model"), QString());
    }
    if (!chosen.empty() && box.findData(qText(chosen)) < 0) {
        box.addItem(QObject::tr("%1 (missing)").arg(qText(chosen)), qText(chosen));
    }
    box.setCurrentIndex(chosen.empty() ? 0 : box.findData(qText(chosen)));
}

} // namespace sightline
