#include "panels/audit/finding_edits.h"

#include "audit/audit_page.h"
#include "audit/fix_trial.h"
#include "editing/object_edits.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/stand_in.h"
#include "project/document/outline.h"
#include "widgets/file_dialogs.h"
#include "widgets/progress.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sightline {

void showFinding(Document& document, const Finding& finding) {
    Workspace& workspace = document.workspace();
    Selection volumes;
    for (const VolumeId id : finding.volumes) {
        volumes.insert({ObjectType::Volume, id});
    }
    workspace.select(stillPresent(volumes, document.project(), document.stage()));
    showStandInAt(document, finding.standPosition, finding.yaw, finding.runs);
    workspace.change([&](WorkState& state) {
        state.showsProbe = finding.rule == AuditRule::ShotStopsShort;
        state.imaginedTarget =
            finding.target ? std::optional(ImaginedTarget{finding.standPosition, *finding.target}) : std::nullopt;
    });
}

void toggleAccepted(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit,
                    const Finding& finding) {
    if (finding.status == FindingStatus::Accepted) {
        document.edit(QObject::tr("reopen a finding"), [&](Project& project) {
            std::erase_if(project.accepted,
                          [&](const AcceptedFinding& each) { return matchesFinding(each, finding, *audit->floor); });
        });
        return;
    }
    bool isGiven = true;
    QString reason;
    while (isGiven && reason.isEmpty()) {
        reason = QInputDialog::getText(&parent, QObject::tr("Accept the finding"),
                                       QObject::tr("Why is this fine? The reason is saved in the project."),
                                       QLineEdit::Normal, {}, &isGiven)
                     .trimmed();
    }
    if (isGiven) {
        document.edit(QObject::tr("accept a finding"), [&](Project& project) {
            addObject(project.accepted, {{nameOf(finding.rule)},
                                         finding.rule,
                                         finding.position,
                                         std::round(finding.area * 100.0f) / 100.0f,
                                         reason.toStdString()});
        });
    }
}

bool applyQuickFix(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit,
                   const Finding& finding) {
    const auto effects = runWithProgress<std::vector<SideEffect>>(
        &parent, QObject::tr("Trying the fix…"), [audit, finding](const JobControl& control) {
            return tryQuickFix(*audit, finding, [&](float fraction) { return control.reportProgress(fraction); });
        });
    if (!effects) {
        document.report(effects.error());
        return false;
    }
    const QString label = qText(finding.fix.value().label);
    if (!effects->empty()) {
        QString text = QObject::tr("%1 would make other rules worse:").arg('"' + label + '"') + "\n";
        for (const SideEffect& effect : *effects) {
            text += "\n" + QObject::tr("%1: from %2 to %3 m² of floor")
                               .arg(nameOf(effect.rule))
                               .arg(effect.areaBefore)
                               .arg(effect.areaAfter);
        }
        QMessageBox question(QMessageBox::Warning, QObject::tr("Quick fix"), text, QMessageBox::Cancel, &parent);
        question.setTextFormat(Qt::PlainText);
        const QAbstractButton* apply = question.addButton(QObject::tr("Apply anyway"), QMessageBox::AcceptRole);
        question.exec();
        if (question.clickedButton() != apply) {
            return false;
        }
    }
    return document.edit(label.left(1).toLower() + label.mid(1), finding.fix->apply);
}

void reportFixOutcome(const Document& document, AuditRule rule, const Audit& before, const Audit& after) {
    document.note(QObject::tr("The fix changed %1 from %2 to %3 m² of floor.")
                      .arg(qText(nameOf(rule)), QString::number(openArea(before, rule), 'f', 0),
                           QString::number(openArea(after, rule), 'f', 0)));
}

void addAuditStart(Document& document) {
    const Vec3 feet = toMillimetres(document.workspace().shownRig(document.stage()).camera.view.player);
    document.edit(QObject::tr("add an audit start"), [&](Project& project) {
        addObject(project.auditStarts, {{"Start"}, feet});
    });
}

void saveAuditPage(Document& document, QWidget& parent, const std::shared_ptr<const Audit>& audit) {
    if (const auto file =
            askWhereToSave(&parent, QObject::tr("Save the audit"), pathFromQt(document.title() + "-audit.html"),
                           {QObject::tr("Web pages (*.html)")})) {
        const auto saved = writeFile(*file, auditHtmlReport(*audit, document.title().toStdString()));
        if (saved) {
            document.note(QObject::tr("Saved %1.").arg(qPath(file->filename())));
        } else {
            document.report(saved.error());
        }
    }
}

} // namespace sightline
