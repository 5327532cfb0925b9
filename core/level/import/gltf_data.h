#pragma once

#include "base/file.h"

#include <nlohmann/json.hpp>

namespace sightline {

class FileFinder;

/// A JSON pointer into a primitive. Such a primitive keeps its attributes in a stream that only Assimp decodes.
inline constexpr const char* dracoAt = "/extensions/KHR_draco_mesh_compression";

/// A glTF file's binary data, unpacked into one buffer. Its functions throw `GltfError` or nlohmann's exceptions.
class GltfData {
public:
    /// Points every buffer view of `gltf` at the one buffer, and undoes meshopt compression.
    GltfData(nlohmann::json& gltf, std::string_view glbChunk, const Path& folder, FileFinder& finder);

    /// Returns an accessor's numbers as floats, whatever their component type. An element has `width` numbers.
    [[nodiscard]] std::vector<float> readFloats(std::size_t accessor, std::size_t width) const;

    /// Adds an accessor of floats and returns its index.
    std::size_t addFloats(const std::vector<float>& numbers, std::size_t width);

    [[nodiscard]] std::string asGlb();

private:
    std::size_t append(std::string_view bytes);
    [[nodiscard]] std::vector<double> numbersAt(const nlohmann::json& place, int type, std::size_t count,
                                                std::size_t width, bool normalised) const;

    nlohmann::json* gltf_;
    std::string buffer_;
};

struct GltfError {
    std::string cause;
};

} // namespace sightline
