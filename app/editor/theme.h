#pragma once

#include <QFont>
#include <QIcon>

namespace sightline {

void applyTheme();

/// One of resources/icons, by its name without the extension.
[[nodiscard]] QIcon iconNamed(const QString& name);
[[nodiscard]] bool hasIcon(const QString& name);

/// For legends.
[[nodiscard]] QFont smallerFont(QFont font);

} // namespace sightline
