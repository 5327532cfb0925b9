#include "editor/auditor.h"

#include "editor/document.h"

namespace sightline {

Auditor::Auditor(Document& document) : document_(&document) {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &Auditor::start);
    connect(&document, &Document::changed, this, [this] {
        const bool followed = follows_;
        current_ = false;
        cancel();
        if (followed) {
            follows_ = busy_ = true;
            pause_.start();
            emit stateChanged();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        audit_.reset();
        problem_.reset();
        cancel();
        emit resultChanged();
    });
}

void Auditor::start() {
    follows_ = busy_ = true;
    pause_.stop();
    progress_ = std::make_shared<std::atomic<float>>(0.0f);
    job_.start([this, scenario = std::make_shared<const Scenario>(Scenario{document_->project(), document_->stage()}),
                previous = audit_, share = progress_, request = ++request_](const std::stop_token& stop) {
        const auto goesOn = [&](float done) {
            *share = done;
            return !stop.stop_requested();
        };
        const auto outcome =
            std::make_shared<Result<Audit>>(auditLevel(scenario, {.progress = goesOn}, previous.get()));
        QMetaObject::invokeMethod(this, [this, outcome, request] {
            if (request == request_) {
                finish(std::move(*outcome));
            }
        });
    });
    emit stateChanged();
}

void Auditor::cancel() {
    ++request_;
    follows_ = busy_ = false;
    pause_.stop();
    job_.start({});
    emit stateChanged();
}

void Auditor::finish(Result<Audit> outcome) {
    busy_ = false;
    current_ = true;
    problem_ = outcome ? std::nullopt : std::optional(outcome.error());
    audit_ = outcome ? std::make_shared<const Audit>(std::move(*outcome)) : nullptr;
    emit resultChanged();
    emit stateChanged();
}

} // namespace sightline
