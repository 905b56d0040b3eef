// The rules screen. The host edits a draft of the setup and applies it; the others only read.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/session/requests.hpp"
#include "client/ui/model/room_wording.hpp"
#include "client/ui/screens/rule_rows.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/config/preset_files.hpp"
#include "common/rules/settings.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect room_rows_area{48, 88, 384, 328};
constexpr Rect setting_rows_area{480, 88, 432, 328};
constexpr Rect rule_help_area{48, 416, 864, 24};
constexpr Rect rules_buttons_area{48, 444, 864, 36};
constexpr int rule_title_height = 28;
constexpr int rule_row_height = 25;
constexpr int settings_per_page = 12;

Rect next_rule_row(Rect& column) { return column.cut_top(rule_row_height).inset(0, 1); }

void add_rule_rows(std::span<const RuleRow> rows, Rect& column, const Scene& scene, Page& page) {
  const Theme& theme = scene.theme;
  for (const RuleRow& row : rows) {
    add_labelled(row.name, next_rule_row(column), as_label(scene.words, row.name),
                 row.is_changed ? theme.warning : theme.text,
                 scene.connection->is_host() ? row.stepper : Stepper{.value = row.stepper.value},
                 page);
    const bool has_focus =
        scene.form.focus.empty() ? page.widgets.size() == 1 : scene.form.focus == row.name;
    if (page.is_compact()) {
      page.text({}, row.help, {.size = small_text, .colour = theme.quiet});
    } else if (has_focus) {
      page.text(rule_help_area, row.help, {.size = small_text, .colour = theme.accent});
    }
  }
}

void add_room_column(const SetupDraft& draft, const Scene& scene, Page& page) {
  Rect column = room_rows_area;
  page.text(column.cut_top(rule_title_height), scene.words("The room"),
            {.size = small_text, .colour = scene.theme.quiet});
  add_rule_rows(room_rows(draft, scene), column, scene, page);
  if (!draft.is_locked || !scene.connection->is_host()) return;
  add_labelled("new_password", next_rule_row(column), as_label(scene.words, msgid("new password")),
               scene.theme.text,
               TextField{.text = &Form::password,
                         .max_characters = max_password_characters,
                         .placeholder =
                             scene.connection->room->has_password() ? scene.words("Unchanged") : "",
                         .is_secret = true},
               page);
}

void add_settings_column(const SetupDraft& draft, const Scene& scene, Page& page) {
  const std::vector<RuleRow> rows = setting_rows(draft, scene);
  const Paging paging(static_cast<int>(rows.size()), settings_per_page, scene.form);
  Rect column = setting_rows_area;
  Rect title = column.cut_top(rule_title_height).inset(0, 1);
  const Rect pager = title.cut_right(216);
  page.text(title, scene.words("The game"), {.size = small_text, .colour = scene.theme.quiet});
  add_pager(paging, pager, page);
  add_rule_rows(std::span(rows).subspan(paging.first, paging.end - paging.first), column, scene,
                page);
}

// What the server would refuse is refused here, while the draft is still there to be corrected.
std::optional<Refuse> inconsistency_in(const Rules& rules, const Words& words) {
  try {
    check_consistent(rules_that_apply(rules));
    return std::nullopt;
  } catch (const SettingError& error) {
    return Refuse{words.translate(error.reason())};
  }
}

bool asks_for_rating(const SetupDraft& draft) { return draft.is_rated && !draft.rules.is_solo(); }

// The server would make the room unrated without a word. One that names no presets is left to
// judge.
std::optional<Refuse> rating_problem(const SetupDraft& draft, const Scene& scene) {
  const Connection& connection = *scene.connection;
  if (!asks_for_rating(draft) || connection.rated_presets.empty() ||
      is_unchanged_preset(draft, connection.presets, connection.rated_presets)) {
    return std::nullopt;
  }
  return Refuse{scene.words(
      "Only these presets can be rated, with nothing changed: {}. Choose one, or set Rated to No.",
      fmt::to_string(fmt::join(connection.rated_presets, ", ")))};
}

void add_rules_footer(const SetupDraft& draft, const Scene& scene, Page& page) {
  if (!asks_for_rating(draft) || !scene.problem.empty() || !scene.confirmation.empty()) {
    add_footer(scene, page);
  } else if (const auto fault = rating_problem(draft, scene)) {
    add_banner(fault->reason, scene.theme.warning, page);
  } else if (scene.connection->rated_presets.empty()) {
    add_banner(scene.words("This server names no presets that can be rated."), scene.theme.warning,
               page);
  } else {
    add_banner(scene.words("Rated matches are always in the public records, even if the room is "
                           "unlisted or has a password."),
               scene.theme.accent, page);
  }
}

Command apply_command(const Scene& scene) {
  const Form& form = scene.form;
  const Connection& connection = *scene.connection;
  if (const auto fault = rating_problem(form.draft, scene)) return *fault;
  if (const auto fault = inconsistency_in(form.draft.rules, scene.words)) return *fault;
  std::optional<std::string> password = form.draft.is_locked ? form.password : "";
  if (form.draft.is_locked && form.password.empty()) {
    if (!connection.room->has_password())
      return Refuse{scene.words("Type the room's new password.")};
    password.reset();
  }
  return Send{{requests::configure_room(setup_of(form.draft, connection.presets), password)},
              close_screen()};
}

Command save_command(const std::string& name, const Rules& rules, const Words& words) {
  if (name.empty()) return Refuse{words("Type a name for the preset first.")};
  if (const auto fault = inconsistency_in(rules, words)) return *fault;
  return SavePreset{{name, rules_that_apply(rules)}};
}

void add_rules_buttons(const SetupDraft& draft, const Scene& scene, Page& page) {
  const bool is_host = scene.connection->is_host();
  Rect row = rules_buttons_area;
  if (is_host) {
    page.add("apply", next_across(row, 160),
             Button{scene.words("Apply"), apply_command(scene), Key::a, true});
  }
  page.add(
      "back", next_across(row, 160),
      Button{is_host ? scene.words("Cancel") : scene.words("Back"), close_screen(), Key::escape});

  Rect saving = row.cut_right(setting_rows_area.width);
  const Command save = save_command(scene.form.preset_name, draft.rules, scene.words);
  page.add("preset_name", next_across(saving, 208),
           TextField{&Form::preset_name, max_preset_name_characters, scene.words("A preset's name"),
                     save});
  page.add("save", saving, Button{scene.words("Save as a preset"), save});
}

}  // namespace

void build_rules(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const bool is_host = connection.is_host();
  const SetupDraft draft =
      is_host ? scene.form.draft : draft_of(*connection.room, scene.own_presets);
  const std::string how =
      scene.form.uses_touch
          ? scene.words("Nothing changes until you apply.")
          : scene.words(
                "Change a value with ← →, or type a number. Nothing changes until you apply.");
  add_heading(scene, scene.words("Rules"),
              is_host ? how : scene.words("Only the host can change these."), page);
  // The rows are several screens long there.
  if (is_host && page.is_compact())
    page.add("apply_at_top", {}, Button{scene.words("Apply"), apply_command(scene), {}, true});
  add_room_column(draft, scene, page);
  add_settings_column(draft, scene, page);
  add_rules_buttons(draft, scene, page);
  add_rules_footer(draft, scene, page);
}

}  // namespace linefall::client::ui
