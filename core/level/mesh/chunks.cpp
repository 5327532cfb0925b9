#include "mesh/chunks.h"
#include "mesh/fast_bounds.h"

namespace sightline {
namespace {

struct Centred {
    Vec3 centre;
    std::uint32_t index = 0;
};

void split(std::span<Centred> items, std::span<const Triangle> triangles, std::size_t most,
           std::vector<std::vector<Triangle>>& chunks) {
    if (items.size() <= most) {
        // In the file's order, which shares the most vertices between neighbours.
        std::sort(items.begin(), items.end(), [](const Centred& a, const Centred& b) { return a.index < b.index; });
        std::vector<Triangle>& chunk = chunks.emplace_back(items.size());
        std::transform(items.begin(), items.end(), chunk.begin(),
                       [&](const Centred& item) { return triangles[item.index]; });
        return;
    }
    Box3 bounds;
    for (const Centred& item : items) {
        takeIn(bounds, item.centre);
    }
    Eigen::Index axis = 0;
    bounds.sizes().maxCoeff(&axis);
    const std::size_t half = items.size() / 2;
    std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(half), items.end(),
                     [&](const Centred& a, const Centred& b) { return a.centre[axis] < b.centre[axis]; });
    split(items.first(half), triangles, most, chunks);
    split(items.subspan(half), triangles, most, chunks);
}

} // namespace

std::vector<std::vector<Triangle>> splitIntoChunks(const Mesh& mesh, std::span<const Triangle> triangles,
                                                   std::size_t most) {
    std::vector<Centred> items(triangles.size());
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        const auto& [a, b, c] = triangles[index];
        items[index] = {mesh.vertices[a].position + mesh.vertices[b].position + mesh.vertices[c].position, index};
    }
    std::vector<std::vector<Triangle>> chunks;
    split(items, triangles, std::max<std::size_t>(most, 1), chunks);
    return chunks;
}

} // namespace sightline
