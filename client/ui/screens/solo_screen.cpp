// The solo screen: a game or a fumen to practise, and the preset to play it by.
#include <algorithm>
#include <array>

#include "client/ui/board/position_preview.hpp"
#include "client/ui/model/command_keys.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "client/ui/toolkit/steppers.hpp"
#include "common/fumen/fumen.hpp"

namespace linefall::client::ui {
namespace {

struct SoloGame {
  Mode mode{};
  std::string name;
  Key key{};
  std::string goal;
};

std::array<SoloGame, 5> solo_games(const Words& words) {
  return {{
      {Mode::sprint, msgid("Sprint"), Key::s,
       words.plural("Clear {} row against the clock.", "Clear {} rows against the clock.",
                    sprint_lines)},
      {Mode::ultra, msgid("Ultra"), Key::u,
       words.plural("Score all you can in {} minute.", "Score all you can in {} minutes.",
                    ultra_ticks / ticks_per_second / 60)},
      {Mode::marathon, msgid("Marathon"), Key::m,
       words("Keep going as the pieces fall faster and faster.")},
      {Mode::dig, msgid("Dig"), Key::d,
       words.plural("Dig through {} row of garbage.", "Dig through {} rows of garbage.",
                    dig_lines)},
      {Mode::practice, msgid("Practice"), Key::p, words("No gravity and no goal. Take your time.")},
  }};
}

Command practise(const BoardState& position, Preset preset, const Words& words) {
  if (preset.rules.is_pit())
    return Refuse{words("A fumen is flat. Choose a preset that is not a pit.")};
  const auto can_enter = [&](Shape shape) {
    return position.stack.fits(spawned(shape, position.stack.well()).cells);
  };
  const std::vector<Shape> first_pieces =
      position.queue.empty() ? shapes_in_play(preset.rules) : std::vector{position.queue.front()};
  if (!std::ranges::all_of(first_pieces, can_enter)) {
    return Refuse{words("This fumen's stack leaves no room for the first piece.")};
  }
  preset.rules.mode = Mode::practice;
  return PlaySolo{preset, position};
}

struct PastedFumen {
  BoardState position;  // Empty if the text holds none.
  Command start;
};

PastedFumen read_pasted_fumen(const std::string& text, const Preset& preset, const Words& words) {
  if (text.empty()) return {BoardState(), Refuse{words("Paste a fumen into the field first.")}};
  try {
    const BoardState position = from_fumen(text);
    return {position, practise(position, preset, words)};
  } catch (const FumenError& error) {
    return {BoardState(), Refuse{words.translate(error.reason())}};
  }
}

std::string solo_keys_text(const Scene& scene, const Rules& rules) {
  const KeyMap& map = rules.is_pit() ? pit_key_map() : flat_key_map();
  const Handling& handling = scene.form.preferences.handling;
  const std::optional<Key> retry = key_to_show(map.keys_for(MatchCommand::retry, handling));
  const std::optional<Key> pause = key_to_show(map.keys_for(MatchCommand::pause, handling));
  if (!retry) return {};
  // A server that others use does not pause.
  if (!pause || scene.has_own_server)
    return scene.words("During a game, {} starts it again.", scene.keyboard.label_of(*retry));
  return scene.words("During a game, {} starts it again and {} pauses it.",
                     scene.keyboard.label_of(*retry), scene.keyboard.label_of(*pause));
}

}  // namespace

void build_solo(const Scene& scene, Page& page) {
  const std::vector<Preset> presets = presets_on_offer(built_in_presets(), scene.own_presets);
  const auto found = std::ranges::find(presets, scene.form.solo_preset, &Preset::name);
  const Preset& preset = found == presets.end() ? presets.front() : *found;
  add_heading(scene, scene.words("Solo"),
              scene.form.uses_touch ? "" : solo_keys_text(scene, preset.rules), page);

  Rect column = table_area;
  add_caption(column, scene.words("Game"), page);
  for (const SoloGame& game : solo_games(scene.words)) {
    PlaySolo play{preset};
    play.preset.rules.mode = game.mode;
    Rect row = column.cut_top(48);
    column.cut_top(8);
    const FixedArea fixed(page, row, 60);
    const bool is_narrow = page.canvas.stage.is_tall();
    page.add(game.name, row.cut_left(is_narrow ? 120 : 192),
             Button{scene.words.of(game.name), play, game.key, true});
    page.panel(row);
    page.text(row.inset(is_narrow ? 8 : 16, 0), game.goal,
              {.size = body_text, .colour = scene.theme.quiet, .wraps = page.is_compact()});
  }
  const PastedFumen pasted = read_pasted_fumen(scene.form.fumen, preset, scene.words);
  Rect last_row = column.cut_top(48);
  page.add("from_fumen", last_row.cut_left(192),
           Button{scene.words("From a fumen"), pasted.start, Key::f, true});
  page.add("fumen", last_row,
           TextField{&Form::fumen, static_cast<int>(max_fumen_bytes),
                     scene.words("Paste a fumen or its link here: v115@…"), pasted.start});

  Rect side{controls_area.x, table_area.y, controls_area.width, column.y - table_area.y};
  add_caption(side, scene.words("Preset"), page);
  page.add("preset", side.cut_top(48),
           preset_stepper(scene.words, presets, preset.name, [](const Preset& next) {
             return set_field(&Form::solo_preset, next.name);
           }));
  page.add("back", side.cut_bottom(48), Button{scene.words("Back"), close_screen(), Key::escape});
  if (!page.is_compact() || !scene.form.fumen.empty()) {
    const FixedArea fixed(page, side, 264);
    draw_position_preview(pasted.position, side.inset(0, 12), page.canvas);
  }
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
