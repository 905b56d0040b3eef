// What the player's keyboard layout puts on each position: for labels, and for shortcuts.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "client/controls/key.hpp"

namespace linefall::client {

// What a key types. A dead key has its accent.
struct KeyText {
  char32_t plain = 0;
  char32_t shifted = 0;  // 0 where the platform does not tell.
};

using KeyTexts = std::map<Key, KeyText>;

// Cheap to copy.
class KeyboardLayout {
 public:
  // The US layout, which also stands in for one that is not known.
  KeyboardLayout() = default;
  // `installed` is all that the player switches between, in the system's order.
  explicit KeyboardLayout(const KeyTexts& active, std::span<const KeyTexts> installed = {});

  // A script that the fonts lack gets the US label, which such keyboards also print.
  std::string label_of(Key position) const;

  // The letter that a position stands for in Ctrl+V or a menu: the one that it types, or under a
  // layout without Latin letters, the one that it types in `first_latin`, or else on a US keyboard.
  // A key that types no character stands for itself.
  std::optional<Key> shortcut_at(Key position) const;
  // The reverse.
  Key position_of(Key shortcut) const;

  // The first installed layout that has Latin letters, or else the active one.
  const KeyTexts& first_latin() const;

 private:
  struct Tables {
    KeyTexts active;
    KeyTexts first_latin;
    std::map<Key, Key> letters;  // By position. Empty if they are as on a US keyboard.
  };

  const Tables& tables() const;

  std::shared_ptr<const Tables> tables_;
};

}  // namespace linefall::client
