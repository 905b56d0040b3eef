#include "client/ui/match/chat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "client/core/session/requests.hpp"
#include "client/ui/model/name_marks.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Time recent_chat_time = std::chrono::seconds{8};
constexpr int chat_line_height = 18;
// A page is made without fonts, so this is a generous guess at a letter's width in small text.
constexpr int chat_letter_width = 7;

TextField chat_field(const Form& form, std::string placeholder, const EditForm& on_escape) {
  Send send{.then = [](Form& sent) {
    sent.chat.clear();
    sent.is_chatting = false;
  }};
  if (form.chat.find_first_not_of(' ') != std::string::npos) {
    send.requests = {requests::say(form.chat)};
  }
  return {.text = &Form::chat,
          .max_characters = max_chat_characters,
          .placeholder = std::move(placeholder),
          .on_enter = send,
          .on_escape = on_escape};
}

std::string speaker_of(const ChatEntry& entry, const Words& words) {
  return entry.is_from_server ? words("Announcement") : entry.line.name();
}

NameMark speaker_mark(const ChatEntry& entry) {
  return entry.is_from_server ? NameMark::server
                              : name_mark(entry.line.guest(), entry.line.admin());
}

// From the newest up, for as long as there is room.
void add_chat_lines(const Scene& scene, Rect box, Page& page) {
  const Connection& connection = *scene.connection;
  const int most_rows = box.height / chat_line_height - 1;
  for (const ChatEntry& entry : connection.chat | std::views::reverse) {
    const v1::ChatLine& line = entry.line;
    const int rows =
        std::min(1 + terminal_width(line.text()) * chat_letter_width / box.width, most_rows);
    if ((rows + 1) * chat_line_height > box.height) return;
    page.text(box.cut_bottom(rows * chat_line_height), line.text(),
              {.size = small_text, .colour = scene.theme.text, .wraps = true});
    const Colour person =
        line.member() == connection.member ? scene.theme.accent : scene.theme.quiet;
    const Rect speaker = page.canvas.stage.px(box.cut_bottom(chat_line_height));
    page.canvas.text(draw_name_mark(speaker_mark(entry), speaker, page.canvas),
                     speaker_of(entry, scene.words),
                     {.size = small_text,
                      .colour = entry.is_from_server ? scene.theme.warning : person,
                      .weight = Weight::bold});
    box.cut_bottom(4);
  }
}

// On a compact stage it has a Send button.
void add_chat_input(const TextField& field, Rect row, Page& page) {
  Rect send;
  if (page.is_compact()) {
    send = row.cut_right(60);
    row.cut_right(4);
  }
  page.add("chat", row, field);
  if (!send.empty()) page.add("send", send, Button{page.canvas.words("Send"), *field.on_enter});
}

}  // namespace

void add_chat_panel(const Scene& scene, Rect box, Page& page) {
  const FixedArea fixed(page, box, 208);
  const bool needs_key = !scene.connection->has_company() && !page.is_compact();
  const Key key = scene.keyboard.position_of(Key::t);
  add_chat_input(
      chat_field(scene.form,
                 needs_key ? scene.words("Press {} to chat", scene.keyboard.label_of(key))
                           : scene.words("Type to chat"),
                 [](Form& form) { form.focus.clear(); }),
      box.cut_bottom(page.is_compact() ? touch_target : 28), page);
  page.shortcuts.emplace(key, set_field(&Form::focus, std::string("chat")));
  if (!scene.connection->is_embedded) page.typing_field = "chat";
  box.cut_bottom(4);
  page.panel(box);
  if (scene.connection->chat.empty()) {
    page.text(box, scene.words("Nothing has been said yet."),
              {.size = small_text, .colour = scene.theme.quiet, .align = Align::centre});
  }
  add_chat_lines(scene, box.inset(12, 8), page);
}

bool add_recent_chat(const Scene& scene, Rect box, Page& page) {
  // Two lines are a little taller than the bar, which has a margin to spare.
  Rect lines = box.centred({box.width, 2 * chat_line_height});
  if (!scene.problem.empty()) {
    page.text(lines, scene.problem,
              {.size = small_text, .colour = scene.theme.danger, .wraps = true});
    return true;
  }
  std::vector<const ChatEntry*> shown;
  for (const ChatEntry& entry : scene.connection->chat | std::views::reverse) {
    if (shown.size() == 2 || (scene.now - entry.at > recent_chat_time && !scene.form.is_chatting))
      break;
    shown.push_back(&entry);
  }
  const int height = lines.height / std::max(static_cast<int>(shown.size()), 1);
  for (const ChatEntry* entry : shown) {
    const Rect row = page.canvas.stage.px(lines.cut_bottom(height));
    const std::string& text = entry->line.text();
    page.canvas.text(draw_name_mark(speaker_mark(*entry), row, page.canvas),
                     entry->is_from_server ? text : fmt::format("{}: {}", entry->line.name(), text),
                     {.size = small_text,
                      .colour = entry->is_from_server ? scene.theme.warning : scene.theme.text,
                      .wraps = true});
  }
  return !shown.empty();
}

void add_match_chat_field(const Scene& scene, const Rect& box, Page& page) {
  add_chat_input(chat_field(scene.form, "", set_field(&Form::is_chatting, false)), box, page);
}

}  // namespace linefall::client::ui
