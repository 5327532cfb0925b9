#include "editor/background.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QThreadPool>

#include <future>

namespace sightline {
namespace {

bool waitUnderWay = false;

} // namespace

bool isWaiting() { return waitUnderWay; }

bool isBusy() { return isWaiting() || QApplication::activeModalWidget() != nullptr; }

bool waitWithProgress(QWidget* parent, const QString& label, std::function<void(JobControl&)> work,
                      Cancelling cancelling) {
    const QScopedValueRollback busy(waitUnderWay, true);
    const auto job = std::make_shared<JobControl>();
    const auto done = std::make_shared<std::promise<void>>();
    const auto finished = done->get_future();
    QThreadPool::globalInstance()->start([job, done, work = std::move(work)] {
        work(*job);
        done->set_value();
    });

    constexpr int quietMilliseconds = 300;
    QProgressDialog dialog(parent);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setAutoReset(false);
    dialog.setWindowModality(Qt::ApplicationModal);
    if (cancelling == Cancelling::Refused) {
        dialog.setCancelButton(nullptr);
    }
    QElapsedTimer waited;
    waited.start();
    while (finished.wait_for(std::chrono::milliseconds(15)) != std::future_status::ready) {
        if (waited.elapsed() > quietMilliseconds) {
            dialog.show();
            const auto percent = static_cast<int>(job->share * 100.0f);
            dialog.setMaximum(percent > 0 ? 100 : 0); // With no end, the bar shows only that work goes on.
            dialog.setValue(percent);
        }
        // Until the dialog is up to block it, input waits: an edit now would be lost to the result.
        QCoreApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                           : QEventLoop::ExcludeUserInputEvents);
        if (dialog.wasCanceled() && cancelling == Cancelling::Allowed) {
            job->cancelled = true;
            return false;
        }
    }
    return true;
}

} // namespace sightline
