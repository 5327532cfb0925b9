#pragma once

#include "document/project.h"
#include "properties/schema.h"

namespace sightline {

template <> const Schema<Project>& schemaOf();
template <> const Schema<Prop>& schemaOf();
template <> const Schema<Actor>& schemaOf();

} // namespace sightline
