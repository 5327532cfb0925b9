// Compares the `sightline` program with the release. It uses none of Sightline's own code, so that a change to a parser
// cannot hide a change to the output.

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>

namespace {

QString releasePath(const QString& relative) { return SIGHTLINE_SOURCE "/tests/release/" + relative; }

QString readText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Maths libraries differ in the last bits, so numbers need not be identical.
struct Tolerance {
    double absolute = 2e-4;
    double relative = 1e-5;

    [[nodiscard]] bool accepts(double released, double current) const {
        return std::abs(released - current) <= absolute + relative * std::abs(released);
    }
};

/// Whether the text is identical and the numbers in it are close.
bool linesMatch(const QString& released, const QString& current, Tolerance tolerance) {
    static const QRegularExpression number(R"(-?\d+(\.\d+)?(e[-+]?\d+)?)");
    if (released == current) {
        return true;
    }
    if (released.split(number) != current.split(number)) {
        return false;
    }
    auto currentNumbers = number.globalMatch(current);
    for (const QRegularExpressionMatch& each : number.globalMatch(released)) {
        if (!tolerance.accepts(each.captured().toDouble(), currentNumbers.next().captured().toDouble())) {
            return false;
        }
    }
    return true;
}

// Each compare function returns a description of what differs, or an empty string.

/// A CSV may gain columns at the end. A sampled file holds only some of the lines, each after its line number.
QString compareLines(const QString& name, const QString& released, const QString& current, Tolerance tolerance) {
    const QStringList releasedLines = released.trimmed().split('\n');
    const QStringList currentLines = current.trimmed().split('\n');
    qsizetype lineNumber = 0;
    qsizetype newColumns = 0;
    for (QString line : releasedLines) {
        ++lineNumber;
        if (name.endsWith(".sampled")) {
            lineNumber = line.section(':', 0, 0).toInt();
            line = line.section(':', 1);
        }
        const QString currentLine = currentLines.value(lineNumber - 1);
        if (lineNumber == 1 && name.contains(".csv")) {
            newColumns = std::max<qsizetype>(currentLine.count(',') - line.count(','), 0);
        }
        if (!linesMatch(line, currentLine.section(',', 0, -1 - newColumns), tolerance)) {
            return QString("line %1 was\n%2\nand is now\n%3").arg(lineNumber).arg(line, currentLine);
        }
    }
    if (lineNumber != currentLines.size()) {
        return QString("it had %1 lines and now has %2").arg(lineNumber).arg(currentLines.size());
    }
    return {};
}

/// An object may gain keys.
QString compareJson(const QJsonValue& released, const QJsonValue& current, const QString& place, Tolerance tolerance) {
    if (released.type() != current.type()) {
        return place + " is missing or has another type\n";
    }
    if (place == "/comfort") { // These are derivatives, which magnify the last bits.
        tolerance.relative = 2e-3;
    }
    QString difference;
    if (released.isObject()) {
        for (const QString& key : released.toObject().keys()) {
            difference += compareJson(released[key], current[key], place + '/' + key, tolerance);
        }
    } else if (released.isArray()) {
        if (released.toArray().size() != current.toArray().size()) {
            return place + " has another length\n";
        }
        for (qsizetype index = 0; index < released.toArray().size(); ++index) {
            difference += compareJson(released[index], current[index], place + '/' + QString::number(index), tolerance);
        }
    } else if (released.isDouble() ? !tolerance.accepts(released.toDouble(), current.toDouble())
                                   : released != current) {
        return QString("%1 was %2 and is now %3\n")
            .arg(place, released.toVariant().toString(), current.toVariant().toString());
    }
    return difference;
}

QJsonValue parseJson(const QString& text) {
    return QJsonValue::fromVariant(QJsonDocument::fromJson(text.toUtf8()).toVariant());
}

QString compareOutput(const QString& name, const QString& released, const QString& current) {
    if (released.isEmpty()) {
        return name + ": the released output is missing";
    }
    Tolerance tolerance;
    if (name.contains("unreal/reference/")) { // These are in centimetres.
        tolerance.absolute *= 100;
    }
    const QString difference = name.endsWith(".json")
                                   ? compareJson(parseJson(released), parseJson(current), {}, tolerance)
                                   : compareLines(name, released, current, tolerance);
    return difference.isEmpty() ? difference : name + ": " + difference;
}

QJsonArray toJson(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

QJsonObject describeNode(const aiScene& scene, const aiNode& node) {
    QJsonArray transform;
    for (unsigned index = 0; index < 12; ++index) {
        transform.append(node.mTransformation[index / 4][index % 4]);
    }
    QJsonArray corners;
    QJsonArray colours;
    for (unsigned index = 0; index < node.mNumMeshes; ++index) {
        const aiMesh& mesh = *scene.mMeshes[node.mMeshes[index]];
        for (unsigned corner = 0; corner < 3 * mesh.mNumFaces; ++corner) {
            corners.append(toJson(mesh.mVertices[mesh.mFaces[corner / 3].mIndices[corner % 3]]));
        }
        aiColor4D colour;
        scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        colours.append(QJsonArray{colour.r, colour.g, colour.b, colour.a});
    }
    QJsonArray children;
    for (unsigned index = 0; index < node.mNumChildren; ++index) {
        children.append(describeNode(scene, *node.mChildren[index]));
    }
    return {{"name", node.mName.C_Str()},
            {"transform", transform},
            {"corners", corners},
            {"colours", colours},
            {"children", children}};
}

/// What an importer reads from a glTF file, however its buffers are laid out.
QJsonValue describeGltf(const QString& path) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.toStdString(), 0);
    if (scene == nullptr) {
        return {};
    }
    QJsonObject description = describeNode(*scene, *scene->mRootNode);
    if (scene->HasCameras() && scene->HasAnimations()) {
        const aiNodeAnim& channel = *scene->mAnimations[0]->mChannels[0];
        QJsonArray keys;
        for (unsigned index = 0; index < std::min(channel.mNumPositionKeys, channel.mNumRotationKeys); ++index) {
            const aiQuaternion& rotation = channel.mRotationKeys[index].mValue;
            keys.append(QJsonArray{channel.mPositionKeys[index].mTime, toJson(channel.mPositionKeys[index].mValue),
                                   rotation.x, rotation.y, rotation.z, rotation.w});
        }
        description["keys"] = keys;
        description["lens"] = QJsonArray{scene->mCameras[0]->mHorizontalFOV, scene->mCameras[0]->mAspect};
    }
    return description;
}

