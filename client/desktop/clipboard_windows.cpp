// SFML's clipboard knows no surrogate pairs here, and so loses most emoji.
#include <algorithm>

#include "client/desktop/clipboard.hpp"
#include "common/system/windows.hpp"

namespace linefall::client {
namespace {

// Null if another program has the clipboard open.
auto open_clipboard() {
  const auto close = [](void* /*window*/) { CloseClipboard(); };
  const HWND window = GetActiveWindow();
  return std::unique_ptr<void, decltype(close)>(
      window != nullptr && OpenClipboard(window) != FALSE ? window : nullptr, close);
}

}  // namespace

std::string clipboard_text() {
  const auto clipboard = open_clipboard();
  const HANDLE memory = clipboard ? GetClipboardData(CF_UNICODETEXT) : nullptr;
  const auto* units = memory != nullptr ? static_cast<const wchar_t*>(GlobalLock(memory)) : nullptr;
  if (units == nullptr) return {};
  const std::wstring text(units, wcsnlen(units, GlobalSize(memory) / sizeof(wchar_t)));
  GlobalUnlock(memory);
  return windows::from_utf16(text);
}

void put_on_clipboard(std::string_view text) {
  const auto clipboard = open_clipboard();
  if (!clipboard) return;
  const std::wstring units = windows::to_utf16(text);
  const HGLOBAL memory = GlobalAlloc(GHND, (units.size() + 1) * sizeof(wchar_t));
  if (memory == nullptr) return;
  std::ranges::copy(units, static_cast<wchar_t*>(GlobalLock(memory)));
  GlobalUnlock(memory);
  EmptyClipboard();
  if (SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
}

}  // namespace linefall::client
