#include "client/ui/match/attack_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "client/core/round/round_facts.hpp"
#include "client/ui/model/name_marks.hpp"
#include "client/ui/model/wording.hpp"

namespace linefall::client::ui {
namespace {

constexpr int legend_units = 176;
constexpr int markers_per_line = 4;

// Each line has a marker of its own shape, so that colour is not needed to tell them apart.
struct LineStyle {
  Paint paint{};
  int corners = 0;
  float turn = 0;  // From a corner at the top, in whole turns.
  bool is_hollow = false;
};

constexpr std::array<LineStyle, max_chart_lines> line_styles{{{Paint::i, 16},
                                                              {Paint::l, 4, 0.125F},
                                                              {Paint::t, 3},
                                                              {Paint::s, 4, 0, true},
                                                              {Paint::z, 3, 0.5F},
                                                              {Paint::plain, 16, 0, true}}};

struct ChartAxis {
  std::int64_t step = 1;
  std::int64_t end = 1;
};

// The first of `steps`, or of ever doubled ones, that reaches `most` in `count` of them.
std::int64_t step_to_reach(std::int64_t most, int count, std::span<const int> steps) {
  for (const int step : steps) {
    if (std::int64_t{step} * count >= most) return step;
  }
  std::int64_t step = steps.back();
  while (step * count < most) step *= 2;
  return step;
}

ChartAxis time_axis(const v1::RoundEnded& result, int steps) {
  constexpr std::array seconds{1, 2, 5, 10, 15, 30, 60, 120, 300};
  const std::int64_t end = std::max<std::int64_t>(result.ticks(), ticks_per_second);
  return {step_to_reach(end / ticks_per_second, steps, seconds) * ticks_per_second, end};
}

ChartAxis rows_axis(std::span<const ChartLine> lines) {
  constexpr std::array steps{1, 2, 5, 10, 20, 25, 50, 100, 200, 500};
  std::int64_t most = 4;
  for (const ChartLine& line : lines) most = std::max(most, line.points.back().rows);
  return {step_to_reach(most, 4, steps), most};
}

ChartLine chart_line_of(const v1::RoundEnded& result, int seat) {
  const v1::RoundEnded::Seat& played = result.seats(seat);
  const std::int64_t end = played.has_ending()
                               ? std::min<std::int64_t>(played.ending().tick(), result.ticks())
                               : result.ticks();
  ChartLine line{seat, {{}}};
  for (const std::uint32_t rows : played.history()) {
    const ChartPoint last = line.points.back();
    line.points.push_back(
        {std::min(last.tick + result.history_interval_ticks(), end), last.rows + rows});
  }
  if (line.points.back().tick < end) line.points.push_back({end, line.points.back().rows});
  return line;
}

std::string chart_title(const Words& words, const RoundView& round) {
  if (is_solo(round)) return round.well.is_flat() ? words("Rows cleared") : words("Layers cleared");
  return round.number > 1 ? words("Total attack in round {}", round.number) : words("Total attack");
}

class ChartPainter {
 public:
  ChartPainter(const Rect& plot, ChartAxis time, ChartAxis rows, Canvas& canvas)
      : plot_(canvas.stage.px(plot)), time_(time), rows_(rows), canvas_(canvas) {}

  void draw_axes() {
    const Theme& theme = canvas_.theme;
    for (std::int64_t rows = 0; rows <= rows_.end; rows += rows_.step) {
      const auto y = static_cast<int>(place_of({0, rows}).y);
      canvas_.list.fill({plot_.x, y, plot_.width, px(1)}, rows == 0 ? theme.quiet : theme.line);
      canvas_.text({plot_.x - px(48), y - px(8), px(40), px(16)}, std::to_string(rows),
                   {.size = small_text, .colour = theme.quiet, .align = Align::right});
    }
    for (std::int64_t tick = 0; tick <= time_.end; tick += time_.step) {
      const auto x = static_cast<int>(place_of({tick, 0}).x);
      canvas_.list.fill({x, plot_.bottom(), px(1), px(4)}, theme.quiet);
      canvas_.text({x - px(19), plot_.bottom() + px(9), px(38), px(15)},
                   clock_text(static_cast<Tick>(tick)),
                   {.size = small_text, .colour = theme.quiet, .align = Align::centre});
    }
    canvas_.list.fill({plot_.x, plot_.y, px(1), plot_.height}, theme.quiet);
  }

  void draw_line(const ChartLine& line, int index) {
    const LineStyle& style = line_styles[index];
    for (std::size_t point = 1; point < line.points.size(); ++point)
      draw_stroke(place_of(line.points[point - 1]), place_of(line.points[point]), style);
    // Staggered, so that lines which run together do not hide each other's markers.
    for (int marker = 0; marker < markers_per_line; ++marker) {
      const std::int64_t tick = time_.end * (marker * max_chart_lines + index + 1) /
                                (markers_per_line * max_chart_lines + 1);
      const auto next = std::ranges::upper_bound(line.points, tick, {}, &ChartPoint::tick);
      if (next == line.points.end()) break;
      const ChartPoint& before = *(next - 1);
      const float share =
          static_cast<float>(tick - before.tick) / static_cast<float>(next->tick - before.tick);
      draw_marker(place_of(before) + (place_of(*next) - place_of(before)) * share, style);
    }
    draw_marker(place_of(line.points.back()), style);
  }

