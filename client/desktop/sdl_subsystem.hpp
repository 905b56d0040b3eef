// Starts one part of SDL, which supplies only gamepads and sound output.
#pragma once

#include <cstdint>

namespace linefall::client {

// Any thread may make one. If that part cannot start, SDL finds no devices in it.
class SdlSubsystem {
 public:
  // Such as SDL_INIT_AUDIO.
  explicit SdlSubsystem(std::uint32_t flag);
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;
  ~SdlSubsystem();

  bool has_started() const { return has_started_; }

 private:
  std::uint32_t flag_;
  bool has_started_ = false;
};

}  // namespace linefall::client
