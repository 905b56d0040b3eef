#include "client/ui/screens/key_rows.hpp"

#include <vector>

namespace linefall::client::ui {
namespace {

constexpr int key_row_height = 24;

EditForm bind_key(const Words& words, const KeyMap& map, Binding binding, Key key,
                  const std::string& key_label) {
  return [words, &map, binding, key, key_label](Form& form) {
    form.action_to_bind.reset();
    if (!is_bindable(key)) return;
    Handling& handling = form.preferences.handling;
    const std::optional<KeyRow> former = map.row_with(key, handling);
    map.bind(key, binding, handling);
    if (!former || former->binding == binding) return;
    const std::string label = words.of(former->label);
    form.binding_note =
        map.keys_for(former->binding, handling).empty()
            ? words("{} was taken from “{}”, which now has no key.", key_label, label)
            : words("{} was taken from “{}”.", key_label, label);
  };
}

EditForm ask_for_key(Binding binding) {
  return [binding](Form& form) {
    form.action_to_bind = binding;
    form.binding_note.clear();
  };
}

EditForm clear_keys(const KeyMap& map, Binding binding) {
  return [&map, binding](Form& form) {
    map.unbind(binding, form.preferences.handling);
    form.action_to_bind.reset();
    form.binding_note.clear();
  };
}

void draw_bound_keys(const std::vector<Key>& keys, Rect row, Canvas& canvas) {
  const Theme& theme = canvas.theme;
  if (keys.empty())
    canvas.text(row, canvas.words("No key"), {.size = small_text, .colour = theme.quiet});
  const Rect overflow = row.cut_right(canvas.stage.px(60));
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const std::string legend = canvas.keyboard.label_of(keys[index]);
    const int room = row.width + (index + 1 == keys.size() ? overflow.width : 0);
    if (canvas.key_cap_width(legend) > room) {
      canvas.text(overflow, canvas.words("{} more", keys.size() - index),
                  {.size = small_text, .colour = theme.quiet});
      return;
    }
    Rect cap = row.cut_left(canvas.key_cap_width(legend));
    row.cut_left(canvas.stage.px(4));
    canvas.key_cap(cap, legend, is_on_gamepad(keys[index]) ? theme.quiet : theme.text);
  }
}

void add_key_row(const Scene& scene, const KeyMap& map, const KeyRow& shown, Rect row, Page& page) {
  const Form& form = scene.form;
  const Theme& theme = scene.theme;
  const std::string id(shown.name);
  const FixedArea fixed(page, row, touch_target);
  const Rect clear = row.cut_right(48);
  row.cut_right(2);
  page.panel(row);
  page.add(id, row, Hotspot{ask_for_key(shown.binding)});
  row = row.inset(8, 0);
  page.text(page.canvas.stage.is_tall() ? row.cut_top(20) : row.cut_left(136),
            scene.words.of(shown.label), {.size = body_text, .colour = theme.text});
  const std::vector<Key> keys = map.keys_for(shown.binding, form.preferences.handling);
  if (form.action_to_bind == shown.binding) {
    page.text(row, scene.words("Press a key or a gamepad button"),
              {.size = small_text, .colour = theme.accent});
  } else {
    draw_bound_keys(keys, page.canvas.stage.px(row), page.canvas);
  }

  page.panel(clear);
  page.text(clear, scene.words.in_context("keys", "Clear"),
            {.size = small_text,
             .colour = keys.empty() ? theme.line : theme.quiet,
             .align = Align::centre});
  if (form.focus == id) {
    for (const Key key : {Key::backspace, Key::del, Key::pad_x})
      page.shortcuts.emplace(key, clear_keys(map, shown.binding));
  }
  page.add("clear " + id, clear, Hotspot{clear_keys(map, shown.binding)});
}

void add_key_columns(const Scene& scene, const KeyMap& map, Rect area, Page& page) {
  const std::vector<KeyRow> rows = map.rows();
  const int column_width = area.width / 2 - 4;
  // Line by line, so that the left and right keys go across the screen.
  for (std::size_t index = 0; index < map.actions.size(); ++index) {
    Rect line = area.cut_top(key_row_height).inset(0, 1);
    add_key_row(scene, map, rows[index], line.cut_left(column_width), page);
    if (index >= map.commands.size()) continue;
    add_key_row(scene, map, rows[map.actions.size() + index], line.cut_right(column_width), page);
  }
}

}  // namespace

std::string add_key_rows(const Scene& scene, const KeyMap& map, Rect area, Page& page) {
  const Form& form = scene.form;
  if (page.is_compact()) {
    for (const KeyRow& row : map.rows()) add_key_row(scene, map, row, area, page);
  } else {
    add_key_columns(scene, map, area, page);
  }

  if (const std::optional<Binding> binding = form.action_to_bind) {
    page.take_any_key = [words = scene.words, keyboard = scene.keyboard, &map, binding](Key key) {
      return bind_key(words, map, *binding, key, keyboard.label_of(key));
    };
    return scene.words("Esc cancels. Any other key but F11 can be bound.");
  }
  return form.binding_note.empty()
             ? scene.words("Choose an action to add a key to it. Backspace clears its keys.")
             : form.binding_note;
}

}  // namespace linefall::client::ui
