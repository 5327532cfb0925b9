#include "panels/inspector/import_report.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "panels/inspector/size_picture.h"
#include "widgets/field_buttons.h"
#include "widgets/no_wheel_combo_box.h"

#include <QLabel>
#include <QVBoxLayout>

namespace sightline {
namespace {

struct FileUnit {
    const char* name;
    std::optional<float> metres;
};

constexpr std::array<FileUnit, 7> fileUnits{{{"Unit: as the file declares", std::nullopt},
                                             {"Unit: metres", 1.0f},
                                             {"Unit: centimetres", 0.01f},
                                             {"Unit: millimetres", 0.001f},
                                             {"Unit: 1/32 m, as in brush editors", 0.03125f},
                                             {"Unit: inches", 0.0254f},
                                             {"Unit: feet", 0.3048f}}};

EditorMessage reportMessage(const Document& document) {
    const Level* level = document.stage().level.level.get();
    if (level == nullptr) {
        return {QObject::tr("There is no level yet. Choose its file above.")};
    }
    const Vec3 size = level->bounds.sizes();
    const CharacterSettings& character = document.stage().setup.settings.character;
    const auto figure = [](float value) { return qText(formatRounded(value, value < 10.0f ? 2 : 0)); };
    QString text = QObject::tr("%1 by %2 m, and %3 m high: %4 times the player's height, and %5 s to run "
                               "across.\nTriangles: %L6. Objects: %L7. Textures: %L8.")
                       .arg(figure(size.x()), figure(size.z()), figure(size.y()), figure(size.y() / character.height),
                            figure(std::max(size.x(), size.z()) / std::max(character.runSpeed, 0.1f)))
                       .arg(level->triangleCount())
                       .arg(level->objects.size())
                       .arg(level->textures.size());
    text += level->skipped.empty() ? QObject::tr("\n\nNothing was skipped.") : QObject::tr("\n\nSkipped:");
    std::vector<FieldMention> fields;
    const auto addLine = [&](const std::string& start, const EditorMessage& line) {
        text += qText(start) + line.text;
        fields.insert(fields.end(), line.fields.begin(), line.fields.end());
    };
    for (const std::string& skipped : level->skipped) {
        addLine("\n• ", editorMessage(skipped));
    }
    constexpr std::size_t maxWarnings = 20;
    for (const Problem& warning : std::span(level->warnings).first(std::min(level->warnings.size(), maxWarnings))) {
        addLine("\n⚠ " + Problem{"", warning.place, ""}.text(), editorMessage(warning.cause));
    }
    return {text, fields};
}

} // namespace

QWidget* makeImportReport(Document& document) {
    auto* report = new QWidget;
    auto* picture = new SizePicture(document);
    auto* unit = new NoWheelComboBox;
    auto* label = new QLabel;
    auto* buttons = new FieldButtons(document, QBoxLayout::TopToBottom);
    unit->setObjectName("levelUnit");
    unit->setPlaceholderText(QObject::tr("Unit: the scale above"));
    for (const FileUnit& each : fileUnits) {
        unit->addItem(each.name);
    }
    label->setObjectName("importReport");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(report);
    layout->setContentsMargins({});
    layout->addWidget(picture);
    layout->addWidget(unit);
    layout->addWidget(label);
    layout->addWidget(buttons);

    const auto update = [=, &document] {
        const auto* known =
            std::find_if(fileUnits.data(), fileUnits.data() + fileUnits.size(),
                         [&](const FileUnit& each) { return each.metres == document.project().level.scale; });
        unit->setCurrentIndex(static_cast<int>(known - fileUnits.data()));
        for (QWidget* part : std::array<QWidget*, 2>{picture, unit}) {
            part->setHidden(document.stage().level.level == nullptr);
        }
        const EditorMessage message = reportMessage(document);
        label->setText(message.text);
        buttons->setFields(message.fields);
        picture->update();
    };
    QObject::connect(&document, &Document::changed, report, update);
    QObject::connect(unit, &QComboBox::activated, report, [&document](int index) {
        document.edit(QObject::tr("set the level's unit"), [&](Project& project) {
            project.level.scale = fileUnits[static_cast<std::size_t>(index)].metres;
        });
    });
    update();
    return report;
}

} // namespace sightline
