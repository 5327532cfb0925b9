#include "app/editor_driver.h"
#include "editing/creation.h"
#include "editing/object_edits.h"
#include "project/document/presets.h"
#include "support/scenes.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace sightline {
namespace {

/// A flat, empty yard in a window that looks down on it.
struct FlatEditor : EditorDriver {
    FlatEditor() {
        trigger("new");
        scene().camera().lookAt({0, 0, -3}, 0.0f, 55.0f, 26.0f);
    }

    const Volume& drawBox(const Vec3& from, const Vec3& to) {
        press(Qt::Key_1);
        drag(from, to);
        return project().volumes.back();
    }
};

QStringList whyRows(EditorDriver& editor) {
    const auto* table = qobject_cast<QTreeWidget*>(editor.reveal("whySources"));
    QStringList rows;
    for (int row = 0; row < table->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = table->topLevelItem(row);
        rows << QStringList{item->text(0), item->text(1), item->text(2), item->text(3), item->text(4)}
                    .join(' ')
                    .simplified();
    }
    return rows;
}

void clickRow(EditorDriver& editor, const QString& name, int column = 0, Qt::KeyboardModifiers modifiers = {}) {
    auto* tree = qobject_cast<QTreeWidget*>(editor.reveal("outliner"));
    const QModelIndex index =
        tree->indexFromItem(tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0), column);
    tree->scrollTo(index);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, modifiers, tree->visualRect(index).center());
}

std::string floorAtHeight(int height) {
    return QString("o Floor\nv -9 %1 -9\nv -9 %1 9\nv 9 %1 9\nv 9 %1 -9\nf 1 2 3 4\n").arg(height).toStdString();
}

