#include "base/file.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

namespace sightline {
namespace fs = std::filesystem;
namespace {

std::string lastSystemError() { return std::generic_category().message(errno); }

} // namespace

Path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string toUtf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string extensionOf(const Path& path) { return lowerCase(toUtf8(path.extension())); }

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path whole = fs::absolute(path, error);
    return (error ? path : whole).lexically_normal();
}

Path realPath(const Path& path) {
    std::error_code error;
    const Path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? absolutePath(path) : real;
}

bool isFile(const Path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

Result<std::string> readFile(const Path& path, std::size_t largest) {
    const std::string name = toUtf8(path);
    std::error_code error;
    if (!fs::exists(path, error)) {
        return fail(name, "", error ? "cannot be read: " + error.message() : "there is no such file. Check the path.");
    }
    if (fs::is_directory(path, error)) {
        return fail(name, "", "this is a folder, not a file.");
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        return fail(name, "", "cannot be read: " + lastSystemError());
    }

    // Read in blocks, because a pipe has no size.
    constexpr std::size_t block = 1U << 16U;

    std::string bytes;
    const auto expected = fs::file_size(path, error);
    const bool tooLarge = !error && expected > largest;
    bytes.reserve(error || tooLarge ? 0 : expected + block);
    while (stream && !tooLarge && bytes.size() <= largest) {
        const std::size_t filled = bytes.size();
        bytes.resize(filled + block);
        stream.read(bytes.data() + filled, block);
        bytes.resize(filled + static_cast<std::size_t>(stream.gcount()));
    }
    if (tooLarge || bytes.size() > largest) {
        return fail(name, "", fmt::format("the file is larger than the limit of {} MiB.", largest >> 20U));
    }
    if (stream.bad()) {
        return fail(name, "", "cannot be read: " + lastSystemError());
    }
    if (bytes.empty()) {
        return fail(name, "", "the file is empty. Save or export it again.");
    }
    if (bytes.starts_with("version https://git-lfs")) {
        return fail(name, "", "this is a Git LFS pointer, not the file itself. Run `git lfs pull`.");
    }
    return bytes;
}

} // namespace sightline
