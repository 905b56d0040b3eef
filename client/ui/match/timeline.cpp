#include "client/ui/match/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/core/round/round_facts.hpp"
#include "client/ui/model/wording.hpp"

namespace linefall::client::ui {
namespace {

constexpr std::int64_t rows_of_tallest_mark = 4;

// What was sent stands on the line, and what was received hangs from it.
void draw_marks(const std::vector<TimelineMark>& marks, const Rect& track, const Rect& line,
                Canvas& canvas) {
  const auto height_of = [&](std::int64_t rows) {
    const std::int64_t steps = 1 + std::min(rows, rows_of_tallest_mark);
    return static_cast<int>((line.y - track.y) * steps / (1 + rows_of_tallest_mark));
  };
  const auto count = static_cast<int>(marks.size());
  for (int index = 0; index < count; ++index) {
    const auto [sent, received] = marks[index];
    const int x = track.x + track.width * index / count;
    const int width = canvas.stage.px(3);
    if (sent > 0)
      canvas.list.fill({x, line.y - height_of(sent), width, height_of(sent)}, canvas.theme.warning);
    if (received > 0)
      canvas.list.fill({x, line.bottom(), width, height_of(received)}, canvas.theme.danger);
  }
}

void draw_track(const ReplayScene& replay, const Rect& track, Canvas& canvas) {
  const int thickness = canvas.stage.px(2);
  const Rect line = track.centred({track.width, thickness});
  const auto played = static_cast<int>(std::int64_t{track.width - thickness} * replay.round.tick /
                                       std::max(replay.length, 1));
  canvas.list.fill(track, canvas.theme.panel);
  canvas.list.fill(line, canvas.theme.frame);
  canvas.list.fill(Rect(line).cut_left(played), canvas.theme.accent);
  draw_marks(replay.marks, track, line, canvas);
  canvas.list.fill({track.x + played, track.y, thickness, track.height}, canvas.theme.text);
}

}  // namespace

void add_timeline(const ReplayScene& replay, Rect row, Page& page) {
  const Theme& theme = page.canvas.theme;
  const Tick tick = replay.round.tick;
  // A tall stage has the figures on a line of their own, to leave the track its whole width.
  const bool is_tall = page.canvas.stage.is_tall();
  Rect above = row.cut_top(is_tall ? row.height - touch_target : 0);
  Rect& figures = is_tall ? above : row;
  page.text(figures.cut_left(124).inset(2, 0),
            fmt::format("{} / {}", stopwatch_text(tick), clock_text(replay.length)),
            {.size = small_text, .colour = theme.text, .even_digits = true});
  page.text(figures.cut_right(48).inset(2, 0), fmt::format("{:g}x", replay.speed_percent / 100.0),
            {.size = small_text,
             .colour = replay.speed_percent == 100 ? theme.text : theme.accent,
             .weight = Weight::bold,
             .align = Align::right});
  draw_track(replay, page.canvas.stage.px(row.inset(0, page.is_compact() ? 8 : 0)), page.canvas);
  page.add("timeline", row, Slider{[length = replay.length](double share) -> Command {
             return ReplayCommand{ReplayCommand::Kind::seek,
                                  static_cast<Tick>(std::lround(share * length))};
           }});
}

}  // namespace linefall::client::ui
