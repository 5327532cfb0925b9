#include "editing/object_edits.h"
#include "project/document/consistency.h"
#include "project/document/project_file.h"
#include "project/document/project_patch.h"
#include "project/tables/weapon_file.h"
#include "project/upgrades/table_problems.h"
#include "support/large_inputs.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {
namespace {

template <class Item>
void editAtRandom(std::vector<Item>& list, Dice& dice, const Item& fresh, const std::function<void(Item&)>& change) {
    const auto anywhere = [&] {
        return list.begin() + static_cast<std::ptrdiff_t>(dice.between(0, static_cast<float>(list.size())));
    };
    const float kind = list.empty() ? 0.0f : dice.between(0, 4);
    if (kind < 1) {
        list.insert(anywhere(), fresh);
    } else if (kind < 2) {
        list.erase(anywhere());
    } else if (kind < 3) {
        std::iter_swap(anywhere(), anywhere());
    } else {
        change(*anywhere());
    }
}

/// Returns everything in a project as text, with its ids and the values of its tables.
std::string fingerprint(const Project& project) {
    std::string text = formatProject(project, "/p.sightline");
    for (const Volume& volume : project.volumes) {
        text += std::to_string(volume.identity.id) + ",";
    }
    for (const ProjectTable& entry : project.tables) {
        text += std::to_string(entry.id) + (entry.table ? formatWeaponFile(*entry.table) : "");
    }
    return text;
}

} // namespace

class LargeProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void patchesUndoAndRedoAnyEditsExactly() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            Project project = projectOfVolumes(6);
            project.tables = {{"/a.upgrades", std::make_shared<const CurveTable>(tableOfUpgrades(3))}, {"/unread.csv"}};
            std::vector<std::string> versions{fingerprint(project)};
            std::vector<ProjectPatch> patches;
            for (int step = 0; step < 25; ++step) {
                Project edited = project;
                for (int edit = 0; edit < 3; ++edit) {
                    const std::string name = "N" + std::to_string(step * 3 + edit);
                    editAtRandom<Volume>(edited.volumes, dice, {{name}},
                                         [](Volume& volume) { volume.identity.locked = !volume.identity.locked; });
                    editAtRandom<ProjectTable>(
                        edited.tables, dice, {"/" + name, std::make_shared<const CurveTable>(tableOfUpgrades(2))},
                        [&](ProjectTable& entry) {
                            CurveTable table = entry.table ? *entry.table : tableOfUpgrades(1);
                            editAtRandom<CurveRow>(table.rows, dice,
                                                   {name, Cells(Cells::List(table.ranks.size(), 1.0f))},
                                                   [](CurveRow& row) { row.cells.edit()[0] = 7.0f; });
                            editAtRandom<Upgrade>(table.upgrades, dice, {name},
                                                  [](Upgrade& upgrade) { ++upgrade.topRank; });
                            table.ranks.back() += 1.0f;
                            entry.table = std::make_shared<const CurveTable>(table);
                        });
                }
                edited.game.gun.damage += 1.0f;
                patches.emplace_back(project, edited).toggle(project);
                QVERIFY(project == edited);
                versions.push_back(fingerprint(edited));
            }
            for (std::size_t step = patches.size(); step-- > 0;) {
                patches[step].toggle(project);
                QCOMPARE(fingerprint(project), versions[step]);
            }
            for (std::size_t step = 0; step < patches.size(); ++step) {
                patches[step].toggle(project);
                QCOMPARE(fingerprint(project), versions[step + 1]);
            }
        }
    }

    void copiesGetTheLowestFreeNumbers() {
        Project project = projectOfVolumes(3);
        project.volumes[2].identity.name = "Room 5";
        pasteObjects(project, Project(project));
        std::string names;
        for (const Volume& volume : project.volumes) {
            names += volume.identity.name.back();
        }
        QCOMPARE(names, "125346");
    }

    void anEditCannotPassALimitOrBreakAnObjectThatItLeavesAlone() {
        Project project;
        project.actors.resize(Actor::info.maxCount + 1, {{"Dummy"}});
        VERIFY_CONTAINS(errorOf(checkProject(project)), "actors: that would make 50001, and the limit is 50000");

        Project valid = projectOfVolumes(2);
        valid.presets = {{{"Mine"}}};
        valid.volumes[1].preset = "Mine";
        Project edited = valid;
        edited.presets.clear();
        VERIFY_CONTAINS(errorOf(checkProject(edited, &valid)), "there is no preset called");
    }

    void aCellEditUpdatesEveryUpgradeThatUsesItsRow() {
        CurveTable table = tableOfUpgrades(3);
        table.upgrades[2].description = "{" + table.rows[0].name + "}";
        Project project;
        project.tables = {{"a.upgrades", std::make_shared<const CurveTable>(table)}};
        const auto before = stageUpgrades(project, nullptr);
        VERIFY_OK(table.setCell(0, 1, 99.0f));
        project.tables[0].table = std::make_shared<const CurveTable>(table);
        const auto after = stageUpgrades(project, before);
        QCOMPARE(after->set.describe({0}, 2), "Deals 99 every 4 s.");
        QCOMPARE(after->set.describe({1}, 2), "Deals 12 every 4 s.");
        QCOMPARE(after->set.describe({2}, 2), "99");
        Loadout loadout;
        loadout.setRank({0}, 2);
        QCOMPARE(after->set.rankPower(loadout, {0}).values[0], 99.0f);
        QCOMPARE(before->set.rankPower(loadout, {0}).values[0], 12.0f);
    }

    void manyBrokenUpgradesAreAllListed() {
        CurveTable table = tableOfUpgrades(100);
        table.rows.resize(2);
        const Warnings problems = findProblems(table);
        QCOMPARE(problems.size(), 99U * 4U); // Each has two powers and two placeholders.
        VERIFY_CONTAINS(problems.front().cause.c_str(), "Did you mean");
    }

    void aDuplicateKeyGivesBothLines() {
        Warnings warnings;
        const QString error =
            errorOf(parseProject("{\n\"volumes\": [],\n\"gun\": {},\n\"volumes\": [{}]\n}", "p.sightline", warnings));
        VERIFY_CONTAINS(error, "p.sightline: line 4: \"volumes\" is a duplicate key: its object has it on line 2 too");
        QVERIFY(!error.contains("Remove"));
    }

    void aProjectBehindASymbolicLinkFindsItsFiles() {
        namespace fs = std::filesystem;
        const Scratch scratch;
        for (const char* folder : {"game/projects", "game/levels", "desk", "store", "tree"}) {
            fs::create_directories(scratch.path(folder));
        }
        const Path level = realPath(scratch.write("game/levels/yard.obj", "#"));
        const Path project =
            scratch.write("game/projects/yard.sightline", R"({"level": {"file": "../levels/yard.obj"}})");
        fs::create_symlink(project, scratch.path("desk/link.sightline"));
        fs::create_directory_symlink(project.parent_path(), scratch.path("desk/folder"));
        Warnings warnings;
        for (const char* link : {"desk/link.sightline", "desk/folder/yard.sightline"}) {
            const Project opened = openProject(scratch.path(link), {}, warnings).value();
            QCOMPARE(opened.level.file, level);
            VERIFY_CONTAINS(formatProject(opened, projectLocation(scratch.path(link))).c_str(),
                            "\"../levels/yard.obj\"");
        }

        // Build systems and git-annex make every file a link into a store.
        fs::create_symlink(scratch.write("store/1f", R"({"level": {"file": "yard.obj"}})"),
                           scratch.path("tree/yard.sightline"));
        fs::create_symlink(level, scratch.path("tree/yard.obj"));
        QCOMPARE(openProject(scratch.path("tree/yard.sightline"), {}, warnings).value().level.file,
                 scratch.path("tree/yard.obj"));
    }

    void volumesAddedOneByOneBlendLikeAWholeSet() {
        Dice dice(3);
        const SettingTable table = SettingTable::of<GameSettings>();
        std::vector<PlacedVolume> volumes;
        VolumeSet grown;
        std::size_t unsortedSeen = 0;
        for (VolumeId id = 0; id < 400; ++id) {
            const Vec3 place(dice.between(-30, 30), 0, dice.between(-30, 30));
            volumes.push_back({id,
                               {.shape = {.position = place, .size = {8, 4, 8}},
                                .priority = std::floor(dice.between(0, 3)),
                                .overrides = {{0, 1.0f}}}});
            grown.add(volumes.back(), table);
            const auto activeIn = [&](const VolumeSet& set) {
                VolumeWeights weights;
                settleWeights(weights, set, place);
                std::vector<std::pair<VolumeId, float>> active;
                for (const ActiveVolume& each : weights) {
                    active.emplace_back(each.id, each.weight.value);
                }
                return active;
            };
            QVERIFY(activeIn(grown) == activeIn(VolumeSet(volumes)));
            QCOMPARE(grown.entries()[grown.indexOf(id).value()].id, id);
            unsortedSeen += grown.entries().size() - grown.firstUnsorted();
        }
        QVERIFY(unsortedSeen > 0);
    }
};

SIGHTLINE_SUITE(LargeProjectsTest)

} // namespace sightline

#include "large_projects_test.moc"
