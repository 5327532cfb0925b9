#include "widgets/binding.h"
#include "project/document/sharing.h"

namespace sightline {

const SharedFile* editedFileFor(const Document& document, const Project& project, const Property& property) {
    return belongsToOneLevel(property.key) ? nullptr : findSharedFile(project, document.workspace().state().editedFile);
}

Binding settingBinding(const Document& document, const Property& property) {
    const auto read = [&](const Project& project) {
        const SharedFile* shared = editedFileFor(document, project, property);
        return std::vector{effectiveValue(document.stage(), shared != nullptr ? shared->project : project, property)};
    };
    const auto write = [&, read](Project& project, const Binding::Update& update) {
        PropertyValue value = read(project).front();
        update(value);
        if (const SharedFile* shared = editedFileFor(document, project, property)) {
            editSharedFile(project, Path(shared->file), [&](Project& edited) { setOwnValue(edited, property, value); });
        } else {
            setOwnValue(project, property, value);
        }
    };
    return {&property, read, write, true};
}

} // namespace sightline
