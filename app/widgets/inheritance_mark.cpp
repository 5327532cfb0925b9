#include "widgets/inheritance_mark.h"

#include "model/qt_text.h"
#include "project/document/sharing.h"
#include "widgets/binding.h"
#include "widgets/theme.h"

#include <QMenu>

namespace sightline {
namespace {

QString settingText(const Project& project, const Property& property) {
    const QString text = qText(property.format(Schema<Project>::get(project, property)));
    return text.isEmpty() ? QObject::tr("none") : text;
}

} // namespace

InheritanceMark::InheritanceMark(Document& document, const Property& property)
    : document_(&document), property_(&property) {
    setObjectName("inheritance");
    setIconSize({11, 11});
    setFocusPolicy(Qt::NoFocus); // The field's own menu has the same choices.
    connect(this, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addChoicesTo(*menu);
        menu->popup(mapToGlobal(rect().bottomLeft()));
    });
}

void InheritanceMark::refresh() {
    const Project& project = document_->project();
    setVisible(project.extends && !belongsToOneLevel(property_->key));
    if (!project.extends) {
        return;
    }
    const SharedFile* source = sourceOfSetting(project, property_->key);
    const QString state = source != nullptr ? "inherited" : "overridden";
    if (property("state") != state) {
        setProperty("state", state);
        setIcon(iconNamed(state));
    }
    const QString text = source != nullptr
                             ? tr("Inherited from %1.").arg(qPath(source->file.filename()))
                             : tr("This level uses its own value, %1. %2 has %3.")
                                   .arg(settingText(project, *property_), qPath(project.extends->file.filename()),
                                        settingText(project.extends->project, *property_));
    setToolTip(plainTooltip(text));
    setAccessibleName(text);
}

void InheritanceMark::addChoicesTo(QMenu& menu) {
    const Project& project = document_->project();
    if (!project.extends || belongsToOneLevel(property_->key)) {
        return;
    }
    const auto add = [&](QString text, const QString& step, const Document::Change& change) {
        menu.addAction(text.replace('&', "&&"), this,
                       [this, step, change] { document_->edit(step.arg(qText(property_->key)), change); });
    };
    const Property* setting = property_;
    if (!project.ownKeys.contains(setting->key)) {
        add(tr("Override in this level"), tr("override %1"),
            [setting](Project& edited) { edited.ownKeys.insert(setting->key); });
        return;
    }
    add(tr("Use the inherited value, %1").arg(settingText(project.extends->project, *setting)), tr("inherit %1"),
        [setting](Project& edited) {
            edited.ownKeys.erase(setting->key);
            inherit(edited);
        });
    add(tr("Move this level's value to %1").arg(qPath(project.extends->file.filename())), tr("share %1"),
        [setting](Project& edited) { moveSettingToSharedFile(edited, *setting); });
}

} // namespace sightline
