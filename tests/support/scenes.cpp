#include "support/scenes.h"

#include "support/suite.h"

namespace sightline {

Yard::Yard(bool withFloor) {
    project.spawn.position = Vec3::Zero();
    if (withFloor) {
        add("Floor", {-200.0f, -1.0f, -200.0f}, {200.0f, 0.0f, 200.0f});
    }
}

Yard& Yard::add(const std::string& name, const Vec3& low, const Vec3& high, PropShape shape) {
    project.props.push_back(
        {{name}, {.shape = shape, .position = (low + high) / 2.0f, .size = (high - low).cwiseAbs()}});
    return *this;
}

Yard& Yard::target(const Vec3& feet) {
    project.actors.push_back({.identity = {"Target"}, .position = feet});
    return *this;
}

QList<QStringList> tsvRows(const Path& file) {
    QList<QStringList> rows;
    for (const QString& line :
         QString::fromStdString(readFile(file).value_or("")).split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split('\t');
    }
    return rows;
}

std::vector<RealLevel> realLevels() {
    std::vector<RealLevel> levels;
    for (const QStringList& row : tsvRows(sharedPath("levels/SOURCES.tsv"))) {
        if (const auto spawn = parseVector(row[9].toStdString())) {
            levels.push_back(
                {row[0].toStdString(), sharedPath("levels") / row[1].toStdString(), row[7].toUInt(), *spawn});
        }
    }
    return levels;
}

void addRealLevelRows() {
    QTest::addColumn<int>("index");
    NEED_SHARED()
    int index = 0;
    for (const RealLevel& level : realLevels()) {
        QTest::newRow(level.name.c_str()) << index++;
    }
}

Project projectOf(const RealLevel& level) {
    Project project;
    project.level.file = level.file;
    if (level.name == "bepu_playground") {
        project.level.scale = 1.0f; // The file declares centimetres and is in metres.
    }
    project.spawn.position = level.spawn;
    return project;
}

} // namespace sightline
