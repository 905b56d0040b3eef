#include "client/preferences/key_migration.hpp"

#include "common/rules/words.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

std::optional<Key> key_for_character(char32_t point) {
  const std::string text = to_utf8({&point, 1});
  for (int index = 0; index <= static_cast<int>(Key::backquote); ++index) {
    const auto key = static_cast<Key>(index);
    if (is_character_key(key) && lower_case(us_label_of(key)) == text) return key;
  }
  return std::nullopt;
}

// A key took the name of what it types, or failing that, of what it types with Shift.
std::map<Key, Key> positions_by_old_name(const KeyTexts& texts) {
  std::map<Key, Key> positions;
  for (const auto level : {&KeyText::plain, &KeyText::shifted}) {
    for (const auto& [position, text] : texts) {
      if (level == &KeyText::shifted && key_for_character(text.plain)) continue;
      if (const auto name = key_for_character(text.*level)) positions.emplace(*name, position);
    }
  }
  return positions;
}

}  // namespace

void migrate_to_positions(const KeyMap& map, const KeyboardLayout& layout, Handling& handling) {
  const KeyTexts& texts = layout.first_latin();
  const std::map<Key, Key> positions = positions_by_old_name(texts);
  const bool is_default = !map.differs(handling, Handling{});
  std::map<Key, Binding> unplaced;
  for (const KeyRow& row : map.rows()) {
    for (const Key name : map.keys_for(row.binding, handling)) unplaced[name] = row.binding;
    if (!is_default) map.unbind(row.binding, handling);
  }
  const auto place_each = [&](const auto& position_for) {
    std::erase_if(unplaced, [&](const auto& entry) {
      const std::optional<Key> position = position_for(entry.first);
      if (position) map.bind(*position, entry.second, handling);
      return position.has_value();
    });
  };
  const auto if_free = [&](Key key) {
    return map.row_with(key, handling) ? std::nullopt : std::optional(key);
  };
  const auto typing = [&](Key name) {
    return positions.contains(name) ? std::optional(positions.at(name)) : std::nullopt;
  };
  if (is_default) {
    place_each([&](Key name) { return if_free(typing(name).value_or(name)); });
    return;
  }
  place_each(typing);
  place_each(if_free);
  place_each([&](Key) {
    std::optional<Key> spare;  // The last, since those are the punctuation.
    for (const auto& [position, text] : texts) {
      if (position <= Key::backquote && if_free(position)) spare = position;
    }
    return spare;
  });
}

}  // namespace linefall::client
