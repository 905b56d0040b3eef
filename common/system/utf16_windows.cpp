#include "common/system/windows.hpp"

namespace linefall::windows {

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string from_utf16(std::wstring_view text) {
  constexpr int max_bytes_per_unit = 3;
  std::string narrow(text.size() * max_bytes_per_unit, '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    narrow.data(), static_cast<int>(narrow.size()), nullptr,
                                    nullptr));
  return narrow;
}

}  // namespace linefall::windows
