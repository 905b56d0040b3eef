// The strip along the top of any screen, for a broken connection or a server's announcement.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Covers what the finished page has there. Adds nothing if there is nothing to tell.
void add_connection_banner(const Scene& scene, Screen screen, Page& page);

}  // namespace linefall::client::ui
