#include "client/ui/board/perspective.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace linefall::client::ui {
namespace {

// In diagonals of the space. Nearer, the top of a pit would swell and leave its floor tiny.
constexpr float eye_distance = 1.9F;
constexpr float min_cube_pixels_for_lines = 7;

// A light that goes round with the eye, so that the three sides in view always differ.
float shadow_on(Cell side, Vec3 right) {
  if (side.y != 0) return side.y > 0 ? 0 : 0.55F;
  const float across = glm::dot(right, corner_of(side));
  return 0.24F + 0.22F * across * across;
}

}  // namespace

Face face_toward(Cell cube, Cell side) {
  const Vec3 out = corner_of(side) / 2.0F;
  const Vec3 u{out.y, out.z, out.x};
  const Vec3 v{out.z, out.x, out.y};
  const Vec3 middle = centre_of(cube) + out;
  return {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
}

Perspective::Perspective(Vec3 low, Vec3 high, Viewpoint viewpoint, const Rect& box, DrawList& list)
    : list_(list) {
  const float yaw = glm::radians(viewpoint.yaw);
  const float pitch = glm::radians(viewpoint.pitch);
  const Vec3 toward_eye{std::sin(yaw) * std::cos(pitch), std::sin(pitch),
                        std::cos(yaw) * std::cos(pitch)};
  right_ = {std::cos(yaw), 0, -std::sin(yaw)};
  up_ = glm::cross(toward_eye, right_);
  forward_ = -toward_eye;
  const Vec3 middle = (low + high) / 2.0F;
  const float distance = glm::distance(low, high) * eye_distance;
  eye_ = middle + toward_eye * distance;

  Point least = project(middle);
  Point most = least;
  for (int corner = 0; corner < 8; ++corner) {
    const Point at = project(glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  const Point room = point_at(box.width - 4, box.height - 4);  // The lines need a margin.
  scale_ = std::max(std::min(room.x / (most.x - least.x), room.y / (most.y - least.y)), 0.0F);
  offset_ = box.centre() - (least + most) * (scale_ / 2);
  const float cube_pixels = scale_ / distance;
  if (cube_pixels >= min_cube_pixels_for_lines) hairline_ = std::max(cube_pixels / 36, 1.0F);
}

Point Perspective::project(Vec3 point) const {
  const Vec3 ray = point - eye_;
  return offset_ +
         Point{glm::dot(ray, right_), -glm::dot(ray, up_)} * (scale_ / glm::dot(ray, forward_));
}

float Perspective::distance_to(Cell cube) const { return glm::distance(eye_, centre_of(cube)); }

void Perspective::fill(const Face& face, Colour colour) const {
  fill_on_screen(corners_of(face), colour);
}

void Perspective::line(Vec3 from, Vec3 to, Colour colour, float weight) const {
  line_on_screen(project(from), project(to), colour, weight);
}

void Perspective::outline(const Face& face, Colour colour, float weight) const {
  outline_on_screen(corners_of(face), colour, weight);
}

void Perspective::draw_side(Cell cube, Cell side, const CubeLook& look) const {
  if (!sees(cube, side)) return;
  const Corners corners = corners_of(face_toward(cube, side));
  fill_on_screen(corners,
                 mix(look.fill, Colour{.alpha = look.fill.alpha}, shadow_on(side, right_)));
  outline_on_screen(corners, look.edge, 1.2F);
}

Perspective::Corners Perspective::corners_of(const Face& face) const {
  return {project(face[0]), project(face[1]), project(face[2]), project(face[3])};
}

void Perspective::fill_on_screen(const Corners& corners, Colour colour) const {
  list_.quad({corners[0], colour}, {corners[1], colour}, {corners[2], colour},
             {corners[3], colour});
}

// It fades toward its edges, which smooths it without the cost of antialiasing.
void Perspective::line_on_screen(Point a, Point b, Colour colour, float weight) const {
  const Point across{a.y - b.y, b.x - a.x};
  const float length = std::sqrt(across.x * across.x + across.y * across.y);
  if (length < 1 || hairline_ == 0) return;
  const Point out = across * (hairline_ * weight / length);
  const Colour clear{colour.red, colour.green, colour.blue, 0};
  list_.quad({a, colour}, {b, colour}, {b - out, clear}, {a - out, clear});
  list_.quad({a, colour}, {b, colour}, {b + out, clear}, {a + out, clear});
}

void Perspective::outline_on_screen(const Corners& corners, Colour colour, float weight) const {
  if (hairline_ == 0 || colour.alpha == 0) return;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    line_on_screen(corners[corner], corners[(corner + 1) % corners.size()], colour, weight);
  }
}

}  // namespace linefall::client::ui
