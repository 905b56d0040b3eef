#include "client/desktop/sdl_subsystem.hpp"

#include <SDL.h>

#include <mutex>

namespace linefall::client {
namespace {

// SDL counts its subsystems' users without a lock.
std::mutex& sdl_mutex() {
  static std::mutex mutex;
  return mutex;
}

}  // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : flag_(flag) {
  const std::scoped_lock lock(sdl_mutex());
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Or it would swallow SIGINT and SIGTERM.
  SDL_SetHint(SDL_HINT_APP_NAME, "Linefall");
  // The window is not SDL's, so SDL cannot tell when it has the focus.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // A is at the bottom on every pad.
  has_started_ = SDL_InitSubSystem(flag) == 0;
}

SdlSubsystem::~SdlSubsystem() {
  const std::scoped_lock lock(sdl_mutex());
  if (has_started_) SDL_QuitSubSystem(flag_);
}

}  // namespace linefall::client
