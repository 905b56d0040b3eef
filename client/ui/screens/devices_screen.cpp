// The Devices screen: linking devices to one player by a code, and revoking them.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client/core/session/key_requests.hpp"
#include "client/ui/model/record_wording.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr int code_text = 48;
constexpr int compact_code_text = 28;
constexpr int code_panel_height = 136;
constexpr int max_typed_code_characters = 2 * link_code_letters;  // With dashes and spaces.
constexpr std::size_t shown_fingerprint_digits = 8;

std::string device_name(const Scene& scene, const v1::KeyList::Key& key) {
  if (!key.label().empty()) return key.label();
  return key.current() && !scene.device_label.empty() ? scene.device_label
                                                      : scene.words("Unnamed device");
}

void add_large_code(const std::string& code, Rect box, Page& page) {
  const FixedArea fixed(page, box, touch_target);
  page.text(box, code,
            {.size = page.is_compact() ? compact_code_text : code_text,
             .colour = page.canvas.theme.accent,
             .weight = Weight::bold,
             .align = page.is_compact() ? Align::left : Align::centre});
}

void add_code_panel(const Scene& scene, const Rect& box, Page& page) {
  const Words& words = scene.words;
  const Theme& theme = scene.theme;
  const Devices& devices = scene.connection->devices;
  page.panel(box);
  Rect rest = box.inset(16, 12);
  const auto seconds_left =
      std::chrono::ceil<std::chrono::seconds>(devices.code_expires_at - scene.now).count();
  if (devices.code.empty() || seconds_left <= 0) {
    page.text(rest.cut_top(32),
              devices.code.empty() ? words("Be one player on all your devices")
                                   : words("The code has expired"),
              {.size = body_text, .colour = theme.text, .weight = Weight::bold});
    page.text(rest,
              words("Show a code on the device that has your rating and records. On the other "
                    "device, open Devices on this server and enter it."),
              {.size = body_text, .colour = theme.quiet, .wraps = true});
    return;
  }
  add_large_code(devices.code, rest.cut_top(64), page);
  page.text(rest.cut_top(24),
            words("Enter it on your other device within {}",
                  fmt::format("{}:{:02}", seconds_left / 60, seconds_left % 60)),
            {.size = body_text, .colour = theme.text, .align = Align::centre, .even_digits = true});
  page.text(rest, words("Whoever enters it becomes you, so show it to nobody else."),
            {.size = small_text, .colour = theme.warning, .align = Align::centre});
}

void add_device_list(const Scene& scene, const Rect& area, Page& page) {
  const Words& words = scene.words;
  const Devices& devices = scene.connection->devices;
  if (!devices.list) {
    page.text(area,
              devices.is_refused ? words("No list came. This server may be unable to link devices.")
                                 : words("Asking the server for your devices…"),
              {.size = body_text, .colour = scene.theme.quiet, .align = Align::centre});
    return;
  }
  const auto& keys = devices.list->keys();
  std::vector<TableRow> rows;
  rows.reserve(keys.size());
  for (const v1::KeyList::Key& key : keys) {
    rows.push_back(
        {.cells = {device_name(scene, key),
                   key.linked_at_ms() == 0 ? words("First device")
                                           : age_text(words, key.linked_at_ms(), scene.date_ms),
                   key.fingerprint().substr(0, shown_fingerprint_digits)},
         .is_marked = key.current()});
  }
  const std::array<Column, 3> columns{
      {{words("Device"), 220}, {words("Linked"), 120}, {words("Fingerprint"), 96}}};
  const auto add_revoke = [&](int index, const Rect& spare) {
    const std::string& fingerprint = keys[index].fingerprint();
    if (keys[index].current()) {
      page.text(spare, words("This device"),
                {.size = body_text, .colour = scene.theme.accent, .align = Align::centre});
    } else {
      page.add("revoke " + fingerprint, spare,
               Button{words("Revoke"), set_field(&Form::key_to_revoke, fingerprint)});
    }
  };
  add_table(scene, columns, rows, page, add_revoke, {.area = area});
}

