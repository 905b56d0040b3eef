#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdlib>
#include <iostream>

#include "common/system/standard_streams.hpp"
#include "common/system/windows.hpp"

namespace linefall {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// A console's bytes would have zeros in place of all but ASCII, on Windows 10.
class ConsoleInput : public std::streambuf {
 private:
  int_type underflow() override {
    constexpr wchar_t ctrl_z = 0x1A;  // How a person ends the input.
    std::array<wchar_t, 4096> units{};
    DWORD count = 0;
    ReadConsoleW(handle_of(stdin), units.data(), static_cast<DWORD>(units.size()), &count, nullptr);
    if (count == 0 || units.front() == ctrl_z) return traits_type::eof();
    text_ = windows::from_utf16({units.data(), count});
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  std::string text_;
};

}  // namespace

void prepare_standard_streams() {
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  for (std::FILE* const stream : {stdout, stderr}) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode) != FALSE)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // The code page belongs to the console, and would stay for the programs that follow.
  static const UINT former_code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) == FALSE) return;
  std::atexit([] {
    std::cout.flush();
    std::fflush(stdout);
    SetConsoleOutputCP(former_code_page);
  });
}

void buffer_standard_input() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  // It is never freed, since a thread may be reading as the program ends.
  if (is_terminal(stdin)) std::cin.rdbuf(new ConsoleInput);
}

// _isatty is also true of NUL.
bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

}  // namespace linefall
