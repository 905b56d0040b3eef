#include "common/net/event_loop.hpp"

#include <gmock/gmock.h>

#include <future>

namespace linefall::net {
namespace {

void fail_test(const std::exception& error) { FAIL() << error.what(); }

TEST(EventLoop, GoesOnInOrderAfterATaskThrows) {
  std::vector<std::string> seen;
  std::promise<void> done;
  EventLoop loop([&](const std::exception& error) { seen.emplace_back(error.what()); });
  loop.post([&] { seen.emplace_back("first"); });
  loop.post([] { throw std::runtime_error("thrown"); });
  loop.post([&] { done.set_value(); });
  done.get_future().wait();
  EXPECT_THAT(seen, testing::ElementsAre("first", "thrown"));
}

TEST(EventLoop, NeverRunsATimerEarly) {
  std::promise<Time> ran_at;
  EventLoop loop(fail_test);
  const Time due = steady_now() + std::chrono::milliseconds{20};
  loop.post_at(due, [&] { ran_at.set_value(steady_now()); });
  EXPECT_GE(ran_at.get_future().get(), due);
}

TEST(EventLoop, LetsGoOfWhatItsTasksHold) {
  const auto held = std::make_shared<int>();
  EventLoop loop(fail_test);
  loop.post_at(steady_now() + std::chrono::hours{1}, [held] {});
  loop.stop();
  loop.drop_tasks();
  loop.post([held] {});
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace linefall::net
