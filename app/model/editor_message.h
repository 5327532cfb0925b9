#pragma once

#include "model/workspace.h"

#include <QString>

namespace sightline {

/// A field that a message names.
struct FieldMention {
    FieldRef field;
    std::optional<float> suggested{}; ///< The value that the message suggests. A flag's is 1.

    bool operator==(const FieldMention&) const = default;
};

/// A message as the editor shows it. The core names properties by key, which suits files and the command line.
struct EditorMessage {
    QString text;
    std::vector<FieldMention> fields{};
};

/// Returns the way to a field in the inspector's words: "level.keep_sky" becomes "Level ▸ Keep sky".
[[nodiscard]] QString fieldTitle(std::string_view key);

/// Replaces the project's keys in one of the program's own sentences with their titles. Anything in quotes is the
/// user's text and stays as it is, and so does a key that is part of a file's name.
[[nodiscard]] EditorMessage editorMessage(std::string_view sentence);

/// Also rewrites the problem's place, unless that is a place in a file, which the user has to find by its key.
[[nodiscard]] EditorMessage editorMessage(const Problem& problem, const Project& project);

} // namespace sightline
