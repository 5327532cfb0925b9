#include "level/import/whole_file.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fmt/format.h>
#include <fstream>
#include <locale>
#include <optional>
#include <sstream>

namespace sightline {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t stlCountAt = 80;
constexpr std::size_t stlHeaderSize = 84;
constexpr std::size_t stlFacetSize = 50;

bool isCompleteGlb(std::string_view bytes) {
    return !bytes.starts_with("glTF") || (bytes.size() >= 20 && littleEndianAt(bytes, 8) <= bytes.size());
}

bool isCompleteStl(std::string_view bytes) {
    const bool wholeBinary = bytes.size() >= stlHeaderSize &&
                             stlHeaderSize + stlFacetSize * littleEndianAt(bytes, stlCountAt) <= bytes.size();
    return wholeBinary ||
           (bytes.rfind("endsolid") != nowhere && bytes.find("endfacet", bytes.rfind("endsolid")) == nowhere);
}

bool isCompleteFbx(std::string_view bytes) {
    if (bytes.starts_with("Kaydara FBX Binary")) {
        return true; // Assimp checks every record's length.
    }
    return bytes.find("FBXHeaderExtension") == nowhere ||
           std::count(bytes.begin(), bytes.end(), '{') <= std::count(bytes.begin(), bytes.end(), '}');
}

/// OBJ has no end marker, so this detects only a truncation that leaves the last line incomplete.
bool isCompleteObj(std::string_view bytes) {
    std::istringstream lastLine{std::string(bytes.substr(bytes.find_last_of("\r\n") + 1))};
    std::vector<std::string> words;
    for (std::string word; lastLine >> word;) {
        words.push_back(word);
    }
    if (words.empty() || (words[0] != "f" && words[0] != "v" && words[0] != "vn")) {
        return true;
    }
    const auto slashes = [](const std::string& word) { return std::count(word.begin(), word.end(), '/'); };
    return words.size() >= 4 && (words[0] != "f" || (slashes(words[1]) == slashes(words.back()) &&
                                                     words[1].ends_with('/') == words.back().ends_with('/')));
}

struct PlyProperty {
    std::size_t countSize = 0; ///< The size in bytes of a list's length, or 0 if this is not a list.
    std::size_t itemSize = 0;
};

struct PlyElement {
    std::size_t count = 0;
    std::vector<PlyProperty> properties;
};

std::size_t plyTypeSize(std::string_view type) {
    if (type.ends_with("char") || type.ends_with('8')) {
        return 1;
    }
    if (type.ends_with("short") || type.ends_with("16")) {
        return 2;
    }
    return type == "double" || type.ends_with("64") ? 8 : 4;
}

std::vector<PlyElement> plyElements(std::string_view header) {
    std::vector<PlyElement> elements;
    std::istringstream lines{std::string(header)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        std::string keyword;
        std::string type;
        words >> keyword >> type;
        if (keyword == "element") {
            words >> elements.emplace_back().count;
        } else if (keyword == "property" && !elements.empty()) {
            std::string countType;
            if (type == "list") {
                words >> countType >> type;
            }
            elements.back().properties.push_back({countType.empty() ? 0 : plyTypeSize(countType), plyTypeSize(type)});
        }
    }
    return elements;
}

/// Steps through a PLY body, one number at a time.
struct PlyBody {
    std::string_view rest;
    bool text = false;
    bool bigEndian = false;

    /// Consumes one number and returns it as an integer, which is meaningful only for a list's length.
    std::optional<std::size_t> take(std::size_t size) {
        std::size_t value = 0;
        if (text) {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
            size = std::max<std::size_t>(std::min(rest.find_first_of(" \t\r\n"), rest.size()), 1);
        }
        if (size > rest.size()) {
            return std::nullopt;
        }
        for (std::size_t i = 0; i < size; ++i) {
            const auto byte = static_cast<unsigned char>(rest[text || bigEndian ? i : size - 1 - i]);
            value = text ? value * 10 + (byte & 0xFU) : value * 256 + byte;
        }
        rest.remove_prefix(size);
        return value;
    }

    bool skip(const PlyProperty& property) {
        const auto items = property.countSize > 0 ? take(property.countSize) : 1;
        if (!items) {
            return false;
        }
        for (std::size_t item = 0; item < *items; ++item) {
            if (!take(property.itemSize)) {
                return false;
            }
        }
        return true;
    }
};

bool isCompletePly(std::string_view bytes) {
    const std::size_t headerEnd = bytes.find('\n', bytes.find("end_header"));
    if (headerEnd == nowhere) {
        return !bytes.starts_with("ply");
    }
    const std::string_view header = bytes.substr(0, headerEnd);
    PlyBody body{bytes.substr(headerEnd + 1), header.find("format ascii") != nowhere,
                 header.find("binary_big_endian") != nowhere};
    for (const PlyElement& element : plyElements(header)) {
        if (element.properties.empty()) {
            continue;
        }
        for (std::size_t row = 0; row < element.count; ++row) {
            if (!std::all_of(element.properties.begin(), element.properties.end(),
                             [&](const PlyProperty& property) { return body.skip(property); })) {
                return false;
            }
        }
    }
    return true;
}

/// Returns the face count where it is cheap to find, and otherwise 0.
std::size_t quickFaceCount(const std::string& extension, std::string_view bytes) {
    std::size_t faces = 0;
    if (extension == ".obj" && bytes.size() > 8 * maxLevelTriangles) {
        for (std::size_t at = 0; (at = bytes.find("\nf ", at + 1)) != nowhere;) {
            ++faces;
        }
    }
    return faces;
}

} // namespace

std::uint32_t littleEndianAt(std::string_view bytes, std::size_t at) {
    std::uint32_t value = 0;
    std::memcpy(&value, bytes.data() + at, sizeof value);
    return value;
}

Result<void> checkTriangleCount(const Path& file, double triangles) {
    if (triangles > maxLevelTriangles) {
        return fail(toUtf8(file), "",
                    fmt::format("the level has {:.0f} triangles, and the limit is {}. Export a part of it.", triangles,
                                maxLevelTriangles));
    }
    return {};
}

Result<void> checkStlHeader(const Path& file) {
    std::string header(stlHeaderSize, '\0');
    if (extensionOf(file) != ".stl" || !isFile(file) ||
        !std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header))) {
        return {};
    }
    // A binary file may start with "solid" as a text file does. Only its size tells them apart.
    const std::uint32_t facets = littleEndianAt(header, stlCountAt);
    std::error_code error;
    const bool isBinary = stlHeaderSize + stlFacetSize * facets <= std::filesystem::file_size(file, error);
    return isBinary ? checkTriangleCount(file, facets) : Result<void>();
}

Result<void> checkNotTruncated(const Path& file, std::string_view bytes) {
    using Check = bool (*)(std::string_view);
    constexpr std::array<std::pair<std::string_view, Check>, 5> checks{{{".glb", isCompleteGlb},
                                                                        {".stl", isCompleteStl},
                                                                        {".fbx", isCompleteFbx},
                                                                        {".obj", isCompleteObj},
                                                                        {".ply", isCompletePly}}};
    for (const auto& [extension, isComplete] : checks) {
        if (extensionOf(file) == extension && !isComplete(bytes)) {
            return fail(toUtf8(file), "byte " + std::to_string(bytes.size()),
                        "the file is cut off here. Copy or export it again.");
        }
    }
    return checkTriangleCount(file, static_cast<double>(quickFaceCount(extensionOf(file), bytes)));
}

} // namespace sightline
