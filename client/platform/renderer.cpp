#include "client/platform/renderer.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Window.hpp>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "client/platform/glyph_atlas.hpp"

namespace linefall::client {
namespace {

#if SFML_VERSION_MAJOR < 3
bool make_square(sf::Texture& texture, unsigned side) { return texture.create(side, side); }

void upload(const GlyphAtlas::Rows& rows, sf::Texture& texture) {
  texture.update(rows.pixels.data(), GlyphAtlas::side, rows.count, 0, rows.top);
}
#else
bool make_square(sf::Texture& texture, unsigned side) { return texture.resize({side, side}); }

void upload(const GlyphAtlas::Rows& rows, sf::Texture& texture) {
  texture.update(rows.pixels.data(), sf::Vector2u(GlyphAtlas::side, rows.count),
                 sf::Vector2u(0, rows.top));
}
#endif

sf::Color to_sfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }
sf::Vector2f to_sfml(Point point) { return {point.x, point.y}; }
sf::Vertex to_sfml(const Vertex& vertex) {
  return {to_sfml(vertex.at), to_sfml(vertex.colour), to_sfml(GlyphAtlas::solid.centre())};
}

sf::Vector2f corner_of(const Rect& box, int across, int down) {
  return to_sfml(point_at(box.x + across * box.width, box.y + down * box.height));
}

void append_sprite(const Sprite& sprite, std::vector<sf::Vertex>& vertices) {
  const auto corner = [&](int across, int down) {
    return sf::Vertex{corner_of(sprite.target, across, down), to_sfml(sprite.colour),
                      corner_of(sprite.source, across, down)};
  };
  vertices.insert(vertices.end(), {corner(0, 0), corner(1, 0), corner(1, 1),  //
                                   corner(0, 0), corner(1, 1), corner(0, 1)});
}

}  // namespace

// Not an sf::RenderWindow, whose view and size the event thread would change in mid-frame.
class Renderer::Surface final : public sf::RenderTarget {
 public:
  explicit Surface(sf::Window& window) : window_(window) {
    if (!window_.setActive(true) || !make_square(texture_, GlyphAtlas::side)) {
      throw std::runtime_error("cannot draw with OpenGL. Check the graphics driver");
    }
    window_.setVerticalSyncEnabled(true);
    initialize();
  }
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  ~Surface() override { std::ignore = window_.setActive(false); }

  sf::Vector2u getSize() const override {
    return sf::Vector2u(sf::Vector2i(size_.width, size_.height));
  }

  void show(const DrawList& frame) {
    vertices_.clear();
    for (const Vertex& vertex : frame.triangles) vertices_.push_back(to_sfml(vertex));
    for (const Sprite& sprite : atlas_.sprites_of(frame.labels)) append_sprite(sprite, vertices_);
    if (const GlyphAtlas::Rows rows = atlas_.take_changes(); rows.count > 0) {
      upload(rows, texture_);
    }

    size_ = frame.size;
    setView(sf::View(sf::FloatRect({0, 0}, sf::Vector2f(getSize()))));
    clear(to_sfml(frame.backdrop));
    draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, &texture_);
    window_.display();
  }

 private:
  sf::Window& window_;
  Size size_;
  GlyphAtlas atlas_;
  sf::Texture texture_;
  std::vector<sf::Vertex> vertices_;
};

Renderer::Renderer(Window& window) : surface_(std::make_unique<Surface>(*window.window_)) {}
Renderer::~Renderer() = default;

void Renderer::show(const DrawList& frame) { surface_->show(frame); }

}  // namespace linefall::client
