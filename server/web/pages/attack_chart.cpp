#include "server/web/pages/attack_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "common/replay/replay_file.hpp"
#include "common/replay/set_summary.hpp"
#include "server/web/pages/line_chart.hpp"
#include "server/web/pages/page_text.hpp"
#include "server/web/public_data.hpp"

namespace linefall::server {
namespace {

std::optional<v1::RoundEnded> recorded_round(Server& game, const v1::MatchSummary& match,
                                             int round) {
  if (!match.has_replay()) return std::nullopt;
  const std::optional<std::string> file =
      public_replay_within(game, match.id(), max_charted_replay_bytes);
  if (!file) return std::nullopt;
  try {
    if (unpacked_size(*file) > max_charted_replay_bytes) return std::nullopt;
    const v1::Replay replay = unpack_replay(*file);
    if (round > replay.rounds_size() || replay.players_size() != match.players_size())
      return std::nullopt;
    return replay.rounds(round - 1).result();
  } catch (const ReplayError&) {
    return std::nullopt;  // The rest of the page does not depend on it.
  }
}

std::vector<LineChart::Point> attack_line(const v1::RoundEnded& result, int seat) {
  const double length = result.ticks();
  const double end = seat_figures(result, seat).ticks() / length;
  std::vector<LineChart::Point> line(1);
  for (const std::uint32_t rows : result.seats(seat).history()) {
    const LineChart::Point last = line.back();
    line.push_back(
        {std::min(last.x + result.history_interval_ticks() / length, end), last.y + rows});
  }
  line.push_back({end, line.back().y});
  return line;
}

// Few enough for a phone.
std::vector<LineChart::Label> time_labels(std::uint64_t ticks) {
  constexpr std::uint64_t most_steps = 5;
  std::uint64_t step = 0;
  for (const std::uint64_t seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300}) {
    step = seconds * ticks_per_second;
    if (step * most_steps >= ticks) break;
  }
  while (step * most_steps < ticks) step *= 2;
  std::vector<LineChart::Label> labels;
  for (std::uint64_t tick = 0; tick <= ticks; tick += step)
    labels.push_back({static_cast<double>(tick) / static_cast<double>(ticks), length_text(tick)});
  return labels;
}

}  // namespace

FieldValue attack_chart_fields(Server& game, const v1::MatchSummary& match, int round) {
  const std::optional<v1::RoundEnded> result = recorded_round(game, match, round);
  if (!result || result->ticks() == 0 || result->history_interval_ticks() == 0) return false;

  LineChart chart{.labels = time_labels(result->ticks()),
                  .summary = fmt::format("A line chart over {}. The totals follow it.",
                                         length_text(result->ticks()))};
  Rows legend;
  for (int index = 0; index < std::min(match.players_size(), max_charted_players); ++index) {
    const v1::MatchSummary::Player& player = match.players(index);
    chart.lines.push_back(attack_line(*result, static_cast<int>(player.seat())));
    legend.emplace_back(Fields{{"series", std::to_string(index + 1)},
                               {"name", player.name()},
                               {"total", fmt::format("{:.0f}", chart.lines.back().back().y)}});
  }
  Fields fields = chart_fields(chart);
  fields["legend"] = legend;
  fields["only_best"] = unless_empty(
      match.players_size() > max_charted_players ? std::to_string(max_charted_players) : "");
  return fields;
}

}  // namespace linefall::server
