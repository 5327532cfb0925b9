#include "shell/video_export.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "viewport/video/take_video.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"
#include "widgets/progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTimer>

namespace sightline {
namespace {

class VideoDialog final : public QDialog {
public:
    VideoDialog(const Replay& replay, QWidget& parent)
        : QDialog(&parent), format_(addChoice("videoFormat", tr("&Format"))),
          size_(addChoice("videoSize", tr("&Size"))), rate_(addChoice("videoRate", tr("Frames a s&econd"))),
          marked_(addOption("videoMarked", tr("Only the &marked range"), replay.transport().range.has_value())),
          beside_(addOption("videoBeside", tr("&A beside B"), replay.runA() != nullptr)) {
        setObjectName("videoDialog");
        setWindowTitle(tr("Export the take as a video"));
        format_->addItem(tr("MP4 video"), ".mp4");
        format_->addItem(tr("WebM video"), ".webm");
        format_->addItem(tr("GIF"), ".gif");
        format_->addItem(tr("Numbered pictures"), ".png");
        for (const QSize size :
             {QSize(480, 270), QSize(640, 360), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)}) {
            size_->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
        }
        rate_->addItems({"15", "24", "30", "60"});
        const auto suggest = [this] {
            const bool isGif = extension() == ".gif";
            size_->setCurrentIndex(isGif ? 0 : 2);
            rate_->setCurrentText(isGif ? "15" : "30");
        };
        connect(format_, &QComboBox::currentIndexChanged, this, suggest);
        suggest();
        beside_->setToolTip(tr("Pin A on the timeline first"));
        if (const auto ffmpeg = findFfmpeg(); !ffmpeg) {
            offerOnlyPictures(ffmpeg.error());
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
    }

    [[nodiscard]] QString extension() const { return format_->currentData().toString(); }
    [[nodiscard]] QString filter() const { return format_->currentText() + " (*" + extension() + ")"; }
    [[nodiscard]] QSize viewSize() const { return size_->currentData().toSize(); }
    [[nodiscard]] double rate() const { return rate_->currentText().toDouble(); }
    [[nodiscard]] bool isMarkedOnly() const { return marked_->isChecked(); }
    [[nodiscard]] bool isBeside() const { return beside_->isChecked(); }

private:
    QComboBox* addChoice(const QString& name, const QString& label) {
        auto* choice = new QComboBox;
        choice->setObjectName(name);
        form_->addRow(label, choice);
        return choice;
    }

    QCheckBox* addOption(const QString& name, const QString& label, bool isAvailable) {
        auto* option = new QCheckBox(label);
        option->setObjectName(name);
        option->setEnabled(isAvailable);
        option->setChecked(isAvailable);
        form_->addRow(QString(), option);
        return option;
    }

    void offerOnlyPictures(const Problem& why) {
        const int pictures = format_->count() - 1;
        for (int row = 0; row < pictures; ++row) {
            qobject_cast<QStandardItemModel*>(format_->model())->item(row)->setEnabled(false);
        }
        format_->setCurrentIndex(pictures);
        const QString text = qText(why.cause).remove('`');
        auto* label = new QLabel(text.left(1).toUpper() + text.mid(1));
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        form_->addRow(label);
    }

    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* format_;
    QComboBox* size_;
    QComboBox* rate_;
    QCheckBox* marked_;
    QCheckBox* beside_;
};

/// Qt 3D draws only on this thread, so a timer writes the frames between the progress dialog's events.
Result<void> writeWithProgress(TakeVideo& video, QWidget& window, Warnings& warnings) {
    QPromise<void> promise;
    promise.start();
    const JobControl control(promise);
    Result<void> outcome;
    QTimer timer;
    const auto isOver = [&] { return !outcome || video.isDone(); };
    QObject::connect(&timer, &QTimer::timeout, &timer, [&] {
        if (!isOver()) {
            outcome = video.writeNextFrame(warnings);
            std::ignore =
                control.reportProgress(static_cast<float>(video.framesWritten()) / static_cast<float>(video.frames()));
        }
    });
    timer.start(1);
    showProgressUntil(&window, QObject::tr("Exporting %1 frames…").arg(video.frames()), promise.future(), isOver, [&] {
        if (!isOver()) {
            outcome = failAsCancelled();
        }
    });
    return outcome;
}

void exportVideo(Document& document, QWidget& window) {
    Replay& replay = document.replay();
    if (replay.run() == nullptr || !replay.current()) {
        document.report({"", "", "there is no take to export. Press F5 and play, or choose a take on the timeline."});
        return;
    }
    replay.change([](Transport& transport) { transport.playing = false; });
    VideoDialog dialog(replay, window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString name = qText(replay.current()->name).replace(QRegularExpression(R"([\\/:*?"<>|%])"), "_");
    auto file =
        askWhereToSave(&window, dialog.windowTitle(),
                       document.file().parent_path() / pathFromQt(name + dialog.extension()), {dialog.filter()});
    if (!file || replay.run() == nullptr) {
        return;
    }
    if (extensionOf(*file) == ".png" && !videoFormatOf(*file)) {
        file->replace_extension() += "-%04d.png";
    }
    std::vector<Run> runs{*replay.run()};
    if (dialog.isBeside() && replay.runA() != nullptr) {
        runs.insert(runs.begin(), *replay.runA());
    }
    const TickRange whole{0, replay.run()->ticks()};
    const TickRange range = dialog.isMarkedOnly() ? replay.transport().range.value_or(whole) : whole;
    auto video = TakeVideo::open(
        {*file, dialog.viewSize(), dialog.rate(), document.workspace().state().quality, range.from, range.to},
        std::move(runs), document.meshes());
    Warnings warnings;
    const auto written = video.and_then([&](TakeVideo& each) { return writeWithProgress(each, window, warnings); });
    if (written) {
        document.note(QObject::tr("Wrote %1 frames to %2.").arg(video->frames()).arg(qPath(*file)));
    } else if (written.error().wasCancelled()) {
        document.note(QObject::tr("The export was cancelled, and nothing was written."));
    } else {
        document.report(written.error());
    }
    if (!warnings.empty()) {
        emit document.warned(warnings);
    }
}

} // namespace

QAction* makeVideoAction(Document& document, QWidget& window) {
    return makeAction(&window, "exportVideo", QObject::tr("Export the take as a &video…"), QKeySequence("Ctrl+Shift+R"),
                      [&] { exportVideo(document, window); });
}

} // namespace sightline
