#pragma once

#include "base/result.h"

#include <QFrame>

class QLabel;

namespace sightline {

class Document;
class FieldButtons;

/// Shows the latest error, or the project's warnings, until it is closed or their cause is gone.
class MessageBar final : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(Document& document);

private:
    void showProblems(const Warnings& problems, const char* severity);
    void showWarnings(const Warnings& warnings);

    Document* document_;
    QLabel* label_;
    FieldButtons* buttons_;
    Warnings known_;
    Warnings shown_;
};

} // namespace sightline
