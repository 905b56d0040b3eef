// Handles, errors and strings of the Windows API. Only for *_windows.cpp files.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace linefall::windows {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline std::error_code error_of(DWORD code) {
  return {static_cast<int>(code), std::system_category()};
}

inline std::error_code last_error() { return error_of(GetLastError()); }

// Both throw std::system_error with the last error, if the call that gave their argument failed.
inline void check(BOOL result, const char* failure) {
  if (result == FALSE) throw std::system_error(last_error(), failure);
}

inline Handle owned(HANDLE handle, const char* failure) {
  check(handle != nullptr && handle != INVALID_HANDLE_VALUE, failure);
  return Handle(handle);
}

// Both put U+FFFD in place of what is not valid.
std::wstring to_utf16(std::string_view text);
std::string from_utf16(std::wstring_view text);

}  // namespace linefall::windows
