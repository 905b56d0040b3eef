#include "client/desktop/exit_message.hpp"
#include "common/system/windows.hpp"

namespace linefall::client::app {
namespace {

bool write_to_file_or_pipe(HANDLE stream, const std::string& text) {
  const DWORD type = GetFileType(stream);
  DWORD written = 0;
  return (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) &&
         WriteFile(stream, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) !=
             FALSE;
}

bool write_to_parent_console(const std::wstring& text) {
  if (AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) return false;
  const windows::Handle console(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                            FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                            OPEN_EXISTING, 0, nullptr));
  DWORD written = 0;
  return WriteConsoleW(console.get(), text.data(), static_cast<DWORD>(text.size()), &written,
                       nullptr) != FALSE;
}

}  // namespace

void show(const ExitMessage& message) {
  const bool is_error = message.status != 0;
  const std::wstring text = windows::to_utf16(message.text);
  const bool is_written =
      write_to_file_or_pipe(GetStdHandle(is_error ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE),
                            message.text) ||
      write_to_parent_console(text);
  if (is_written && message.status != exit_failure) return;
  MessageBoxW(nullptr, text.c_str(), L"Linefall",
              MB_SETFOREGROUND | (is_error ? MB_ICONERROR : MB_ICONINFORMATION));
}

}  // namespace linefall::client::app
