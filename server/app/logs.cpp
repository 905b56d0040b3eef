#include "server/app/logs.hpp"

#include <fmt/core.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "common/text/text.hpp"
#include "common/wire/limits.hpp"
#include "server/base/rate_limit.hpp"

namespace linefall::server {
namespace {

using spdlog::details::log_msg;

class MessageFlag : public spdlog::custom_flag_formatter {
 public:
  explicit MessageFlag(LogFormat format) : format_(format) {}

  void format(const log_msg& entry, const std::tm& /*time*/, spdlog::memory_buf_t& out) override {
    std::string text = printable({entry.payload.data(), entry.payload.size()});
    if (format_ == LogFormat::json) text = nlohmann::json(text).dump();
    out.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<MessageFlag>(format_);
  }

 private:
  LogFormat format_;
};

class RateLimitedSink : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit RateLimitedSink(spdlog::sink_ptr next) : next_(std::move(next)) {}

 private:
  struct Quota {
    RateLimit lines{log_interval, max_log_burst};
    std::int64_t left_out = 0;
    Time last_entry{};
  };

  void sink_it_(const log_msg& entry) override {
    Quota& quota = quotas_[{{entry.logger_name.data(), entry.logger_name.size()}, entry.level}];
    const auto now = std::chrono::floor<Time>(entry.time.time_since_epoch());
    // A clock that is set back by an hour must not silence the log for an hour.
    if (std::exchange(quota.last_entry, now) > now + std::chrono::seconds{1}) {
      quota.lines = Quota{}.lines;
    }
    if (!quota.lines.take(now)) {
      ++quota.left_out;
      return;
    }
    if (quota.left_out == 0) {
      next_->log(entry);
      return;
    }
    const std::string text = fmt::format("{} (lines left out before this one: {})", entry.payload,
                                         std::exchange(quota.left_out, 0));
    next_->log({entry.time, entry.source, entry.logger_name, entry.level, text});
  }

  void flush_() override { next_->flush(); }

  spdlog::sink_ptr next_;
  std::map<std::pair<std::string, spdlog::level::level_enum>, Quota> quotas_;
};

}  // namespace

std::unique_ptr<spdlog::formatter> log_formatter(LogFormat format) {
  auto formatter =
      std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc, "\n");
  formatter->add_flag<MessageFlag>('*', format)
      .set_pattern(format == LogFormat::json
                       ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})"
                       : "%Y-%m-%dT%H:%M:%S.%eZ %l %*");
  return formatter;
}

spdlog::sink_ptr rate_limited(spdlog::sink_ptr sink) {
  return std::make_shared<RateLimitedSink>(std::move(sink));
}

}  // namespace linefall::server
