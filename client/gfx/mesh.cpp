#include "client/gfx/mesh.hpp"

#include <algorithm>
#include <array>

namespace linefall::client {
namespace {

constexpr std::size_t vertices_per_sprite = 6;

Point corner_of(const Rect& box, int across, int down) {
  return point_at(box.x + across * box.width, box.y + down * box.height);
}

std::array<MeshVertex, vertices_per_sprite> vertices_of(const Sprite& sprite) {
  const auto corner = [&](int across, int down) {
    return MeshVertex{corner_of(sprite.target, across, down), sprite.colour,
                      corner_of(sprite.source, across, down)};
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)};
}

}  // namespace

std::span<const MeshVertex> Mesh::build(const DrawList& frame, GlyphAtlas& atlas) {
  const std::vector<Sprite> sprites = atlas.sprites_of(frame.labels);
  vertices_.resize(frame.triangles.size() + vertices_per_sprite * sprites.size());
  auto next = vertices_.begin();
  for (const Vertex& vertex : frame.triangles) {
    *next++ = {vertex.at, vertex.colour, GlyphAtlas::solid.centre()};
  }
  for (const Sprite& sprite : sprites) next = std::ranges::copy(vertices_of(sprite), next).out;
  return vertices_;
}

}  // namespace linefall::client