struct Outcome {
    bool succeeded = false;
    QString output;
    QString errors;
};

Outcome run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(releasePath({}));
    process.start(program, arguments, QIODevice::ReadOnly | QIODevice::Text);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited && process.exitCode() == 0, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// The functions that a header declares and the source never calls.
QStringList uncalledFunctions(const QString& header, const QString& source) {
    static const QRegularExpression declaration(R"(^SL_API [^(]*\b(sl_\w+)\()", QRegularExpression::MultilineOption);
    static const QRegularExpression comment(
        R"(/[/].*|/[*][\s\S]*?[*]/)"); // The brackets keep moc from seeing a comment.
    const QString code = QString(source).remove(comment);
    QStringList names;
    for (const QRegularExpressionMatch& each : declaration.globalMatch(header)) {
        if (!code.contains(QRegularExpression("\\b" + each.captured(1) + "\\("))) {
            names.append(each.captured(1));
        }
    }
    return names;
}

} // namespace

#define VERIFY_SAME(comparison)                                                                                        \
    do {                                                                                                               \
        const QString difference = comparison;                                                                         \
        QVERIFY2(difference.isEmpty(), qPrintable(difference.left(900)));                                              \
    } while (false)

class ReleaseTest : public QObject {
    Q_OBJECT

    const QString program_ = qEnvironmentVariable("SIGHTLINE_PROGRAM", SIGHTLINE_PROGRAM);
    const QStringList engines_{"godot", "unity", "unreal"};
    QTemporaryDir exports_;

private slots:
    void initTestCase() {
        for (const QString& engine : engines_) {
            const Outcome outcome = run(program_, {"export", "sample/courtyard.sightline", "--engine", engine,
                                                   "--collision", "-o", exports_.filePath(engine)});
            QVERIFY2(outcome.succeeded, qPrintable(program_ + ": " + outcome.errors));
        }
    }

