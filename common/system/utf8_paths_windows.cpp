// In g++ 12.2, std::filesystem::path gives out UTF-8 but takes in Latin-1. cmake/windows.cmake has
// the linker put this in place of the function that it takes in with, std::codecvt::do_in.

#include <windows.h>

#include <locale>

namespace linefall {

std::codecvt_base::result decode_path(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result decode_path(const void* /*facet*/, std::mbstate_t& /*state*/,
                                      const char* from, const char* from_end,
                                      const char*& from_next, wchar_t* to, wchar_t* to_end,
                                      wchar_t*& to_next) {
  const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                        static_cast<int>(to_end - to));
  from_next = count > 0 ? from_end : from;
  to_next = to + count;
  return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace linefall
