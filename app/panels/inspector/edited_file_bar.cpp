#include "panels/inspector/edited_file_bar.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/inheritance.h"
#include "widgets/no_wheel_combo_box.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QStyle>

namespace sightline {

QWidget* makeEditedFileBar(Document& document, QWidget& parent) {
    auto* bar = new QFrame(&parent);
    bar->setObjectName("editedFileBar");
    auto* box = new NoWheelComboBox;
    box->setObjectName("editedFile");
    box->setAccessibleName(QObject::tr("Edits go to"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setToolTip(QObject::tr("The file that holds your changes to settings, presets and other shared things. "
                                "Volumes, props and actors always stay in the level."));
    auto* legend = new QLabel(QObject::tr("%1 inherited &nbsp; %2 overridden by this level")
                                  .arg("<img src=':/icons/inherited.svg' width=11 height=11>",
                                       "<img src=':/icons/overridden.svg' width=11 height=11>"));
    legend->setObjectName("hint");
    legend->setFont(smallerFont(legend->font()));
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins(10, 4, 8, 4);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new QLabel(QObject::tr("Edits go to")), 0, 0);
    grid->addWidget(box, 0, 1);
    grid->addWidget(legend, 1, 0, 1, 2);

    const auto refresh = [&document, bar, box] {
        QStringList files;
        for (const SharedFile* shared : sharedFilesOf(document.project())) {
            files << qPath(shared->file);
        }
        if (box->count() == 0 || box->property("files") != files) {
            box->setProperty("files", files);
            box->clear();
            box->addItem(QObject::tr("This level"), QString(""));
            for (const QString& file : std::as_const(files)) {
                box->addItem(iconNamed("inherited"), qPath(pathFromQt(file).filename()), file);
            }
        }
        box->setCurrentIndex(static_cast<int>(files.indexOf(qPath(document.workspace().state().editedFile)) + 1));
        if (const bool isShared = box->currentIndex() > 0; bar->property("shared") != isShared) {
            bar->setProperty("shared", isShared);
            bar->style()->polish(bar);
            bar->update();
        }
        bar->setHidden(files.isEmpty());
    };
    QObject::connect(box, &QComboBox::activated, bar, [&document, box] {
        document.workspace().change(
            [&](WorkState& state) { state.editedFile = pathFromQt(box->currentData().toString()); });
    });
    QObject::connect(&document, &Document::changed, bar, refresh);
    QObject::connect(&document.workspace(), &Workspace::editedFileChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace sightline
