// Windows has no such signal. There, only `linefall-cli admin reload` asks for a reload.

#include "server/app/reload_signal.hpp"

namespace linefall::server {

void block_reload_signal() {}

bool take_reload_signal() { return false; }

}  // namespace linefall::server
