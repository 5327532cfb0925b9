#include "project/document/conflict_list.h"
#include "project/document/consistency.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"
#include "project/document/project_properties.h"
#include "project/merge/merge.h"
#include "project/tables/table_file.h"
#include "support/suite.h"

#include <fmt/format.h>

#include <numeric>
#include <random>

namespace sightline {
namespace {

/// The cases write JSON with single quotes, to keep them readable.
std::string doubleQuoted(const QString& text) { return QString(text).replace('\'', '"').toStdString(); }

Result<MergedText> mergeOf(const std::string& base, const std::string& ours, const std::string& theirs) {
    return mergeTexts({{"base", base}, {"ours", ours}, {"theirs", theirs}});
}

QString placesOf(const Conflicts& conflicts) {
    QStringList places;
    for (const MergeConflict& conflict : conflicts) {
        places << QString::fromStdString(conflict.place);
    }
    return places.join("; ");
}

Project openedText(const std::string& text) {
    Warnings ignored;
    return parseProject(text, "/team/p.sightline", ignored).value();
}

std::string savedText(const Project& project) { return formatProject(project, "/team/p.sightline"); }

/// One property of one thing, which a designer can set to any of several values.
struct Editable {
    std::string place;
    std::uint32_t object = 0; ///< 0 for a setting.
    std::function<void(Project&, int)> set;
};

template <class Object> Object& withId(std::vector<Object>& objects, std::uint32_t id) {
    return *std::ranges::find(objects, id, [](const Object& each) { return each.identity.id; });
}

/// Returns a value that is valid beside any other, and that differs for each choice from 0 to 2.
PropertyValue valueNumber(const Property& property, int choice) {
    const float number = mix(property.range.min, property.range.max, 0.31f + 0.1f * static_cast<float>(choice));
    return {.number = number, .vector = Vec3::Constant(number)};
}

bool isFreeNumber(const Property& property) {
    return (property.type == PropertyType::Number || property.type == PropertyType::Vector) &&
           property.key != "min_pitch" && property.key != "max_pitch";
}

template <class Object>
void addEditables(std::vector<Editable>& all, const Project& project, std::vector<Object> Project::*list) {
    for (const Object& object : project.*list) {
        const std::string start = fmt::format("{}.{}.", Object::info.listKey, object.identity.name);
        const std::uint32_t id = object.identity.id;
        for (const Property& property : schemaOf<Object>().properties()) {
            if (isFreeNumber(property)) {
                all.push_back({start + property.key, id, [=, &property](Project& edited, int choice) {
                                   Schema<Object>::set(withId(edited.*list, id), property,
                                                       valueNumber(property, choice));
                               }});
            }
        }
        if constexpr (HasOverrides<Object>) {
            for (const char* key : {"camera.walk.radius", "camera.run.fov", "cutout.player_radius"}) {
                const Property& property = *schemaOf<ViewSettings>().find(key);
                all.push_back({start + "overrides." + key, id, [=, &property](Project& edited, int choice) {
                                   setOverride(overridesOf(withId(edited.*list, id)), slotOf(property),
                                               valueNumber(property, choice).number);
                               }});
            }
        }
    }
}

/// Makes a random project, and edits that two designers could make to it without a conflict.
struct RandomTeam {
    std::mt19937 random;
    Project base;
    std::vector<Editable> editables;
    std::array<std::vector<std::function<void(Project&)>>, 2> edits;

    explicit RandomTeam(unsigned seed) : random(seed) {
        base.presets = {{{"Wide"}, builtInPresets()[2].overrides}, {{"Tight"}, builtInPresets()[0].overrides}};
        for (int number = 0; number < 5; ++number) {
            base.volumes.push_back(volumeAt(fmt::format("Zone {}", number)));
            base.actors.push_back({{fmt::format("Dummy {}", number)}, {.feet = somewhere()}});
            base.props.push_back({{fmt::format("Crate {}", number)}, {.position = somewhere()}});
        }
        addEditables(editables, base, &Project::presets);
        addEditables(editables, base, &Project::volumes);
        addEditables(editables, base, &Project::actors);
        addEditables(editables, base, &Project::props);
        for (const Property& property : schemaOf<Project>().properties()) {
            if (isFreeNumber(property)) {
                editables.push_back({property.key, 0, [&property](Project& edited, int choice) {
                                         Schema<Project>::set(edited, property, valueNumber(property, choice));
                                     }});
            }
        }
        for (std::size_t index = editables.size(); index > 1; --index) {
            std::swap(editables[index - 1], editables[below(index)]);
        }
    }

