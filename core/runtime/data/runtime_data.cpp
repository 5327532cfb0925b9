#include "data/runtime_data.h"

#include "data/chunks.h"

namespace sightline {
namespace {

constexpr std::string_view dataMagic = "SLDT";
constexpr std::size_t dataHeaderSize = 16;
constexpr std::uint32_t requiredChunkFlag = 1;

std::string littleEndian(std::initializer_list<std::size_t> values) {
    Archive archive;
    for (const std::size_t value : values) {
        auto word = static_cast<std::uint32_t>(value);
        archive.word(word);
    }
    return archive.written();
}

std::uint32_t readWord(Archive& archive) {
    std::uint32_t word = 0;
    archive.word(word);
    return word;
}

/// Ends the reading of an archive, which must have no bytes left over.
std::optional<DataProblem> finishReading(Archive& archive) {
    archive.require(archive.atEnd(), "there are unexpected bytes after the data");
    return archive.problem().empty() ? std::nullopt : std::optional(DataProblem{archive.problem(), archive.isNewer()});
}

std::optional<DataProblem> readChunks(std::string_view body, const SettingTable& table, RuntimeData& data) {
    const std::span<const ChunkType> types = chunkTypes();
    std::vector<std::optional<std::string_view>> payloads(types.size());
    Archive list(body);
    while (!list.atEnd()) {
        std::string tag(list.take(4));
        std::replace_if(
            tag.begin(), tag.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
        const std::uint32_t flags = readWord(list);
        const std::string_view payload = list.take(readWord(list));
        if (const auto type = std::ranges::find(types, tag, &ChunkType::tag); type != types.end()) {
            auto& slot = payloads[static_cast<std::size_t>(type - types.begin())];
            list.require(!slot, "there is a duplicate \"" + tag + "\" chunk");
            slot = payload;
        } else if ((flags & requiredChunkFlag) != 0) {
            list.reportNewer("the required chunk \"" + tag + "\"");
        }
    }
    auto problem = finishReading(list);
    for (std::size_t index = 0; index < types.size(); ++index) {
        if (!problem && payloads[index]) {
            Archive archive(*payloads[index]);
            types[index].serialize(archive, table, data);
            problem = finishReading(archive);
        }
    }
    return problem;
}

} // namespace

void moveWorld(RuntimeData& data, float yaw, const Vec3& offset) {
    const auto move = [&](Vec3& point, float& heading) {
        point = turnedBy(point, yaw) + offset;
        if (yaw != 0.0f) {
            heading = wrapDegrees(heading + yaw);
        }
    };
    move(data.spawn, data.spawnYaw);
    data.killHeight += offset.y();
    for (NamedVolume& volume : data.volumes) {
        move(volume.settings.shape.position, volume.settings.shape.yaw);
        move(volume.settings.point, volume.settings.fixedYaw);
        if (RigSettings& rig = volume.settings.rig; rig != RigSettings()) {
            float heading = rig.yaw.value_or(0.0f);
            move(rig.eye, heading);
            rig.yaw = rig.yaw ? std::optional(heading) : std::nullopt;
            for (Vec3& point : rig.rail) {
                point = turnedBy(point, yaw) + offset;
            }
        }
    }
    for (NamedActor& actor : data.actors) {
        move(actor.settings.feet, actor.settings.yaw);
        for (Vec2& point : actor.settings.route) {
            point = toXZ(turnedBy(fromXZ(point, 0.0f), yaw));
        }
    }
}

std::uint32_t checksumOf(std::string_view bytes) {
    std::uint32_t hash = 2166136261U; // FNV-1a
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    }
    return hash;
}

std::uint32_t revisionOf(std::string_view bytes) {
    Archive checksum(bytes.substr(dataHeaderSize - 4));
    return readWord(checksum);
}

std::string formatRuntimeData(RuntimeData data) {
    const SettingTable table = SettingTable::of<GameSettings>();
    RuntimeData defaults;
    std::string body;
    for (const ChunkType& type : chunkTypes()) {
        Archive chunk;
        Archive unused;
        type.serialize(chunk, table, data);
        type.serialize(unused, table, defaults);
        // A feature that the project does not use writes no chunk, so an older runtime can still load the data.
        if (chunk.written() != unused.written()) {
            body += std::string(type.tag) +
                    littleEndian({type.required ? requiredChunkFlag : 0, chunk.written().size()}) + chunk.written();
        }
    }
    return std::string(dataMagic) + littleEndian({runtimeDataFormat, body.size(), checksumOf(body)}) + body;
}

std::optional<DataProblem> parseRuntimeData(std::string_view bytes, RuntimeData& data) {
    if (bytes.starts_with("version https://git-lfs")) {
        return DataProblem{"this is a Git LFS pointer, not the data itself. Run `git lfs pull`."};
    }
    if (bytes.size() < dataHeaderSize || !bytes.starts_with(dataMagic)) {
        return DataProblem{"this is not Sightline's runtime data. Load an export's runtime.sldata."};
    }
    Archive header(bytes.substr(dataMagic.size()));
    const std::uint32_t format = readWord(header);
    const std::uint32_t size = readWord(header);
    const std::uint32_t checksum = readWord(header);
    const std::string_view body = bytes.substr(dataHeaderSize, size);
    if (format > runtimeDataFormat) {
        return DataProblem{"a newer Sightline exported this data (format " + std::to_string(format) +
                               "; this runtime reads up to " + std::to_string(runtimeDataFormat) +
                               "). Update the runtime.",
                           true};
    }
    if (body.size() < size) {
        return DataProblem{"the data is cut off after " + std::to_string(bytes.size()) + " of " +
                           std::to_string(size + dataHeaderSize) + " bytes."};
    }
    if (format == 0 || checksum != checksumOf(body)) {
        return DataProblem{"the data is damaged. If version control treats it as text, mark *.sldata as binary."};
    }
    // Engines often hand over a buffer that is padded with zeros or ends in one.
    if (const std::size_t end = dataHeaderSize + size; bytes.find_first_not_of('\0', end) != std::string_view::npos) {
        return DataProblem{"there are " + std::to_string(bytes.size() - end) +
                           " unexpected bytes after the data, which ends at byte " + std::to_string(end) +
                           ". Check the size that is passed, or export again."};
    }
    data = {};
    const SettingTable table = SettingTable::of<GameSettings>();
    if (format > 1) {
        return readChunks(body, table, data);
    }
    Archive archive(body);
    for (const ChunkType& type : chunkTypes().first(chunksInFormatOne)) {
        type.serialize(archive, table, data);
    }
    return finishReading(archive);
}

} // namespace sightline