    void commandsPrintWhatTheReleasePrinted_data() {
        QTest::addColumn<QStringList>("arguments");
        for (const QString& line : readText(releasePath("commands.txt")).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#')) {
                QTest::newRow(qPrintable(line.section(' ', 0, 0))) << line.split(' ').mid(1);
            }
        }
    }

    void commandsPrintWhatTheReleasePrinted() {
        QFETCH(QStringList, arguments);
        const QString name = QTest::currentDataTag();
        const Outcome outcome = run(program_, arguments);
        QVERIFY2(outcome.succeeded, qPrintable(outcome.errors));
        VERIFY_SAME(compareOutput(name, readText(releasePath("expected/" + name)), outcome.output));
    }

    void exportsHoldWhatTheReleaseWrote() {
        const QDir expected(releasePath("expected"));
        int compared = 0;
        for (const QString& engine : engines_) {
            for (QDirIterator files(expected.filePath(engine), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString name = expected.relativeFilePath(files.next());
                if (!name.endsWith("sightline-export.json")) {
                    VERIFY_SAME(compareOutput(name, readText(files.filePath()),
                                              readText(exports_.filePath(QString(name).remove(".sampled")))));
                    ++compared;
                }
            }
        }
        QCOMPARE(compared, 44);
    }

    void exportsListEveryReleasedFile() {
        for (const QString& engine : engines_) {
            const QString name = engine + "/sightline-export.json";
            const QJsonValue released = parseJson(readText(releasePath("expected/" + name)));
            const QJsonValue current = parseJson(readText(exports_.filePath(name)));
            QCOMPARE(current["format"], released["format"]);
            for (const QString& file : released["files"].toObject().keys()) {
                QVERIFY2(current["files"][file].isString() && QFile::exists(exports_.filePath(engine + '/' + file)),
                         qPrintable(file));
            }
        }
    }

    void gltfFilesImportAsTheReleasesDid() {
        for (const QString name : {"/gltf/props.glb", "/gltf/volumes.glb", "/gltf/camera_Tour.glb"}) {
            const QJsonValue released = describeGltf(releasePath("expected" + name));
            QVERIFY(released.isObject());
            for (const QString& engine : engines_) {
                VERIFY_SAME(compareJson(released, describeGltf(exports_.filePath(engine + name)), engine + name, {}));
            }
        }
    }

    void shadersKeepTheirReleasedNames() {
        const QStringList declarations{
            "uniform int cutMode;",       "uniform int cutDither;",         "uniform vec4 cutEye;",
            "uniform vec4 cutAxis;",      "uniform vec4 cutPlane;",         "uniform vec4 cutBody;",
            "uniform vec4 cutCone;",      "uniform vec4 cutGround;",        "uniform vec4 cutNoise;",
            "uniform vec4 cutTint;",      "const int cutOff = 0;",          "const int cutDepthFade = 1;",
            "const int cutConeOnly = 2;", "const int cutFull = 4;",         "vec4 cutLatticeValues(uint ",
            "float cutBlotch(vec3 ",      "float cutConeAt(vec3 ",          "vec4 cutMasks(vec3 ",
            "float cutAmount(vec3 ",      "float cutDitherThreshold(vec2 ", "vec3 cutTinted(vec3 ",
            "vec3 cutFromEngine(vec3 ",   "float cutAmountInWorld(vec3 "};
        for (const QString& engine : engines_) {
            for (const QString language : {"glsl", "hlsl", "gdshaderinc"}) {
                const QString shader = readText(exports_.filePath(engine + "/shaders/cutout." + language));
                for (QString declaration : declarations) {
                    if (language == "hlsl") {
                        declaration.replace("vec", "float");
                    }
                    QVERIFY2(shader.contains(declaration), qPrintable(language + " lacks " + declaration));
                }
            }
        }
    }

    void aFreshExportDrivesTheCProgramAsTheReleasedOneDoes() {
        const Outcome outcome =
            run(SIGHTLINE_C_PROGRAM, {exports_.filePath("unreal/runtime.sldata"), "expected/c_program.txt"});
        QVERIFY2(outcome.succeeded, qPrintable(outcome.output + outcome.errors));
    }

    void everyCFunctionIsCalledByATest() {
        const QString releasedHeader = readText(releasePath("include/sightline.h"));
        const QString currentHeader = readText(SIGHTLINE_SOURCE "/core/runtime/sightline.h");
        QCOMPARE(uncalledFunctions(releasedHeader, "// sl_version()").size(), 53);
        QVERIFY(uncalledFunctions(currentHeader, {}).size() >= 53);

        QString tests = readText(releasePath("c_program.c"));
        QCOMPARE(uncalledFunctions(releasedHeader, tests).join(' '), QString());
        for (QDirIterator files(SIGHTLINE_SOURCE "/tests/core", {"*_test.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            tests += readText(files.next());
        }
        tests +=
            readText(SIGHTLINE_SOURCE "/tests/allocator_test.c") + readText(SIGHTLINE_SOURCE "/tests/support/c_game.h");
        QCOMPARE(uncalledFunctions(currentHeader, tests).join(' '), QString());
    }

    void onlyGrowthIsAllowed_data() {
        QTest::addColumn<QString>("released");
        QTest::addColumn<QString>("current");
        QTest::addColumn<bool>("passes");
        QTest::newRow("new column.csv") << "t,x\n0,1"
                                        << "t,x,y\n0,1.00001,5" << true;
        QTest::newRow("inserted column.csv") << "t,x\n0,1"
                                             << "t,y,x\n0,1,1" << false;
        QTest::newRow("lost column.csv") << "t,x\n0,1"
                                         << "t\n0" << false;
        QTest::newRow("changed number.csv") << "t,x\n0,1"
                                            << "t,x\n0,1.001" << false;
        QTest::newRow("changed word.csv") << "t,x\n0,air"
                                          << "t,x\n0,dash" << false;
        QTest::newRow("new row.csv") << "t,x\n0,1"
                                     << "t,x\n0,1\n1,1" << false;
        QTest::newRow("lost row.csv.sampled") << "1:t\n3:2"
                                              << "t\n2" << false;
        QTest::newRow("new key.json") << R"({"a":[{"b":1}]})"
                                      << R"({"a":[{"b":1,"c":2}],"d":3})" << true;
        QTest::newRow("lost key.json") << R"({"a":null})"
                                       << "{}" << false;
        QTest::newRow("changed number.json") << R"({"a":[1]})"
                                             << R"({"a":[1.001]})" << false;
        QTest::newRow("changed text.json") << R"({"a":"b"})"
                                           << R"({"a":"c"})" << false;
        QTest::newRow("longer list.json") << "[1]"
                                          << "[1,2]" << false;
    }

    void onlyGrowthIsAllowed() {
        QFETCH(QString, released);
        QFETCH(QString, current);
        QFETCH(bool, passes);
        QCOMPARE(compareOutput(QTest::currentDataTag(), released, current).isEmpty(), passes);
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)

#include "release_test.moc"
