// Secret random bytes and SHA-256. Both throw std::runtime_error if OpenSSL fails.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace linefall::server {

std::string random_bytes(std::size_t count);
std::string sha256_hex(std::string_view bytes);

}  // namespace linefall::server