    std::size_t below(std::size_t count) { return random() % count; }
    Vec3 somewhere() { return {static_cast<float>(1 + below(9000)), 1.0f, static_cast<float>(below(9000))}; }

    Volume volumeAt(const std::string& name) {
        Volume volume{{name}};
        volume.settings.shape.position = somewhere();
        volume.preset = below(2) == 0 ? "Wide" : "";
        return volume;
    }

    /// Gives each side property edits, and one a deletion, a rename and a new order. Both add a volume.
    void planEdits() {
        const std::uint32_t deleted = base.volumes[below(5)].identity.id;
        const std::uint32_t renamed = base.actors[below(5)].identity.id;
        const std::size_t renamer = below(2);
        std::erase_if(editables, [&](const Editable& each) { return each.object == deleted; });
        for (std::size_t count = 1 + below(150); count > 0; --count) {
            const Editable editable = editables.back();
            editables.pop_back();
            edits[editable.object == renamed ? 1 - renamer : below(2)].emplace_back(
                [editable](Project& project) { editable.set(project, 0); });
        }
        std::erase_if(editables, [&](const Editable& each) { return each.object == renamed; });
        edits[renamer].emplace_back([=](Project& project) { withId(project.actors, renamed).identity.name = "Boss"; });
        edits[below(2)].emplace_back([=](Project& project) {
            std::erase_if(project.volumes, [&](const Volume& each) { return each.identity.id == deleted; });
        });
        edits[below(2)].emplace_back([](Project& project) { std::ranges::reverse(project.props); });
        for (std::size_t side = 0; side < 2; ++side) {
            edits[side].emplace_back([added = volumeAt(side == 0 ? "Hall" : "Gate")](Project& project) {
                project.volumes.push_back(added);
            });
        }
    }

