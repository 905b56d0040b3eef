// Hands frames to the page's WebGL canvas. It fetches the CJK font when a glyph first needs it.
#pragma once

#include <optional>
#include <string>

#include "client/gfx/mesh.hpp"

namespace linefall::client::web {

class WebRenderer {
 public:
  WebRenderer() { start_afresh(); }
  WebRenderer(const WebRenderer&) = delete;
  WebRenderer& operator=(const WebRenderer&) = delete;

  // Does nothing if the canvas already shows it.
  void show(DrawList frame);
  // For a canvas that has lost its picture and its texture.
  void start_afresh();
  void set_cjk_font(std::string file);

 private:
  std::optional<FontFile> cjk_font_file();

  std::string cjk_file_;
  bool has_asked_for_cjk_ = false;
  std::optional<GlyphAtlas> atlas_;
  Mesh mesh_;
  DrawList shown_;
};

}  // namespace linefall::client::web
