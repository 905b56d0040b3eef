// What a text field takes of the text that is typed or pasted into it.
#pragma once

#include <string>
#include <string_view>

namespace linefall::client::ui {

// Of what an input method is composing. The rest shows once it is accepted.
inline constexpr int max_composed_characters = 300;

// As one line: line breaks and tabs become a space, or nothing at either end. Other control
// characters and broken bytes are left out. Only the first 16 KiB are read.
std::string as_one_line(std::string_view pasted);

// As many whole characters as a field of that length holds.
std::string_view fitted(std::string_view text, int max_characters);

}  // namespace linefall::client::ui
