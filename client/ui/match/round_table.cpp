#include "client/ui/match/round_table.hpp"

#include <array>

#include "client/ui/model/wording.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

const RoundTablePlayer* round_winner(const RoundTable& table, const v1::RoundResult& round) {
  if (round.winner_seats().empty() || round.ended_by() != v1::ENDED_BY_PLAY) return nullptr;
  const auto found = table.players.find(round.winner_seats(0));
  return found == table.players.end() ? nullptr : &found->second;
}

std::string round_winner_text(const Words& words, const v1::RoundResult& round,
                              const RoundTablePlayer* winner) {
  if (round.ended_by() == v1::ENDED_BY_FORFEIT) return words("Ended by forfeit");
  if (round.ended_by() == v1::ENDED_BY_ABORT) return words("Stopped");
  if (winner == nullptr) return words.in_context("record", "Draw");
  return winner->team == 0 ? winner->name : words("Team {}", winner->team);
}

void append_after_dash(std::string& cell, const std::string& value) {
  cell += cell.empty() ? value : " – " + value;
}

TableRow round_row(const Words& words, const RoundTable& table, const v1::RoundResult& round) {
  std::string pieces;
  std::string attack;
  std::string sent;
  for (const std::uint32_t seat : table.shown_seats) {
    if (seat >= static_cast<std::uint32_t>(round.seats_size())) continue;
    const v1::Figures& figures = round.seats(static_cast<int>(seat));
    const Pace pace = pace_of(figures);
    append_after_dash(pieces, pace.pieces_per_second);
    append_after_dash(attack, pace.attack_per_minute);
    append_after_dash(sent, std::to_string(figures.sent()));
  }
  const RoundTablePlayer* winner = round_winner(table, round);
  return {.cells = {std::to_string(round.number()), round_winner_text(words, round, winner),
                    length_text(round.ticks()), pieces, attack, sent},
          .name_mark = winner != nullptr && winner->team == 0 ? winner->mark : NameMark::none};
}

}  // namespace

void add_round_table(const Scene& scene, const RoundTable& table, const Rect& area, Page& page) {
  const Words& words = scene.words;
  std::vector<TableRow> rows;
  rows.reserve(table.rounds.size());
  for (const v1::RoundResult& round : table.rounds) rows.push_back(round_row(words, table, round));
  const std::array<Column, 6> columns{
      {{words("Round"), 52},
       {words.in_context("column", "Winner"), 152, Align::left, true},
       {words("Time"), 48, Align::right},
       {words("Pieces/s"), 104, Align::right},
       {words("Attack/min"), 108, Align::right},
       {words("Sent"), 80, Align::right}}};
  add_table(scene, columns, rows, page, {},
            {.area = area, .row_height = 26, .page_field = &Form::rounds_page});

  std::string names;
  for (const std::uint32_t seat : table.shown_seats)
    append_after_dash(names, table.players.at(seat).name);
  page.text({area.right() - 424, area.bottom() - 28, 408, 28}, words("Figures of {}", names),
            {.size = small_text, .colour = scene.theme.quiet, .align = Align::right});
}

}  // namespace linefall::client::ui
