#include "client/ui/match/match_menu.hpp"

#include <algorithm>

#include "client/core/session/requests.hpp"
#include "client/ui/match/chat.hpp"
#include "client/ui/match/chat_history.hpp"
#include "client/ui/match/key_buttons.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "client/ui/model/command_keys.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

constexpr int ping_units = 128;

bool is_solo_host(const Connection& connection) {
  return connection.is_host() && connection.is_solo();
}

bool can_pause(const Connection& connection) {
  return is_solo_host(connection) && connection.allows_pause && !connection.round->result;
}

bool would_forfeit(const Connection& connection) {
  return connection.round->own_seat && !connection.match_ended_at;
}

bool can_abort(const Connection& connection) {
  return connection.is_host() && connection.room->playing();
}

Rect next_from_right(Rect& bar, int width, const Page& page) {
  const Rect box = bar.cut_right(page.is_compact() ? std::max(width / 2 - 8, 56) : width);
  bar.cut_right(4);
  return box;
}

// A key with a long name goes under the label, which it would otherwise crowd out.
void add_command_button(const char* id, const Rect& box, const Button& button, Page& page) {
  if (!page.is_compact() && button.shortcut &&
      terminal_width(page.canvas.keyboard.label_of(*button.shortcut)) > 1) {
    add_key_button({id, button.label, button.shortcut, button.command}, box.inset(0, -2), page);
  } else {
    page.add(id, box, button);
  }
}

void add_leave_prompt(const Scene& scene, Rect bar, Page& page) {
  const Connection& connection = *scene.connection;
  const EditForm stay = set_field(&Form::is_leaving_match, false);
  // A finger that taps Leave twice must not forfeit, so there Stay takes that button's place.
  const Rect corner = page.is_compact() ? next_from_right(bar, 144, page) : Rect{};
  page.add("forfeit", next_from_right(bar, 128, page),
           Button{scene.words("Leave"), leave_command(connection), std::nullopt, true});
  if (can_abort(connection)) {
    page.add("abort", next_from_right(bar, 176, page),
             Button{connection.is_solo() ? scene.words("End the game") : scene.words("Abort match"),
                    Send{{requests::abort_match()}, stay}});
  }
  page.add("stay", corner.empty() ? next_from_right(bar, 128, page) : corner,
           can_pause(connection) ? Button{scene.words("Resume"),
                                          Send{{requests::set_paused(false)}, stay}, Key::escape}
                                 : Button{scene.words("Stay"), stay, Key::escape});
  const bool forfeits = would_forfeit(connection) && !connection.is_solo();
  page.text(bar.inset(page.is_compact() ? 4 : 12, 0),
            forfeits ? scene.words("Leave, and forfeit the match?") : scene.words("Leave?"),
            {.size = page.is_compact() ? small_text : body_text,
             .colour = scene.theme.warning,
             .weight = Weight::bold,
             .align = Align::right,
             .wraps = true});
}

void add_open_chat(const Scene& scene, Rect bar, Page& page) {
  if (!page.canvas.stage.is_tall()) add_recent_chat(scene, next_across(bar, 264), page);
  if (page.is_compact()) {
    const Rect close = next_from_right(bar, 0, page);
    add_match_chat_field(scene, bar, page);
    page.add("close_chat", close,
             Button{scene.words("Close"), set_field(&Form::is_chatting, false)});
    return;
  }
  page.text(bar.cut_right(176), scene.words("Enter sends   ·   Esc closes"),
            {.size = small_text, .colour = scene.theme.quiet, .align = Align::right});
  add_match_chat_field(scene, bar, page);
}

}  // namespace

