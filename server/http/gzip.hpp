// Unpacks the server's own gzipped files, for the few clients that do not take gzip.
#pragma once

#include <string>
#include <string_view>

namespace linefall::server {

// Only for what `gzip --no-name` made of `size` bytes. Throws std::logic_error for anything else.
std::string gunzip(std::string_view gzipped, std::size_t size);

}  // namespace linefall::server
