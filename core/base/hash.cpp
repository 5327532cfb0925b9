#include "base/hash.h"

#include <fstream>

namespace sightline {

std::uint64_t hashOf(std::string_view bytes, std::uint64_t soFar) {
    constexpr std::uint64_t prime = 0x100000001B3;
    return (soFar ^ std::hash<std::string_view>()(bytes)) * prime;
}

std::uint64_t hashOfFile(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string block(std::size_t{1} << 18U, '\0');
    std::uint64_t hash = 0;
    while (stream) {
        stream.read(block.data(), std::ssize(block));
        hash = hashOf({block.data(), static_cast<std::size_t>(stream.gcount())}, hash);
    }
    return hash;
}

} // namespace sightline
