#pragma once

#include <QIcon>

namespace sightline {

void applyTheme();

/// One of resources/icons, by its name without the extension.
[[nodiscard]] QIcon iconNamed(const QString& name);
[[nodiscard]] bool hasIcon(const QString& name);

} // namespace sightline