void add_command_buttons(const Scene& scene, Rect& box, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  page.takes_focus = false;
  Send ask{.then = [](Form& form) {
    form.is_leaving_match = true;
    form.focus = "forfeit";
  }};
  if (can_pause(connection)) ask.requests = {requests::set_paused(true)};
  const bool asks = would_forfeit(connection) || can_abort(connection);
  if (is_watching(round))
    page.shortcuts.emplace(Key::pad_b, asks ? ask : leave_command(connection));
  page.add("leave", next_from_right(box, 120, page),
           Button{can_abort(connection) ? scene.words("Menu") : scene.words("Leave"),
                  asks ? ask : leave_command(connection), Key::escape});

  const EditForm open_chat = [](Form& form) {
    form.is_chatting = true;
    form.focus = "chat";
    form.chat_place.reset();
  };
  std::optional<Key> chat_key;
  if (!connection.is_embedded)
    chat_key = add_command_keys(MatchCommand::chat, open_chat, scene, page);
  if (is_solo_host(connection)) {
    const Command retry = requests::start_match();
    add_command_button(
        "retry", next_from_right(box, 108, page),
        {scene.words("Retry"), retry, add_command_keys(MatchCommand::retry, retry, scene, page)},
        page);
  } else if (!connection.is_embedded) {
    add_command_button("open_chat", next_from_right(box, 108, page),
                       {scene.words("Chat"), open_chat, chat_key}, page);
  }
  if (can_pause(connection)) {
    const Command pause = requests::set_paused(!round.is_paused);
    add_command_button("pause", next_from_right(box, 112, page),
                       {round.is_paused ? scene.words("Resume") : scene.words("Pause"), pause,
                        add_command_keys(MatchCommand::pause, pause, scene, page)},
                       page);
  }
}

bool add_match_prompt(const Scene& scene, Rect bar, Page& page) {
  const Rect ping = page.is_compact() ? Rect{} : next_from_right(bar, ping_units, page);
  if (scene.form.is_chatting) {
    add_open_chat(scene, bar, page);
  } else if (scene.form.is_leaving_match) {
    add_leave_prompt(scene, bar, page);
  } else {
    return false;
  }
  add_ping(*scene.connection, ping, page);
  page.takes_focus = true;
  return true;
}

void add_match_buttons(const Scene& scene, Rect box, Rect& spare, Page& page) {
  add_command_buttons(scene, box, page);
  if (can_pause(*scene.connection)) box = spare.cut_right(ping_units);
  add_ping(*scene.connection, box.inset(4, 0), page);
}

void draw_pause_notice(const Scene& scene, const Rect& well, Canvas& canvas) {
  const bool is_compact = canvas.stage.is_compact();
  const Rect card = well.centred(is_compact ? Size{well.width, canvas.stage.px(64)}
                                            : Size{canvas.stage.px(192), canvas.stage.px(88)});
  canvas.list.fill(card, scene.theme.panel);
  canvas.list.outline(card, canvas.stage.px(1), scene.theme.line);
  Rect lines = card.inset(0, canvas.stage.px(16));
  canvas.text(lines.cut_top(canvas.stage.px(32)), scene.words("Paused"),
              {.size = heading_text,
               .colour = scene.theme.text,
               .weight = Weight::bold,
               .align = Align::centre});
  const std::optional<Key> key = key_to_show(keys_of(MatchCommand::pause, scene));
  if (!key || scene.form.is_leaving_match || is_compact) return;
  canvas.text(lines, scene.words("Press {} to go on", scene.keyboard.label_of(*key)),
              {.size = body_text, .colour = scene.theme.quiet, .align = Align::centre});
}

void add_again_button(const Scene& scene, Rect& column, Page& page) {
  const v1::Member& me = *scene.connection->me();
  if (is_solo_host(*scene.connection)) {
    page.add("retry", next_control(column),
             Button{scene.words("Retry"), requests::start_match(), Key::r, true});
    add_command_keys(MatchCommand::retry, requests::start_match(), scene, page);
  } else if (me.role() == v1::ROLE_PLAYER) {
    page.add("rematch", next_control(column),
             Button{me.ready() ? scene.words("Not ready") : scene.words("Rematch"),
                    requests::set_ready(!me.ready()), Key::r, !me.ready()});
  }
}

}  // namespace linefall::client::ui
