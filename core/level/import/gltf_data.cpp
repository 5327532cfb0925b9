#include "level/import/gltf_data.h"

#include "base/text/encoding.h"
#include "level/import/glb.h"
#include "level/import/level_files.h"
#include "level/mesh/level.h"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <cstring>

namespace sightline {
namespace {

using nlohmann::json;

/// Returns the meshopt extension of a buffer or a buffer view under either of its names, or an empty object.
json meshoptOf(const json& owner) {
    const json extensions = owner.value("extensions", json::object());
    return extensions.value("KHR_meshopt_compression", extensions.value("EXT_meshopt_compression", json::object()));
}

std::size_t sizeAt(const json& object, const char* key, std::size_t otherwise = 0) {
    const auto value = object.value(key, otherwise);
    if (value > maxFileSize) {
        throw GltfError{fmt::format("a {} is out of range. Export it again.", key)};
    }
    return value;
}

std::string_view checkedSlice(std::string_view bytes, std::size_t offset, std::size_t length) {
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw GltfError{"its binary data is cut off. Copy or export it again."};
    }
    return bytes.substr(offset, length);
}

std::string bytesOfBuffer(const json& buffer, std::string_view glbChunk, const Path& folder, FileFinder& finder) {
    const std::string uri = buffer.value("uri", "");
    if (meshoptOf(buffer).value("fallback", false)) {
        return {};
    }
    if (uri.empty() || uri.starts_with("data:")) {
        return uri.empty() ? std::string(glbChunk) : decodeBase64(std::string_view(uri).substr(uri.find(',') + 1));
    }
    const auto found = finder.find(folder, uri);
    auto bytes =
        found ? readFile(*found)
              : fail("", "", fmt::format("it needs the file {}, which is missing.", toUtf8(referencedPath(uri))));
    if (!bytes) {
        throw GltfError{bytes.error().text()};
    }
    return std::move(*bytes);
}

std::string decodeMeshopt(const json& packing, std::string_view packed) {
    const std::size_t count = sizeAt(packing, "count");
    const std::size_t stride = sizeAt(packing, "byteStride");
    const std::string mode = packing.value("mode", "");
    const std::string filter = packing.value("filter", "NONE");
    // The decoders assert these conditions, so a damaged file must not reach them.
    const bool fits = mode == "ATTRIBUTES"
                          ? stride > 0 && stride <= 256 && stride % 4 == 0 && (filter != "OCTAHEDRAL" || stride <= 8) &&
                                (filter != "QUATERNION" || stride == 8)
                          : (stride == 2 || stride == 4) && filter == "NONE" && (mode == "INDICES" || count % 3 == 0);
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    std::string plain(fits && count * stride <= std::min(maxFileSize, 256 * packed.size()) ? count * stride : 0, '\0');
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer
                           : mode == "INDICES"  ? Decoder(meshopt_decodeIndexSequence)
                                                : Decoder(meshopt_decodeIndexBuffer);
    const bool decoded = !plain.empty() && decode(plain.data(), count, stride, source, packed.size()) == 0;
    // KHR_meshopt_compression adds the colour filter, and a second vertex format that has this first byte.
    if (filter == "COLOR" || (!decoded && mode == "ATTRIBUTES" && packed.starts_with('\xA1'))) {
        throw GltfError{"this version of KHR_meshopt_compression is not supported. Export it with "
                        "EXT_meshopt_compression, or without compression."};
    }
    if (!decoded) {
        throw GltfError{"its meshopt compression is damaged. Export it again."};
    }
    using Filter = void (*)(void*, std::size_t, std::size_t);
    for (const auto& [name, undo] : {std::pair<const char*, Filter>("OCTAHEDRAL", meshopt_decodeFilterOct),
                                     {"QUATERNION", meshopt_decodeFilterQuat},
                                     {"EXPONENTIAL", meshopt_decodeFilterExp}}) {
        if (filter == name) {
            undo(plain.data(), count, stride);
        }
    }
    return plain;
}

template <class T>
void readNumbers(std::string_view bytes, std::size_t stride, std::size_t width, bool normalised,
                 std::vector<double>& numbers) {
    if (stride == 0) {
        stride = width * sizeof(T);
    }
    checkedSlice(bytes, 0, numbers.empty() ? 0 : (numbers.size() / width - 1) * stride + width * sizeof(T));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        T value{};
        std::memcpy(&value, bytes.data() + index / width * stride + index % width * sizeof(T), sizeof(T));
        numbers[index] = normalised && std::is_integral_v<T>
                             ? std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0)
                             : value;
    }
}

} // namespace

