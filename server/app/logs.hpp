// The server's log: its two formats, and the rate limit that keeps strangers from filling a disk.
#pragma once

#include <spdlog/common.h>

#include <cstdint>
#include <memory>

namespace linefall::server {

enum class LogFormat : std::uint8_t { text, json };

// Either way, an entry is one line.
std::unique_ptr<spdlog::formatter> log_formatter(LogFormat format);

// Passes on `max_log_burst` entries and then one each `log_interval`, counted apart for each
// logger's name and each level. It says how many it left out.
spdlog::sink_ptr rate_limited(spdlog::sink_ptr sink);

}  // namespace linefall::server
