// The invite screen: a room's links, to copy or to scan.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Copies the link to a seat, and opens the screen.
Command invite_command(const Scene& scene);

}  // namespace linefall::client::ui
