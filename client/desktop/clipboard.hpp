// The system's clipboard, as UTF-8. For the window's own thread.
#pragma once

#include <string>
#include <string_view>

namespace linefall::client {

// Empty if it holds no text.
std::string clipboard_text();
void put_on_clipboard(std::string_view text);

}  // namespace linefall::client