GltfData::GltfData(json& gltf, std::string_view glbChunk, const Path& folder, FileFinder& finder) : gltf_(&gltf) {
    std::vector<std::string> buffers;
    for (const json& buffer : gltf["buffers"]) {
        buffers.push_back(bytesOfBuffer(buffer, glbChunk, folder, finder));
    }
    const auto bytesAt = [&](const json& place) {
        const std::size_t buffer = sizeAt(place, "buffer");
        return checkedSlice(buffer < buffers.size() ? std::string_view(buffers[buffer]) : "",
                            sizeAt(place, "byteOffset"), sizeAt(place, "byteLength"));
    };
    for (json& view : gltf["bufferViews"]) {
        const json packing = meshoptOf(view);
        const std::size_t offset =
            packing.empty() ? append(bytesAt(view)) : append(decodeMeshopt(packing, bytesAt(packing)));
        view.update({{"buffer", 0}, {"byteOffset", offset}, {"byteLength", buffer_.size() - offset}});
        view.erase("extensions");
    }
}

std::size_t GltfData::append(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > maxFileSize) {
        throw GltfError{"unpacked, it is larger than the limit of 2 GiB."};
    }
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return buffer_.append(bytes).size() - bytes.size();
}

std::vector<double> GltfData::numbersAt(const json& place, int type, std::size_t count, std::size_t width,
                                        bool normalised) const {
    if (count > 3 * maxLevelTriangles) {
        throw GltfError{"it has more vertices than the limit."};
    }
    std::vector<double> numbers(count * width);
    if (place.contains("bufferView")) {
        const json& view = gltf_->at("bufferViews").at(sizeAt(place, "bufferView"));
        const std::string_view whole = checkedSlice(buffer_, sizeAt(view, "byteOffset"), sizeAt(view, "byteLength"));
        constexpr std::array readers{readNumbers<std::int8_t>,   readNumbers<std::uint8_t>, readNumbers<std::int16_t>,
                                     readNumbers<std::uint16_t>, readNumbers<std::int32_t>, readNumbers<std::uint32_t>,
                                     readNumbers<float>};
        constexpr int firstType = 5120;
        readers.at(static_cast<std::size_t>(type) - firstType)(whole.substr(sizeAt(place, "byteOffset")),
                                                               sizeAt(view, "byteStride"), width, normalised, numbers);
    }
    return numbers;
}

std::vector<float> GltfData::readFloats(std::size_t accessor, std::size_t width) const {
    const json& entry = gltf_->at("accessors").at(accessor);
    const int type = entry.at("componentType");
    const bool normalised = entry.value("normalized", false);
    std::vector<double> numbers = numbersAt(entry, type, sizeAt(entry, "count"), width, normalised);
    if (entry.contains("sparse")) {
        const json& sparse = entry["sparse"];
        const auto places = numbersAt(sparse.at("indices"), sparse.at("indices").at("componentType"),
                                      sizeAt(sparse, "count"), 1, false);
        const auto values = numbersAt(sparse.at("values"), type, places.size(), width, normalised);
        for (std::size_t index = 0; index < values.size(); ++index) {
            numbers.at(static_cast<std::size_t>(std::abs(places[index / width])) * width + index % width) =
                values[index];
        }
    }
    std::vector<float> floats(numbers.size());
    std::transform(numbers.begin(), numbers.end(), floats.begin(),
                   [](double number) { return static_cast<float>(number); });
    return floats;
}

std::size_t GltfData::addFloats(const std::vector<float>& numbers, std::size_t width) {
    json& views = (*gltf_)["bufferViews"];
    json& accessors = (*gltf_)["accessors"];
    views.push_back({{"buffer", 0},
                     {"byteOffset", append({reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size()})},
                     {"byteLength", 4 * numbers.size()}});
    accessors.push_back({{"bufferView", views.size() - 1},
                         {"componentType", 5126},
                         {"count", numbers.size() / width},
                         {"type", fmt::format("VEC{}", width)}});
    return accessors.size() - 1;
}

std::string GltfData::asGlb() {
    append({});
    (*gltf_)["buffers"] = json::array({{{"byteLength", buffer_.size()}}});
    return packGlb(gltf_->dump(), buffer_);
}

} // namespace sightline