    [[nodiscard]] Project edited(std::size_t side, Project project) const {
        for (const auto& edit : edits[side]) {
            edit(project);
        }
        return project;
    }
};

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void editsToDifferentObjectsOrPropertiesAlwaysMerge() {
        for (unsigned seed = 1; seed <= 150; ++seed) {
            RandomTeam team(seed);
            team.planEdits();
            const Project ours = team.edited(0, team.base);
            const auto merged = mergeOf(savedText(team.base), savedText(ours), savedText(team.edited(1, team.base)));
            VERIFY_OK(merged);
            QCOMPARE(placesOf(merged->conflicts), "");
            QVERIFY2(merged->text == savedText(team.edited(1, ours)), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aPropertyChangedTwiceIsAlwaysReportedWithBothValues() {
        for (unsigned seed = 1; seed <= 150; ++seed) {
            RandomTeam team(seed);
            team.planEdits();
            const Editable& both = team.editables.back();
            Project ours = team.edited(0, team.base);
            Project theirs = team.edited(1, team.base);
            both.set(ours, 1);
            both.set(theirs, 2);
            const auto merged = mergeOf(savedText(team.base), savedText(ours), savedText(theirs));
            VERIFY_OK(merged);
            QCOMPARE(placesOf(merged->conflicts), QString::fromStdString(both.place));

            Project opened = openedText(merged->text);
            QCOMPARE(opened.conflicts, merged->conflicts);
            Project expected = team.edited(1, ours);
            expected.conflicts = merged->conflicts;
            QVERIFY2(opened == expected, both.place.c_str());
            VERIFY_OK(useTheirValue(opened, opened.conflicts.front(), "/team"));
            expected.conflicts.clear();
            both.set(expected, 2);
            QVERIFY2(opened == expected, both.place.c_str());
        }
    }

    void aMergeGivesWhatIsExpected_data() {
        QTest::addColumn<QStringList>("texts");
        QTest::addColumn<QString>("places");
        const auto add = [](const char* name, const QString& shape, const QStringList& parts, const char* places = "") {
            QStringList texts;
            for (const QString& part : parts) {
                texts << (part == "-" ? QString() : shape.arg(part));
            }
            QTest::newRow(name) << texts << QString(places);
        };
        const QString whole = "{%1}";
        const QString volumes = "{'volumes':[%1]}";
        const QString a = "{'name':'A','position':[1,0,0]}";
        const QString b = "{'name':'B','position':[2,0,0]}";
        const QString c = "{'name':'C','position':[3,0,0]}";
        const QString d = "{'name':'D','position':[4,0,0]}";
        const QString editedA = "{'name':'A','position':[1,0,0],'priority':2}";
        const auto list = [](const QStringList& items) { return items.join(','); };
        add("each adds a volume", volumes, {a, list({a, b}), list({a, c}), list({a, b, c})});
        add("both add the same volume", volumes, {a, list({a, b}), list({a, b}), list({a, b})});
        add("both delete one", volumes, {list({a, b}), b, list({b, c}), list({b, c})});
        add("an edit against a deletion", volumes, {list({a, b}), editedA + "," + b, b, editedA + "," + b},
            "volumes.A");
        add("a deletion against an edit", volumes, {list({a, b}), b, editedA + "," + b, editedA + "," + b},
            "volumes.A");
        add("a replacement is not a rename", volumes, {a, b, editedA, list({b, editedA})}, "volumes.A");
        add("two objects under one name", volumes,
            {"", a, "{'name':'A','position':[9,0,0]}", a + ",{'name':'A (theirs)','position':[9,0,0]}"}, "volumes.A");
        add("each draws a volume and leaves its name", volumes,
            {"", "{'name':'Volume','position':[1,0,0]}", "{'name':'Volume','position':[9,0,0]}",
             "{'name':'Volume','position':[1,0,0]},{'name':'Volume 2','position':[9,0,0]}"});
        add("two renames", volumes,
            {a, "{'name':'X','position':[1,0,0]}", "{'name':'Y','position':[1,0,0]}",
             "{'name':'X','position':[1,0,0]}"},
            "volumes.X.name");
        add("a rename with an edit, and another edit", volumes,
            {a, "{'name':'X','position':[1,0,0],'yaw':5}", editedA,
             "{'name':'X','position':[1,0,0],'yaw':5,'priority':2}"});
        add("a rename with a move, and another edit", volumes,
            {editedA + "," + b, "{'name':'X','position':[8,0,0],'priority':2}," + b,
             "{'name':'A','position':[1,0,0],'priority':2,'yaw':5}," + b,
             "{'name':'X','position':[8,0,0],'priority':2,'yaw':5}," + b});
        add("a renamed object's name is used again", volumes,
            {a, "{'name':'X','position':[1,0,0]},{'name':'A','position':[7,0,0]}", editedA,
             "{'name':'X','position':[1,0,0],'priority':2},{'name':'A','position':[7,0,0]}"});
        add("a copy stays where the original was", volumes,
            {a, "{'name':'A','position':[7,0,0]},{'name':'A 2','position':[1,0,0]}", editedA,
             "{'name':'A','position':[7,0,0],'priority':2},{'name':'A 2','position':[1,0,0]}"});
        add("objects with one name", volumes,
            {a + ",{'name':'A','position':[5,0,0]}", "{'name':'A','position':[5,0,0]}",
             a + ",{'name':'A','position':[5,0,0],'yaw':9}", "{'name':'A','position':[5,0,0],'yaw':9}"});
        add("objects with no name", volumes,
            {"{'position':[1,0,0]},{'position':[2,0,0]}", "{'position':[2,0,0]}",
             "{'position':[1,0,0]},{'position':[2,0,0],'yaw':9}", "{'position':[2,0,0],'yaw':9}"});
        add("two new orders", volumes,
            {list({a, b, c, d}), list({b, a, c, d}), list({a, b, d, c}), list({b, a, d, c})});
        add("orders that contradict", volumes, {list({a, b, c}), list({b, a, c}), list({a, c, b}), list({b, a, c})},
            "volumes");
        const QString overrides = "{'volumes':[{'name':'A','overrides':{%1}}]}";
        add("nested and dotted overrides", overrides,
            {"'camera.walk.radius':2", "'camera':{'walk':{'radius':2,'fov':70}}", "", "'camera.walk.fov':70"});
        add("an override removed and changed", overrides, {"'camera.walk.radius':2", "", "'camera.walk.radius':3", ""},
            "volumes.A.overrides.camera.walk.radius");
        add("limits that cross", "{'volumes':[{'name':'A'%1}]}",
            {"", ",'min_pitch':30", ",'max_pitch':20", ",'min_pitch':30"}, "volumes.A");
        add("a prism's outline and its height", "{'volumes':[{'name':'A','shape':'prism',%1}]}",
            {"'size':[4,2,4],'outline':[[0,0],[4,0],[0,4]]", "'size':[8,2,4],'outline':[[0,0],[8,0],[0,4]]",
             "'size':[4,9,4],'outline':[[0,0],[4,0],[0,4]]", "'size':[8,9,4],'outline':[[0,0],[8,0],[0,4]]"});
        const QString wide = "'presets':[{'name':'%1','overrides':{'camera.walk.fov':80}}]";
        const QString user = ",'volumes':[{'name':'A','preset':'%1'}]";
        add("a new volume follows a renamed preset", whole,
            {wide.arg("Wide"), wide.arg("Far"), wide.arg("Wide") + user.arg("Wide"),
             wide.arg("Far") + user.arg("Far")});
        add("a deleted preset gets a user", whole,
            {wide.arg("Wide"), "'presets':[]", wide.arg("Wide") + user.arg("Wide"),
             wide.arg("Wide") + user.arg("Wide")},
            "presets.Wide");
        const QString actor = "'actors':[{'name':'%1','position':[1,0,1]}]";
        const QString watcher = ",'volumes':[{'name':'A','signal':'hit:%1','frame':['%1']}]";
        add("a new volume follows a renamed actor", whole,
            {actor.arg("Imp"), actor.arg("Imp") + watcher.arg("Imp"), actor.arg("Boss"),
             actor.arg("Boss") + watcher.arg("Boss")});
        add("one level object", "{'level_objects':[%1]}",
            {"", "{'name':'Bush','collides':false}", "{'name':'Bush','never_cut':true}",
             "{'name':'Bush','collides':false,'never_cut':true}"});
        add("a build's ranks", "{'builds':[{'name':'Late','ranks':{%1}}]}",
            {"'A':1", "'A':2", "'A':1,'B':3", "'A':2,'B':3"});
        const QString mate = "{'name':'%1','file':'%1.csv','teammate':true}";
        add("too many teammates", "{'takes':[%1]}",
            {"", list({mate.arg("a"), mate.arg("b")}), list({mate.arg("c"), mate.arg("d")}),
             list({mate.arg("a"), mate.arg("b")})},
            "takes");
        add("tables and paths", "{'level':{'file':'../art/yard.glb'},'tables':[%1]}",
            {"'a.csv','../b.csv'", "'../b.csv','c.csv'", "'a.csv','../b.csv','/d.csv'", "'../b.csv','c.csv','/d.csv'"});
        add("unknown keys", whole,
            {"'crew':{'a':1,'b':1}", "'crew':{'a':2,'b':1},'x':[1]", "'crew':{'a':1},'y':null",
             "'crew':{'a':2},'x':[1],'y':null"});
        add("an unknown key changed twice", whole, {"'crew':1", "'crew':2", "'crew':3", "'crew':2"}, "crew");
        add("a default that is written is no edit", whole,
            {"", "'camera':{'walk':{'radius':1}}", "'camera':{'walk':{'radius':3}}", "'camera':{'walk':{'radius':3}}"});
        add("an override that equals the default", "{'extends':'../gone.sightline',%1}",
            {"'gun':{}", "'camera':{'walk':{'radius':1}}", "'volumes':[{'name':'A','preset':'Shared'}]",
             "'camera':{'walk':{'radius':1}},'volumes':[{'name':'A','preset':'Shared'}]"});
        add("both added the file", volumes, {"-", list({a, b}), list({a, c}), list({a, b, c})});
        add("both added the file, with other values", "{'gun':{'damage':%1}}", {"-", "7", "8", "7"}, "gun.damage");
    }

    void aMergeGivesWhatIsExpected() {
        QFETCH(const QStringList, texts);
        QFETCH(const QString, places);
        const auto merged = mergeOf(doubleQuoted(texts[0]), doubleQuoted(texts[1]), doubleQuoted(texts[2]));
        VERIFY_OK(merged);
        QCOMPARE(placesOf(merged->conflicts), places);
        Json found = Json::parse(merged->text);
        QCOMPARE(conflictsFromJson(takeMember(found, conflictsKey), "").value(), merged->conflicts);
        QCOMPARE(compactJson(takeMember(found, "format")), compactJson(1));
        const Json expected = Json::parse(doubleQuoted(texts[3]));
        if (expected.contains("extends")) {
            QVERIFY2(sameJson(found, expected), merged->text.c_str());
        } else {
            QVERIFY2(openedText(formatJson(found)) == openedText(formatJson(expected)), merged->text.c_str());
            QCOMPARE(compactJson(memberOf(found, "tables")), compactJson(memberOf(expected, "tables")));
            QCOMPARE(compactJson(memberOf(found, "level")), compactJson(memberOf(expected, "level")));
        }
    }

    void savingInANewerFormatIsNoEdit() {
        const std::string base = doubleQuoted("{'format':1}");
        const std::string theirs = doubleQuoted("{'format':1,'camera':{'frame_limit':0.5}}");
        const auto merged = mergeOf(base, savedText(openedText(base)), theirs).value();
        QCOMPARE(placesOf(merged.conflicts), "");
        QCOMPARE(merged.text, savedText(openedText(theirs)));

        const Project raised = openedText(mergeOf(base, doubleQuoted("{'format':2}"), theirs).value().text);
        QCOMPARE(raised, openedText(doubleQuoted("{'format':2,'camera':{'frame_limit':0.5}}")));
    }

    void anOpenConflictSurvivesSavingAndTheNextMerge() {
        const auto damage = [](int value) { return doubleQuoted(QString("{'gun':{'damage':%1}}").arg(value)); };
        const std::string first = savedText(openedText(mergeOf(damage(1), damage(2), damage(3)).value().text));
        const auto second = mergeOf(damage(2), damage(2), first).value();
        QCOMPARE(placesOf(second.conflicts), "");
        QCOMPARE(openedText(second.text).conflicts.at(0).theirs, std::string("3"));
    }

    void tablesMergeByRowAndCell() {
        const auto table = [](const char* ranks, const char* rows) {
            return doubleQuoted(QString("{'ranks':[%1],'rows':[%2]}").arg(ranks, rows));
        };
        const auto merged =
            mergeOf(table("1,3", "{'tag':'A','values':[1,3]},{'tag':'B','values':[10,30]}"),
                    table("1,2,3", "{'tag':'A','values':[1,2,3]},{'tag':'B','values':[11,null,30]}"),
                    table("1,3", "{'tag':'A','values':[1,4]},{'tag':'B','values':[12,30]},{'tag':'C','values':[5,6]}"));
        VERIFY_OK(merged);
        QCOMPARE(placesOf(merged->conflicts), "rows.B.values.1");
        Warnings warnings;
        const CurveTable read = parseTable(merged->text, "t.upgrades", warnings).value();
        QCOMPARE(read, (CurveTable{{1, 2, 3},
                                   {{"A", {1, 2, 4}}, {"B", {11, std::nullopt, 30}}, {"C", {5, std::nullopt, 6}}}}));
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(compactJson(Json::parse(updatedTableBytes(read, "t.upgrades", warnings))[conflictsKey][0]["theirs"]),
                 compactJson(12));
    }

    void aSideThatIsNotValidIsNamed() {
        VERIFY_CONTAINS(errorOf(mergeOf("{}", "{}", "{")), "theirs: line 1");
        VERIFY_CONTAINS(errorOf(mergeOf("{}", doubleQuoted("{'format':99}"), "{}")), "ours: format: a newer");
        VERIFY_CONTAINS(errorOf(mergeOf(doubleQuoted("{'volumes':7}"), "{}", "{}")), "base: volumes");
        VERIFY_CONTAINS(errorOf(mergeOf("{}", "{\n<<<<<<< HEAD\n}", "{}")), "conflict markers");
        VERIFY_CONTAINS(errorOf(mergeOf("{}", "{}", doubleQuoted("{'ranks':[1]}"))), "a project and a table");
    }
};

SIGHTLINE_SUITE(MergeTest)

} // namespace sightline

#include "merge_test.moc"
