#include "common/wire/cells_wire.hpp"

#include <limits>

#include "common/wire/wire_error.hpp"

namespace linefall {
namespace {

constexpr int bits_per_byte = 8;

int cells_in(const Well& well) { return well.layer_cells() * well.ceiling; }

Cell numbered_cell(std::int64_t number, const Well& well) {
  const int cell = in_range(number, 0, cells_in(well) - 1, "a cell");
  return well.cell_in_layer(cell / well.layer_cells(), cell % well.layer_cells());
}

std::string packed_bits(const Stack& stack, LayerMask (Stack::*mask_of)(int) const) {
  const int layer_cells = stack.well().layer_cells();
  std::string bytes;
  // A layer and the odd bits left over from the one before fit in a word together.
  static_assert(max_layer_cells + bits_per_byte <= std::numeric_limits<LayerMask>::digits);
  LayerMask waiting = 0;
  int waiting_bits = 0;
  for (int y = 0; y < stack.height(); ++y) {
    waiting |= (stack.*mask_of)(y) << waiting_bits;
    for (waiting_bits += layer_cells; waiting_bits >= bits_per_byte;
         waiting_bits -= bits_per_byte) {
      bytes += static_cast<char>(waiting);
      waiting >>= bits_per_byte;
    }
  }
  bytes += static_cast<char>(waiting);
  while (bytes.ends_with('\0')) bytes.pop_back();
  return bytes;
}

bool has_packed_bit(const std::string& bytes, int cell) {
  const int index = cell / bits_per_byte;
  return index < std::ssize(bytes) &&
         has_bit(static_cast<std::uint8_t>(bytes[index]), cell % bits_per_byte);
}

}  // namespace

void to_wire(const Well& well, v1::Well& out) {
  out.set_width(well.width);
  out.set_depth(well.depth);
  out.set_height(well.height);
  out.set_ceiling(well.ceiling);
}

Well from_wire(const v1::Well& well) {
  const int width = in_range(well.width(), 1, max_layer_cells, "a well's width");
  const int ceiling = in_range(well.ceiling(), 1, max_layers, "a well's ceiling");
  return {width, in_range(well.depth(), 1, max_layer_cells / width, "a well's depth"),
          in_range(well.height(), 1, ceiling, "a well's height"), ceiling};
}

void to_wire(const Cells& cells, const Well& well, Numbers& out) {
  for (const Cell cell : cells) out.Add(cell.y * well.layer_cells() + well.index_in_layer(cell));
}

Cells from_wire(const Numbers& cells, const Well& well) {
  in_range(cells.size(), 0, max_piece_cells, "the number of a piece's cells");
  Cells result;
  for (const std::uint32_t number : cells) result.push_back(numbered_cell(number, well));
  return result;
}

std::optional<Shape> shape_from_wire(std::uint32_t number) {
  if (number == 0) return std::nullopt;
  return in_range<Shape>(number, 1, std::numeric_limits<std::uint8_t>::max(), "a shape");
}

std::uint32_t shape_to_wire(std::optional<Shape> shape) {
  return shape ? static_cast<std::uint32_t>(*shape) : 0;
}

void to_wire(Shape shape, const Well& well, v1::Shape& out) {
  out.set_id(shape_to_wire(shape));
  out.set_name(std::string(info_of(shape).name));
  out.set_paint(static_cast<v1::Paint>(paint_of(shape)));
  to_wire(spawned(shape, well).cells, well, *out.mutable_cells());
}

std::string stack_to_wire(const Stack& stack) {
  const Well& well = stack.well();
  std::string paints;
  paints.reserve(static_cast<std::size_t>(stack.height()) * well.layer_cells());
  for (int y = 0; y < stack.height(); ++y) {
    for (int z = 0; z < well.depth; ++z) {
      for (int x = 0; x < well.width; ++x) paints += static_cast<char>(stack.at(cell_at(x, y, z)));
    }
  }
  return paints;
}

Stack stack_from_wire(const std::string& paints, const Well& well) {
  Stack stack(well);
  for (int cell = 0; cell < std::ssize(paints); ++cell) {
    // A paint from a later version is still a filled cell.
    const auto paint = std::min(static_cast<Paint>(paints[cell]), Paint::plain);
    if (paint != Paint::empty) stack.paint(numbered_cell(cell, well), paint);
  }
  return stack;
}

void to_wire(const Stack& stack, v1::Sketch& out) {
  out.set_filled(packed_bits(stack, &Stack::filled));
  out.set_garbage(packed_bits(stack, &Stack::garbage));
}

Stack from_wire(const v1::Sketch& sketch, const Well& well) {
  Stack stack(well);
  for (int cell = 0; cell < std::ssize(sketch.filled()) * bits_per_byte; ++cell) {
    if (!has_packed_bit(sketch.filled(), cell)) continue;
    stack.paint(numbered_cell(cell, well),
                has_packed_bit(sketch.garbage(), cell) ? Paint::garbage : Paint::plain);
  }
  return stack;
}

}  // namespace linefall