void add_linking(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const std::string& typed = scene.form.link_code;
  Command link = Refuse{words("Type the code from your other device first.")};
  if (!typed.empty()) link = requests::enter_link_code(typed, scene.device_label);
  Rect column{controls_area.x, table_area.y, controls_area.width, table_area.height};
  page.add("show_code", next_control(column),
           Button{scene.connection->devices.code.empty() ? words("Show a code") : words("New code"),
                  requests::create_link_code(scene.device_label), Key::s, true});
  column.cut_top(16);
  add_caption(column, words("A code from your other device"), page);
  page.add("link_code", next_control(column),
           TextField{&Form::link_code, max_typed_code_characters, "XXXXX-XXXXX", link});
  page.add("link", next_control(column), Button{words("Link this device"), link});
  column.cut_top(16);
  page.add("back", next_control(column), Button{words("Back"), close_screen(), Key::escape});
}

// Cancel comes first and so has the focus: one Enter too many changes nothing.
void add_device_question(const std::string& question, const std::string& consequence,
                         const Button& confirm, const EditForm& cancel, Page& page) {
  const Theme& theme = page.canvas.theme;
  Rect rest = table_area;
  const Rect box = rest.cut_top(144);
  page.panel(box);
  Rect inside = box.inset(16, 12);
  page.text(inside.cut_top(40), question,
            {.size = heading_text, .colour = theme.text, .weight = Weight::bold});
  page.text(inside, consequence, {.size = body_text, .colour = theme.text, .wraps = true});
  rest.cut_top(16);
  Rect buttons = next_control(rest);
  page.add("cancel", next_across(buttons, 200),
           Button{page.canvas.words("Cancel"), cancel, Key::escape});
  page.add("confirm", next_across(buttons, 200), confirm);
}

void ask_to_revoke(const Scene& scene, const v1::KeyList::Key& key, Page& page) {
  const Words& words = scene.words;
  const EditForm done = set_field(&Form::key_to_revoke, std::string());
  add_device_question(
      words("Revoke this device?"),
      words("“{}” ({}) will be disconnected, and will be a separate player when it comes back. "
            "Your rating and records stay with you.",
            device_name(scene, key), key.fingerprint().substr(0, shown_fingerprint_digits)),
      {words("Revoke"), Send{{requests::revoke_key(key.fingerprint())}, done}}, done, page);
}

void ask_to_leave_records(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const EditForm done = set_field(&Form::link_code, std::string());
  const Send link{{requests::enter_link_code(scene.form.link_code, scene.device_label, true)},
                  done};
  add_device_question(
      words("This device has records of its own"),
      words("They will not be added to the other player's. They stay on the server, and this "
            "device gets them back if it is revoked. To keep using them instead, show a code here "
            "and enter it on the other device."),
      {words("Link anyway"), link}, done, page);
}

const v1::KeyList::Key* chosen_key(const Scene& scene) {
  const std::optional<v1::KeyList>& list = scene.connection->devices.list;
  if (!list) return nullptr;
  const auto found =
      std::ranges::find(list->keys(), scene.form.key_to_revoke, &v1::KeyList::Key::fingerprint);
  return found == list->keys().end() ? nullptr : &*found;
}

}  // namespace

void build_devices(const Scene& scene, Page& page) {
  const Form& form = scene.form;
  add_heading(scene, scene.words("Devices"), scene.connection->server, page);
  if (const v1::KeyList::Key* key = chosen_key(scene)) {
    ask_to_revoke(scene, *key, page);
  } else if (!form.link_code.empty() &&
             form.link_code == scene.connection->devices.code_to_confirm) {
    ask_to_leave_records(scene, page);
  } else {
    Rect area = table_area;
    add_code_panel(scene, area.cut_top(code_panel_height), page);
    add_linking(scene, page);
    area.cut_top(8);
    add_device_list(scene, area, page);
  }
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
