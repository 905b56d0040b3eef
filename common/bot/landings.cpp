#include "common/bot/landings.hpp"

#include "common/bot/flood.hpp"

namespace linefall {
namespace {

// The most that a short grid can take: a turn beside the stack may try a position 3 rows over it.
constexpr int short_stack_rows = ShortGrid::rows - 4;

template <typename Grid, Shape Falling, Kicks Table>
LINEFALL_INLINE Landings land_on_short(const Field& field, const Rules& rules, int floor) {
  Landings found(Falling, floor);
  Flood<Grid, Falling, Table> flood(Grid::of(field), rules);
  flood.start_in_open_air();
  flood.finish(found);
  return found;
}

template <Shape Falling, Kicks Table>
LINEFALL_FLATTEN Landings portably_on_short(const Field& field, const Rules& rules, int floor) {
  return land_on_short<ShortGrid, Falling, Table>(field, rules, floor);
}

#ifdef LINEFALL_AVX2
template <Shape Falling, Kicks Table>
LINEFALL_AVX2 LINEFALL_FLATTEN Landings quickly_on_short(const Field& field, const Rules& rules,
                                                         int floor) {
  return land_on_short<VectorGrid, Falling, Table>(field, rules, floor);
}
#else
template <Shape Falling, Kicks Table>
constexpr auto quickly_on_short = portably_on_short<Falling, Table>;
#endif

// For any stack and any start. With no `start`, the piece is in the open air.
template <Shape Falling, Kicks Table>
Landings land_on_tall(const Field& field, const Rules& rules, const Piece* start) {
  TallGrid solid{field.columns};
  if (start != nullptr) {
    for (Column& column : solid.columns) column |= ~Column{0} << flat_well.ceiling;
  }
  Landings found(Falling, 0);
  Flood<TallGrid, Falling, Table> flood(solid, rules);
  if (start != nullptr) {
    const Cell corner = start->origin + form_of(Falling, start->orientation).corner;
    TallGrid position;
    position.columns[corner.x] = bit(corner.y);
    flood.start_at(start->orientation, position);
  } else {
    flood.start_in_open_air();
  }
  flood.finish(found);
  return found;
}

// The flood, compiled for one shape.
struct Floods {
  std::array<Landings (*)(const Field&, const Rules&, int floor), 2> on_short;  // By Instructions.
  Landings (*on_tall)(const Field&, const Rules&, const Piece* start);
};

// NOLINTBEGIN(modernize-avoid-c-style-cast): it takes the template's arguments for casts.
template <Shape Falling, Kicks Table = Kicks::srs_plus>
constexpr Floods floods_of{{portably_on_short<Falling, Table>, quickly_on_short<Falling, Table>},
                           land_on_tall<Falling, Table>};
// NOLINTEND(modernize-avoid-c-style-cast)

LINEFALL_INLINE const Floods& floods_for(Shape shape, const Rules& rules) {
  static constexpr std::array by_shape{
      floods_of<Shape::i>, floods_of<Shape::o>, floods_of<Shape::t>, floods_of<Shape::s>,
      floods_of<Shape::z>, floods_of<Shape::j>, floods_of<Shape::l>};
  // Only the I has kicks under srs that are not those of srs+.
  if (shape == Shape::i && rules.kicks == Kicks::srs) return floods_of<Shape::i, Kicks::srs>;
  return by_shape[tetromino_index(shape)];
}

LINEFALL_INLINE LayerSet occupied_rows(const Field& field) {
  LayerSet rows = 0;
  LINEFALL_UNROLL
  for (const Column column : field.columns) rows |= column;
  return rows;
}

// How many rows at the bottom have no room for any part of the shape, as buried garbage has none.
int rows_too_tight(const Field& field, Shape shape) {
  LayerSet two_wide = 0;
  for (int x = 1; x < flat_well.width; ++x) two_wide |= ~(field.columns[x - 1] | field.columns[x]);
  // Only an upright I has no two cells side by side. Others reach two rows under theirs at most.
  LayerSet roomy = two_wide | two_wide >> 1 | two_wide >> 2;
  if (shape == Shape::i) {
    for (const Column c : field.columns) roomy |= ~(c | c >> 1 | c >> 2 | c >> 3);
  }
  return std::countr_zero(roomy);
}

// As the board does it, the piece appears and at once falls a row if it can.
LINEFALL_OUT_OF_LINE Landings from_spawn(const Field& field, Shape shape, const Rules& rules,
                                         Instructions instructions) {
  const Piece piece = spawned(shape, flat_well);
  if (!field.fits(piece.cells)) return {shape, 0};
  const Piece lower = piece.moved({.y = -1});
  return landings(field, field.fits(lower.cells) ? lower : piece, rules, instructions);
}

}  // namespace

LINEFALL_OUT_OF_LINE Landings landings(const Field& field, Shape shape, const Rules& rules,
                                       Instructions instructions) {
  if (occupied_rows(field) >= bit(short_stack_rows)) {
    return from_spawn(field, shape, rules, instructions);
  }
  return floods_for(shape, rules).on_short[static_cast<int>(instructions)](field, rules, 0);
}

Landings landings(const Field& field, const Piece& falling, const Rules& rules,
                  Instructions instructions) {
  const Floods& floods = floods_for(falling.shape, rules);
  const int height = 64 - std::countl_zero(occupied_rows(field));
  if (falling.origin.y < height || falling.origin.y + falling.box > flat_well.ceiling) {
    return floods.on_tall(field, rules, &falling);
  }
  const int floor = rows_too_tight(field, falling.shape);
  if (height - floor > short_stack_rows) return floods.on_tall(field, rules, nullptr);
  Field top = field;
  for (Column& column : top.columns) column >>= floor;
  return floods.on_short[static_cast<int>(instructions)](top, rules, floor);
}

}  // namespace linefall
