#include "client/ui/match/chat.hpp"

#include <utility>

#include "client/core/session/requests.hpp"
#include "client/ui/match/chat_history.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

TextField chat_field(const Form& form, std::string placeholder, const EditForm& on_escape) {
  Send send{.then = [](Form& sent) {
    sent.chat.clear();
    sent.is_chatting = false;
    sent.chat_place.reset();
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
  add_chat_history(scene, box, page);
}

void add_match_chat_field(const Scene& scene, const Rect& box, Page& page) {
  add_chat_input(chat_field(scene.form, "", set_field(&Form::is_chatting, false)), box, page);
}

}  // namespace linefall::client::ui
