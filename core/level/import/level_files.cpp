#include "level/import/level_files.h"

#include "base/hash.h"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <charconv>

namespace sightline {
namespace {

std::optional<Path> entryIgnoringCase(const Path& folder, const Path& name) {
    std::error_code error;
    if (std::filesystem::exists(folder / name, error)) {
        return folder / name;
    }
    const std::string wanted = lowerCase(toUtf8(name));
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (lowerCase(toUtf8(entry->path().filename())) == wanted) {
            return folder / entry->path().filename();
        }
    }
    return std::nullopt;
}

std::optional<Path> findBeside(const Path& folder, std::string_view reference) {
    if (Path literal = folder / pathFromUtf8(reference); isFile(literal)) {
        return literal;
    }
    std::optional<Path> found = folder;
    for (const Path& part : referencedPath(reference)) {
        found = entryIgnoringCase(*found, part);
        if (!found) {
            return std::nullopt;
        }
    }
    return isFile(*found) ? found : std::nullopt;
}

} // namespace

Path referencedPath(std::string_view reference) {
    std::string plain;
    for (std::size_t i = 0; i < reference.size(); ++i) {
        unsigned char escaped = 0;
        const char* digits = reference.data() + i + 1;
        if (reference[i] == '%' && i + 2 < reference.size() &&
            std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
            plain += static_cast<char>(escaped);
            i += 2;
        } else {
            plain += reference[i];
        }
    }
    std::replace(plain.begin(), plain.end(), '\\', '/');
    return pathFromUtf8(plain);
}

FileLookup lookUp(const Path& folder, std::string_view reference) {
    const auto found = findBeside(folder, reference);
    return {toUtf8(folder), std::string(reference), found ? toUtf8(*found) : "", found ? hashOfFile(*found) : 0};
}

std::optional<Path> FileFinder::find(const Path& folder, std::string_view reference) {
    const auto [known, isNew] = lookups_.try_emplace({folder, std::string(reference)});
    if (isNew) {
        known->second = lookUp(folder, reference);
    }
    return known->second.found.empty() ? std::nullopt : std::optional(pathFromUtf8(known->second.found));
}

std::vector<FileLookup> FileFinder::lookups() const {
    std::vector<FileLookup> all;
    all.reserve(lookups_.size());
    for (const auto& [key, lookup] : lookups_) {
        all.push_back(lookup);
    }
    return all;
}

bool LevelFiles::Exists(const char* file) const { return file == level_ || finder_->find({}, file); }

Assimp::IOStream* LevelFiles::Open(const char* file, const char* mode) {
    if (file == level_ && !bytes_.empty()) {
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size());
    }
    if (const auto found = finder_->find({}, file)) {
        return Assimp::DefaultIOSystem().Open(toUtf8(*found).c_str(), mode);
    }
    // When a file is missing, Assimp tries other folders and a material file named after the level.
    const Path wanted = referencedPath(file).filename();
    const bool isGuess = !missing_.empty() && wanted.stem() == pathFromUtf8(level_).stem();
    if (!isGuess && std::find(missing_.begin(), missing_.end(), toUtf8(wanted)) == missing_.end()) {
        missing_.push_back(toUtf8(wanted));
    }
    return nullptr;
}

} // namespace sightline
