#include "client/ui/perspective.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace linefall::client::ui {
namespace {

// In diagonals of the space. Nearer, the top of a pit would swell and leave its floor tiny.
constexpr float eye_distance = 1.9F;
constexpr float min_cube_pixels_for_lines = 7;

// A light that goes round with the eye, so that the three sides in view always differ.
float shadow_on(Cell side, const glm::mat4& view) {
  if (side.y != 0) return side.y > 0 ? 0 : 0.55F;
  const float across = (view * glm::vec4(corner_of(side), 0)).x;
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
  const Vec3 right{std::cos(yaw), 0, -std::sin(yaw)};
  const Vec3 middle = (low + high) / 2.0F;
  const float distance = glm::distance(low, high) * eye_distance;
  eye_ = middle + toward_eye * distance;
  view_ = glm::lookAt(eye_, middle, glm::cross(toward_eye, right));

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
  const glm::vec4 seen = view_ * glm::vec4(point, 1);
  return offset_ + Point{seen.x, -seen.y} * (scale_ / -seen.z);
}

bool Perspective::sees(Cell cube, Cell side) const {
  return glm::dot(eye_ - centre_of(cube), corner_of(side)) > 0.5F;
}

float Perspective::distance_to(Cell cube) const { return glm::distance(eye_, centre_of(cube)); }

void Perspective::fill(const Face& face, Colour colour) const {
  list_.quad({project(face[0]), colour}, {project(face[1]), colour}, {project(face[2]), colour},
             {project(face[3]), colour});
}

// It fades toward its edges, which smooths it without the cost of antialiasing.
void Perspective::line(Vec3 from, Vec3 to, Colour colour, float weight) const {
  const Point a = project(from);
  const Point b = project(to);
  const float length = std::hypot(b.x - a.x, b.y - a.y);
  if (hairline_ == 0 || length < 1) return;
  const Colour clear = faded(colour, 0);
  for (const float sign : {-1.0F, 1.0F}) {
    const Point out = Point{a.y - b.y, b.x - a.x} * (sign * hairline_ * weight / length);
    list_.quad({a, colour}, {b, colour}, {b + out, clear}, {a + out, clear});
  }
}

void Perspective::outline(const Face& face, Colour colour, float weight) const {
  for (std::size_t corner = 0; corner < face.size(); ++corner) {
    line(face[corner], face[(corner + 1) % face.size()], colour, weight);
  }
}

void Perspective::draw_side(Cell cube, Cell side, const CubeLook& look) const {
  if (!sees(cube, side)) return;
  const Face face = face_toward(cube, side);
  fill(face, mix(look.fill, Colour{.alpha = look.fill.alpha}, shadow_on(side, view_)));
  outline(face, look.edge, 1.2F);
}

}  // namespace linefall::client::ui
