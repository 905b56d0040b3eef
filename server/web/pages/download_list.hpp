// The front page's downloads, labelled and grouped by the system that each file's name suggests.
#pragma once

#include <vector>

#include "server/web/downloads/checksum_cache.hpp"
#include "server/web/pages/html.hpp"

namespace linefall::server {

// For `systems` in downloads.html, with the visitor's own first.
Rows download_rows(const Site& site, std::vector<Download> downloads);

}  // namespace linefall::server