void editAtRandom(Document& document, Dice& dice) {
    const auto pick = [&](std::size_t count) {
        return std::min(static_cast<std::size_t>(dice.between(0, static_cast<float>(count))), count - 1);
    };
    const auto spot = [&] { return Vec3(dice.between(-20, 20), 0.0f, dice.between(-20, 20)); };
    const std::vector<Placed> placed = placedObjects(document.project(), document.stage());
    Selection selection{placed[pick(placed.size())].ref, placed[pick(placed.size())].ref};
    if (const auto& volumes = document.project().volumes; !volumes.empty() && pick(2) == 0) {
        selection = {refOf(volumes[pick(volumes.size())])};
    }
    document.workspace().select(selection);

    const Pointer from{{{0, 30, 30}, 0.0f, 45.0f, 60.0f}, {800, 600}, {400, 300}};
    const Pointer to{from.pose, from.viewSize, {dice.between(0, 800), dice.between(0, 600)}, pick(2) == 0};
    const Property& property =
        schemaOf<ViewSettings>().properties()[pick(schemaOf<ViewSettings>().properties().size())];
    const Property& ofVolume = schemaOf<Volume>().properties()[2 + pick(schemaOf<Volume>().properties().size() - 2)];
    const auto valueFor = [&](const Property& each) {
        const float number = each.type == PropertyType::Number
                                 ? dice.between(each.range.min, each.range.max)
                                 : static_cast<float>(pick(std::max<std::size_t>(each.choices.size(), 2)));
        return PropertyValue{.number = number,
                             .vector = spot().cwiseAbs() + up(dice.between(-0.2f, 5)),
                             .points = {toXZ(spot()), toXZ(spot()), toXZ(spot()), toXZ(spot())}};
    };
    const std::vector<Document::Change> changes{
        [&](Project& project) {
            addObject(project.volumes,
                      Volume{{"Volume"}, {drawnVolume(static_cast<ShapeKind>(pick(3)), spot(), spot())}});
        },
        [&](Project& project) {
            addObject(project.volumes, Volume{{"Prïsm \"1\""}, drawnPrism({spot(), spot(), spot(), spot()})});
        },
        [&](Project& project) {
            addObject(project.props, Prop{{"Prop"}, drawnProp(static_cast<PropShape>(pick(5)), spot(), spot())});
        },
        [&](Project& project) { removeObjects(project, selection); },
        [&](Project& project) { pasteObjects(project, copyObjects(project, selection)); },
        [&](Project& project) { dropToFloor(project, document.stage(), selection); },
        [&](Project& project) { makePreset(project, selection, "Mine"); },
        [&](Project& project) {
            project.presets.erase(project.presets.begin(), project.presets.begin() + (project.presets.empty() ? 0 : 1));
        },
        [&](Project& project) {
            forSelected<Volume>(project, selection,
                                [&](Volume& volume) { volume.preset = builtInPresets()[pick(5)].name; });
        },
        [&](Project& project) {
            forSelected<Volume>(project, selection,
                                [&](Volume& volume) { Schema<Volume>::set(volume, ofVolume, valueFor(ofVolume)); });
        },
        [&](Project& project) {
            forSelected<Volume>(project, selection, [&](Volume& volume) {
                setOverride(volume.settings.overrides, slotOf(property), valueFor(property).number);
            });
        },
        [&](Project& project) { Schema<ViewSettings>::set(project.game.view, property, valueFor(property)); }};
    if (pick(3) > 0) {
        document.edit("edit", changes[pick(changes.size())]);
        return;
    }
    document.workspace().change([&](WorkState& state) { state.gizmo = static_cast<GizmoMode>(pick(3)); });
    const std::vector<Handle> handles = SelectTool(document).handles(from);
    const Handle& handle = handles[pick(handles.size())];
    document.beginDrag("drag");
    std::ignore = document.updateDrag([&](Project& project) { handle.drag(project, from, to); });
    if (pick(5) == 0) {
        document.cancelDrag();
    } else {
        document.endDrag();
    }
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void aVolumeDrawnFromAHighBlockReachesTheFloor_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<Vec3>("to");
        QTest::addColumn<bool>("reachesFloor");
        QTest::newRow("box to the floor") << int{Qt::Key_1} << Vec3(4, 0, 2) << true;
        QTest::newRow("sphere to the floor") << int{Qt::Key_2} << Vec3(4, 0, 2) << true;
        QTest::newRow("cylinder by a click") << int{Qt::Key_3} << Vec3(-1, 5, -4) << true;
        QTest::newRow("box that stays on top") << int{Qt::Key_1} << Vec3(1, 5, -2) << false;
    }

    void aVolumeDrawnFromAHighBlockReachesTheFloor() {
        QFETCH(const int, key);
        QFETCH(const Vec3, to);
        QFETCH(const bool, reachesFloor);
        FlatEditor editor;
        editor.document().edit("add a block", [](Project& project) {
            project.props.push_back({{"Block"}, {.position = {0, 2.5f, -3}, .size = {3, 5, 3}}});
        });
        editor.press(key);
        editor.drag({-1, 5, -4}, to);
        const VolumeShape& shape = editor.project().volumes.at(0).settings.shape;
        QCOMPARE(shape.distanceTo({-0.5f, 5, -3.5f}), 0.0f);
        QCOMPARE(shape.distanceTo({0, 0, -1.2f}) == 0.0f, reachesFloor);
        QCOMPARE(shape.bounds().min().y() < 0.0f, reachesFloor);
    }

    void aRealLevelGetsACorridorAnArenaAndAVistaByMouse() {
        const Scratch scratch;
        EditorDriver editor(realLevelOrOwn("godot_zdm2").file);
        const auto text = [&] { return formatProject(editor.project(), scratch.path("p.sightline")); };
        const std::string opened = text();
        const Vec3 spawn = editor.document().stage().setup.spawn;
        const auto rigAt = [&](const Vec3& offset) {
            return rigAtRest(editor.document().stage(), spawn + offset, 0.0f);
        };
        editor.trigger("slice");
        editor.scene().camera().lookAt(spawn, 0.0f, 80.0f, 18.0f);

        editor.trigger("boxVolume");
        editor.drag(spawn + Vec3(-1, 0, 1), spawn + Vec3(1, 0, -7));
        editor.choose("volume.preset", "Corridor");
        editor.choose("volume.heading", "Line");
        editor.type("volume.priority", "5");
        QCOMPARE(rigAt({0, 0, -2}).mixed.camera.walk.distance, 3.2f);

        editor.trigger("cylinderVolume");
        editor.drag(spawn + Vec3(-1, 0, 1), spawn + Vec3(-4, 0, 1));
        editor.dragHandle("move along X", {-6, 0, 0});
        editor.choose("volume.preset", "Arena");
        editor.type("volume.overrides.camera.walk.distance", "20");
        QCOMPARE(rigAt({-7, 0, 1}).mixed.camera.run.distance, 20.0f);
        QCOMPARE(rigAt({-7, 0, 1}).mixed.camera.run.radius, 4.0f);

        editor.trigger("prismVolume");
        for (const Vec3& corner : {Vec3(-1, 0, 1), Vec3(1, 0, 1), Vec3(0, 0, -1), Vec3(-1, 0, 1)}) {
            editor.click(spawn + corner);
        }
        editor.dragHandle("move along X", {7, 0, 0});
        editor.choose("volume.preset", "Vista");
        editor.choose("volume.heading", "Point");
        QTest::mouseClick(editor.reveal("pickPoint"), Qt::LeftButton);
        editor.click(spawn + Vec3(0, 0, -1));
        const Vec3 point = editor.project().volumes.at(2).settings.point;
        VERIFY_NEAR(point, Vec3(spawn + Vec3(0, 0, -1)), 0.2);
        VERIFY_NEAR(rigAt({7, 0, 0}).camera.view.pose.project(point, 1.0f).x(), 0.0, 0.02);

        editor.press(Qt::Key_F5);
        QTRY_VERIFY(whyRows(editor).contains("Corridor 100% 100% 3.2 3.2"));
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.message(), "");

        const std::string authored = text();
        const int steps = editor.document().history().count();
        QCOMPARE(steps, 13);
        for (int step = 0; step < steps; ++step) {
            editor.press(QKeySequence::Undo);
        }
        QCOMPARE(text(), opened);
        for (int step = 0; step < steps; ++step) {
            editor.press(QKeySequence("Ctrl+Shift+Z"));
        }
        QCOMPARE(text(), authored);
    }

    void anyEditsSurviveSaveAndOpenAndUndoToTheSameBytes() {
        const Scratch scratch;
        const Path file = scratch.path("p.sightline");
        for (unsigned seed = 1; seed <= 8; ++seed) {
            Dice dice(seed);
            Document document({Yard().target({1, 0, 1}).project});
            std::vector<std::string> texts{formatProject(document.project(), file)};
            for (int edit = 0; edit < 100; ++edit) {
                editAtRandom(document, dice);
                texts.resize(static_cast<std::size_t>(document.history().index()) + 1,
                             formatProject(document.project(), file));
                Warnings warnings;
                const auto reread = parseProject(texts.back(), file, warnings);
                VERIFY_OK(reread);
                QVERIFY2(*reread == document.project() && warnings.empty(),
                         qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
            }
            VERIFY_BELOW(40, document.history().count());
            VERIFY_OK(document.save(file));
            QCOMPARE(formatProject(openWithProgress(nullptr, file)->project, file), texts.back());
            for (; document.history().canUndo(); texts.pop_back()) {
                document.undo();
                QCOMPARE(formatProject(document.project(), file), texts[texts.size() - 2]);
            }
        }
    }

    void aKeyInTheMiddleOfADragDoesNoHarm_data() {
        QTest::addColumn<QKeySequence>("keys");
        for (const char* keys : {"Ctrl+Z", "Ctrl+Shift+Z", "Del", "Esc", "F5", "Ctrl+D", "2"}) {
            QTest::newRow(keys) << QKeySequence(keys);
        }
    }

    void aKeyInTheMiddleOfADragDoesNoHarm() {
        QFETCH(const QKeySequence, keys);
        FlatEditor editor;
        const Vec3 centre = editor.drawBox({4, 0, -2}, {10, 0, -8}).settings.shape.position;
        const Project before = editor.project();
        for (const bool draws : {false, true}) {
            editor.press(draws ? Qt::Key_5 : Qt::Key_W);
            QTest::mousePress(editor.viewport(), Qt::LeftButton, {}, editor.onScreen(centre));
            QTest::mouseMove(editor.viewport(), editor.onScreen(centre + Vec3(-3, 0, 2)));
            QVERIFY(editor.project() != before);
            editor.press(keys);
            QTest::mouseMove(editor.viewport(), editor.onScreen(centre + Vec3(-6, 0, 0)));
            QTest::mouseRelease(editor.viewport(), Qt::LeftButton, {}, editor.onScreen(centre + Vec3(-6, 0, 0)));
            QCOMPARE(editor.project(), before);
            QCOMPARE(editor.document().history().count(), 1);
            if (editor.scene().session() != nullptr) {
                editor.press(Qt::Key_Escape);
            }
        }
    }

    void aZeroSizeAndACrossedOutlineAreExplained() {
        FlatEditor editor;
        editor.press(Qt::Key_4);
        for (const Vec3& corner : {Vec3(4, 0, 0), Vec3(10, 0, -6), Vec3(10, 0, 0), Vec3(4, 0, -6)}) {
            editor.click(corner);
        }
        editor.press(Qt::Key_Return);
        VERIFY_CONTAINS(editor.message(), "the outline crosses itself");
        QVERIFY(editor.project().volumes.empty());
        editor.press(Qt::Key_Backspace);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.project().volumes.at(0).settings.shape.outline.size(), 3U);
        editor.type("volume.size", "0", 1);
        VERIFY_CONTAINS(editor.message(), "Size: 0 is out of range");
        QCOMPARE(editor.document().history().count(), 1);
    }

    void anOutlineThatStraysOverAPitStaysOnItsFloor() {
        FlatEditor editor;
        editor.document().replace(
            {Yard(false).add("Ledge", {-4, -1, -4}, {4, 0, 4}).add("Pit", {-50, -21, -50}, {50, -20, 50}).project});
        editor.scene().camera().lookAt(Vec3::Zero(), 0.0f, 70.0f, 20.0f);
        editor.press(Qt::Key_4);
        for (const Vec3& corner : {Vec3(3, 0, 3), Vec3(3, 0, -6), Vec3(-6, 0, -6), Vec3(3, 0, 3)}) {
            editor.click(corner);
        }
        VERIFY_NEAR(editor.project().volumes.at(0).settings.shape.size, Vec3(9, 4, 9), 0.2);
    }

    void theStandInPreviewsVolumesAndItsRimSetsTheRadiusWhereItComesFrom() {
        FlatEditor editor;
        const Workspace& workspace = editor.document().workspace();
        const auto rig = [&] { return workspace.standInRig(editor.document().stage()); };
        editor.drag({-1, 0, 0}, {-2, 0, 0});
        VERIFY_NEAR(editor.project().game.view.camera.walk.radius, 2.0, 0.1);

        editor.drawBox({-14, 0, 2}, {-6, 0, -10});
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Escape);
        clickRow(editor, "Volume");
        QTest::mouseClick(editor.reveal("linkCircles"), Qt::LeftButton, {}, {8, 8});
        QTest::mouseClick(editor.reveal("volume.overrides.camera.walk.distance.tick"), Qt::LeftButton, {}, {8, 10});
        QCOMPARE(editor.project().volumes[0].settings.overrides.size(), 1U);
        editor.type("volume.overrides.camera.walk.distance", "2.5");
        QTRY_COMPARE(whyRows(editor), QStringList({"Volume 100% 100% 2.5 2.5", "Base 0% 6.5 0", "Result 2.5"}));
        editor.drag(rig().camera.view.player + Vec3(2.5f, 0, 0), rig().camera.view.player + Vec3(3.5f, 0, 0));
        VERIFY_NEAR(rig().mixed.camera.run.radius, 3.5, 0.1);
        QCOMPARE(editor.project().game.view.camera.run.radius, 2.5f);

        editor.press(Qt::Key_Escape);
        editor.drag(rig().camera.view.player + up(0.1f), {2, 0.1f, -4});
        VERIFY_NEAR(rig().camera.view.player, Vec3(2, 0, -4), 0.2);
        QCOMPARE(rig().mixed.camera.walk.distance, 6.5f);
        clickRow(editor, "Volume");
        editor.trigger("solo");
        QCOMPARE(rig().mixed.camera.walk.distance, 2.5f);

        editor.scene().camera().lookAt(rig().camera.view.player + up(1.5f), 30.0f, 42.0f, 11.0f);
        QTRY_COMPARE(workspace.liveRig().camera.view.player, rig().camera.view.player);
        editor.trigger("useView");
        const CircleSettings walk = rig().mixed.camera.walk;
        VERIFY_NEAR(Vec3(walk.distance, walk.pitch, walk.fov), Vec3(11, 42, 55), 0.01);
        QCOMPARE(rig().mixed.camera.run.distance, 9.5f);
    }

    void usingTheGamesOwnViewChangesNoValue() {
        EditorDriver editor;
        clickRow(editor, "Lookout");
        editor.document().workspace().change([](WorkState& state) { state.standIn = Vec3(-18, 0, 14); });
        QTRY_COMPARE(editor.document().workspace().liveRig().camera.view.player, Vec3(-18, 0, 14));
        editor.trigger("gameView");
        editor.trigger("useView");
        const CircleSettings walk =
            editor.document().workspace().standInRig(editor.document().stage()).mixed.camera.walk;
        VERIFY_NEAR(Vec3(walk.distance, walk.pitch, walk.fov), Vec3(9, 8, 50), 0.02);
    }

    void theStandInsBodyWinsOverARimBehindIt() {
        FlatEditor editor;
        editor.scene().camera().lookAt(up(1.0f), 0.0f, 20.0f, 12.0f);
        editor.drag({0.1f, 0, -2.5f}, {3, 0, -2.5f});
        QCOMPARE(editor.document().history().count(), 0);
        VERIFY_BELOW(2.0f, editor.document().workspace().state().standIn.value_or(Vec3::Zero()).x());
    }

    void severalObjectsAreSelectedEditedAndPastedIntoAnotherProject() {
        FlatEditor editor;
        editor.press(Qt::Key_5);
        editor.click({5, 0, -5});
        editor.press(QKeySequence("Ctrl+D"));
        editor.press(Qt::Key_Escape);
        editor.drag({3, 0, -9}, {9, 0, -1});
        QCOMPARE(editor.document().selection().size(), 2U);
        QCOMPARE(editor.field("prop.position")->placeholderText(), "mixed");
        editor.type("prop.position", "7", 1);
        editor.press(Qt::Key_End);
        QCOMPARE(editor.project().props.at(1).settings.position.y(), 0.5f);
        QCOMPARE(editor.project().props.at(2).settings.position.y(), 0.5f);

        editor.press(QKeySequence::Copy);
        const std::vector copied(editor.project().props.begin() + 1, editor.project().props.end());
        editor.document().replace({Project()});
        editor.press(QKeySequence::Paste);
        QCOMPARE(editor.project().props, copied);
    }

    void theOutlinerSearchesRenamesHidesAndLocks() {
        EditorDriver editor;
        auto* tree = qobject_cast<QTreeWidget*>(editor.reveal("outliner"));
        QTest::keyClicks(editor.reveal("search"), "TOW");
        QVERIFY(tree->findItems("Ground", Qt::MatchRecursive).at(0)->isHidden());
        clickRow(editor, "Tower");
        QTest::keyClick(tree, Qt::Key_F2);
        QTest::keyClicks(tree->focusWidget(), "<b>Tow & co");
        QTest::keyClick(tree->focusWidget(), Qt::Key_Return);
        const auto tower = [&] { return findNamed(editor.project().props, "<b>Tow & co"); };
        QTRY_VERIFY(tower() != nullptr);

        editor.scene().camera().lookAt(tower()->settings.position, 0.0f, 0.0f, 6.0f);
        editor.trigger("frame");
        const auto isBrick = [&] {
            return editor.screenshot().pixelColor(editor.onScreen(tower()->settings.position) + QPoint(-9, 9)).hue() <
                   25;
        };
        QTRY_VERIFY(isBrick());
        clickRow(editor, "<b>Tow & co", 1);
        QTRY_VERIFY(!isBrick());
        clickRow(editor, "<b>Tow & co", 2);
        editor.press(Qt::Key_Delete);
        VERIFY_CONTAINS(editor.message(), "locked");
        QVERIFY(tower() != nullptr);
    }

    void aLevelThatIsExportedAgainReloadsAndKeepsTheWork() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("floor.obj", floorAtHeight(0)));
        const auto floor = [&] { return editor.document().stage().level.level->bounds.max().y(); };
        editor.type("camera.walk.fov", "40");
        const Project authored = editor.project();
        scratch.write("floor.obj", floorAtHeight(-10));
        QTRY_COMPARE(floor(), -10.0f);
        QCOMPARE(editor.project(), authored);
        editor.press(QKeySequence::Undo);
        QCOMPARE(floor(), -10.0f);

        scratch.write("floor.obj", "");
        QTRY_VERIFY_WITH_TIMEOUT(editor.message().contains("the file is empty"), 10'000);
        QCOMPARE(floor(), -10.0f);
        editor.willChoose(scratch.write("moved.obj", floorAtHeight(2)));
        editor.trigger("relink");
        QCOMPARE(floor(), 2.0f);
    }

    void aProjectWhoseLevelHasMovedAsksWhereItIs() {
        const Scratch scratch;
        EditorDriver editor;
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question->defaultButton()->click();
            }
        });
        answer.start(20);
        editor.willChoose(scratch.write("moved.obj", floorAtHeight(2)));
        editor.drop(scratch.write("p.sightline", R"({"level": {"file": "gone.obj"}, "volumes": [{"name": "Kept"}]})"));
        QTRY_COMPARE(editor.project().level.file, scratch.path("moved.obj"));
        QCOMPARE(editor.project().volumes.at(0).identity.name, "Kept");
        QVERIFY(editor.document().isModified());
    }
};

SIGHTLINE_SUITE(AuthoringTest)

} // namespace sightline

#include "authoring_test.moc"
