// The CPU's share of a frame: all that the drawing thread does before it calls OpenGL.
#include <benchmark/benchmark.h>

#include "client/gfx/mesh.hpp"
#include "tests/bench/busy_scenes.hpp"

namespace linefall::client::ui {
namespace {

void whole_frame(benchmark::State& state, const Scene& scene) {
  GlyphAtlas atlas;
  Mesh mesh;
  std::size_t vertices = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Page page = page_of(Scene(scene));
    vertices = mesh.build(page.canvas.list, atlas).size();
    benchmark::ClobberMemory();
  }
  state.counters["vertices"] = static_cast<double>(vertices);
}

void scene_copy(benchmark::State& state, const Scene& scene) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(Scene(scene));
}

void page_alone(benchmark::State& state, const Scene& scene) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(page_of(scene));
}

void mesh_alone(benchmark::State& state, const Scene& scene) {
  GlyphAtlas atlas;
  Mesh mesh;
  const Page page = page_of(scene);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(mesh.build(page.canvas.list, atlas));
  }
}

Scene at_4k(Scene scene) {
  scene.window = {3840, 2160};
  return scene;
}

Scene in_theme(ThemeName name, Scene scene) {
  scene.theme = theme_for({.theme = name});
  return scene;
}

Scene as_spectator(Scene scene) {
  scene.connection->round->own_seat.reset();
  return scene;
}

BENCHMARK_CAPTURE(whole_frame, royale, busy_royale_scene());
BENCHMARK_CAPTURE(scene_copy, royale, busy_royale_scene());
BENCHMARK_CAPTURE(page_alone, royale, busy_royale_scene());
BENCHMARK_CAPTURE(mesh_alone, royale, busy_royale_scene());
BENCHMARK_CAPTURE(whole_frame, royale_4k, at_4k(busy_royale_scene()));
BENCHMARK_CAPTURE(whole_frame, royale_4k_watched, as_spectator(at_4k(busy_royale_scene())));
BENCHMARK_CAPTURE(whole_frame, royale_4k_colour_blind,
                  in_theme(ThemeName::colour_blind, at_4k(busy_royale_scene())));
BENCHMARK_CAPTURE(whole_frame, royale_4k_sheet,
                  in_theme(ThemeName::sheet, at_4k(busy_royale_scene())));
BENCHMARK_CAPTURE(whole_frame, pits_one_large, busy_pits_scene(1));
BENCHMARK_CAPTURE(whole_frame, pits_eight_large, busy_pits_scene(8));
BENCHMARK_CAPTURE(page_alone, pits_eight_large, busy_pits_scene(8));
BENCHMARK_CAPTURE(whole_frame, duel, match_scene(2));
BENCHMARK_CAPTURE(whole_frame, home, home_scene());

}  // namespace
}  // namespace linefall::client::ui