  void draw_sample(const Rect& box, int index) {
    const Point middle = box.centre();
    const Point reach = point_at(box.width / 2, 0);
    draw_stroke(middle - reach, middle + reach, line_styles[index]);
    draw_marker(middle, line_styles[index]);
  }

 private:
  int px(int units) const { return canvas_.stage.px(units); }

  Point place_of(const ChartPoint& point) const {
    return point_at(plot_.x + static_cast<int>(plot_.width * point.tick / time_.end),
                    plot_.bottom() - static_cast<int>(plot_.height * point.rows / rows_.end));
  }

  // Its edges fade over a pixel, which smooths them.
  void draw_stroke(Point from, Point to, const LineStyle& style) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    if (length == 0) return;
    const Colour colour = canvas_.theme.colour_of(style.paint);
    const Colour clear = faded(colour, 0);
    const float half = static_cast<float>(px(2) - 1) / 2;
    for (const float side : {-1.0F, 1.0F}) {
      const Point out = Point{from.y - to.y, to.x - from.x} * (side / length);
      const Point edge = out * half;
      canvas_.list.quad({from, colour}, {to, colour}, {to + edge, colour}, {from + edge, colour});
      canvas_.list.quad({from + edge, colour}, {to + edge, colour}, {to + edge + out, clear},
                        {from + edge + out, clear});
    }
  }

  void draw_marker(Point at, const LineStyle& style) {
    const auto radius = static_cast<float>(px(style.corners > 4 ? 5 : 6));
    draw_polygon(at, radius, style, canvas_.theme.colour_of(style.paint));
    if (style.is_hollow) draw_polygon(at, radius * 0.55F, style, canvas_.theme.panel);
  }

  void draw_polygon(Point at, float radius, const LineStyle& style, Colour colour) {
    const auto corner = [&](int index) {
      const float turn = style.turn + static_cast<float>(index) / static_cast<float>(style.corners);
      const float angle = 2 * std::numbers::pi_v<float> * turn;
      return Vertex{at + Point{std::sin(angle), -std::cos(angle)} * radius, colour};
    };
    for (int index = 0; index < style.corners; index += 2)
      canvas_.list.quad({at, colour}, corner(index), corner(index + 1), corner(index + 2));
  }

  Rect plot_;
  ChartAxis time_;
  ChartAxis rows_;
  Canvas& canvas_;
};

}  // namespace

std::vector<ChartLine> chart_lines(const RoundView& round) {
  std::vector<int> seats = seats_by_place(round);
  if (seats.size() > max_chart_lines) {
    seats.resize(max_chart_lines);
    if (round.own_seat && std::ranges::count(seats, *round.own_seat) == 0)
      seats.back() = *round.own_seat;
  }
  std::vector<ChartLine> lines;
  lines.reserve(seats.size());
  for (const int seat : seats) lines.push_back(chart_line_of(*round.result, seat));
  return lines;
}

void draw_attack_chart(const RoundView& round, Rect box, Page& page) {
  const Theme& theme = page.canvas.theme;
  const std::vector<ChartLine> lines = chart_lines(round);
  const bool is_tall = page.canvas.stage.is_tall();
  const int legend_height = static_cast<int>(lines.size()) * 22;
  const FixedArea fixed(page, box, 184 + (is_tall ? legend_height : 0));
  page.panel(box);
  box = box.inset(16, 4);
  Rect legend = is_tall ? box.cut_bottom(legend_height) : box.cut_right(legend_units);
  page.text(box.cut_top(20), chart_title(page.canvas.words, round),
            {.size = small_text, .colour = theme.quiet});
  box.cut_top(10);
  box.cut_bottom(24);
  box.cut_left(36);
  box.cut_right(32);

  ChartPainter painter(box, time_axis(*round.result, is_tall ? 4 : 8), rows_axis(lines),
                       page.canvas);
  painter.draw_axes();
  // The winner's is drawn last, over the others.
  for (auto index = static_cast<int>(lines.size()) - 1; index >= 0; --index)
    painter.draw_line(lines[index], index);

  legend = legend.centred({legend.width, legend_height});
  for (int index = 0; index < std::ssize(lines); ++index) {
    const ChartLine& line = lines[index];
    Rect row = legend.cut_top(22);
    painter.draw_sample(page.canvas.stage.px(row.cut_left(28)), index);
    row.cut_left(8);
    page.text(row.cut_right(40), std::to_string(line.points.back().rows),
              {.size = small_text, .colour = theme.quiet, .align = Align::right});
    const SeatView& seat = round.seats[line.seat];
    page.canvas.text(draw_name_mark(name_mark(seat), page.canvas.stage.px(row), page.canvas),
                     seat.player.name(),
                     {.size = small_text,
                      .colour = line.seat == round.own_seat ? theme.accent : theme.text,
                      .weight = Weight::bold});
  }
}

}  // namespace linefall::client::ui
