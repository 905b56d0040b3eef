#include "server/app/logs.hpp"

#include <gmock/gmock.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "common/wire/limits.hpp"
#include "tests/support/regex.hpp"

namespace linefall::server {
namespace {

TEST(Log, IsOneLineOfJsonWhateverIsTyped) {
  std::ostringstream out;
  spdlog::logger log("test", std::make_shared<spdlog::sinks::ostream_sink_st>(out));
  log.set_formatter(log_formatter(LogFormat::json));
  log.warn("{}", "\",\"level\":\\ %v {} é\n\x1b\xFF");

  EXPECT_EQ(std::ranges::count(out.str(), '\n'), 1);
  const auto entry = nlohmann::json::parse(out.str());
  EXPECT_EQ(entry.at("level"), "warning");
  EXPECT_EQ(entry.at("message"), "\",\"level\":\\ %v {} é\uFFFD\uFFFD\uFFFD");
  EXPECT_THAT(entry.at("time").get<std::string>(), test::matches_regex("[-0-9]+T[:.0-9]+Z"));
}

TEST(Log, LeavesOutAFloodButNotOtherLinesAndSaysSo) {
  std::ostringstream out;
  const auto sink = std::make_shared<spdlog::sinks::ostream_sink_st>(out);
  sink->set_formatter(log_formatter(LogFormat::text));
  spdlog::logger log("server", rate_limited(sink));
  const auto flood = log.clone("connections");
  const auto now = spdlog::log_clock::now();
  for (int line = 0; line < max_log_burst + 7; ++line)
    flood->log(now, {}, spdlog::level::info, "x");
  EXPECT_EQ(std::ranges::count(out.str(), '\n'), max_log_burst);

  log.log(now, {}, spdlog::level::info, "a ban");
  EXPECT_THAT(out.str(), testing::EndsWith("a ban\n"));
  flood->log(now + log_interval, {}, spdlog::level::info, "y");
  EXPECT_THAT(out.str(), testing::EndsWith("y (lines left out before this one: 7)\n"));
}

}  // namespace
}  // namespace linefall::server
