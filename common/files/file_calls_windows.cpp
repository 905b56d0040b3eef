#include "common/files/file_calls.hpp"
#include "common/system/windows.hpp"
// It needs windows.h.
#include <sddl.h>

#include <array>

namespace linefall {
namespace {

namespace fs = std::filesystem;

// A file cannot be moved while it is open, nor opened while it is moved. And a virus scanner opens
// every new one.
template <typename Call>
DWORD retrying_while_open(const Call& call) {
  constexpr int max_attempts = 50;
  constexpr DWORD pause_ms = 20;
  for (int attempt = 1;; ++attempt) {
    const DWORD error = call() ? ERROR_SUCCESS : GetLastError();
    const bool may_pass = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
    if (!may_pass || attempt == max_attempts) return error;
    Sleep(pause_ms);
  }
}

DWORD move_file(const fs::path& from, const fs::path& to, DWORD flags) {
  return retrying_while_open([&] {
    return MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) != FALSE;
  });
}

std::wstring own_user_id() {
  constexpr const char* failure = "cannot tell the user";
  HANDLE opened = nullptr;
  windows::check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened), failure);
  const windows::Handle token(opened);
  struct {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> space;
  } answer{};
  DWORD size = 0;
  windows::check(GetTokenInformation(token.get(), TokenUser, &answer, sizeof answer, &size),
                 failure);
  wchar_t* text = nullptr;
  windows::check(ConvertSidToStringSidW(answer.user.User.Sid, &text), failure);
  const std::shared_ptr<wchar_t> owner(text, LocalFree);
  return text;
}

}  // namespace

std::ifstream open_to_read(const fs::path& file) {
  std::ifstream in;
  retrying_while_open([&] {
    in.open(file, std::ios::binary);
    return in.is_open();
  });
  return in;
}

std::error_code sync_to_disk(const fs::path& file) {
  HANDLE opened = nullptr;
  const DWORD error = retrying_while_open([&] {
    opened = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                         OPEN_EXISTING, 0, nullptr);
    return opened != INVALID_HANDLE_VALUE;
  });
  if (error != ERROR_SUCCESS) return windows::error_of(error);
  const windows::Handle handle(opened);
  return FlushFileBuffers(opened) != FALSE ? std::error_code{} : windows::last_error();
}

// The user, the system and the administrators, as in a user's own folder. Nothing is inherited.
std::error_code restrict_to_owner(const fs::path& path) {
  const std::wstring grant = fs::is_directory(path) ? L"(A;OICI;FA;;;" : L"(A;;FA;;;";
  const std::wstring rules =
      L"D:P" + grant + own_user_id() + L")" + grant + L"SY)" + grant + L"BA)";
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1,
                                                           &descriptor, nullptr) == FALSE) {
    return windows::last_error();
  }
  const std::shared_ptr<void> owner(descriptor, LocalFree);
  if (SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, descriptor) != FALSE) return {};
  const DWORD error = GetLastError();
  // FAT has no permissions. A share may not let its users change them, and then it can hold
  // drafts, but no key.
  const bool is_unsupported = error == ERROR_NOT_SUPPORTED || error == ERROR_INVALID_FUNCTION ||
                              (error == ERROR_ACCESS_DENIED && fs::is_directory(path));
  return is_unsupported ? std::error_code{} : windows::error_of(error);
}

std::error_code move_over(const fs::path& from, const fs::path& to) {
  return windows::error_of(move_file(from, to, MOVEFILE_REPLACE_EXISTING));
}

std::error_code move_unless_taken(const fs::path& from, const fs::path& to) {
  const DWORD error = move_file(from, to, 0);
  const bool is_taken = error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS;
  return is_taken ? std::make_error_code(std::errc::file_exists) : windows::error_of(error);
}

}  // namespace linefall
