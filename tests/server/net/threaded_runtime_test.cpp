#include "server/net/threaded_runtime.hpp"

#include <gmock/gmock.h>

#include <future>
#include <set>

#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

void fail_test(const std::exception& error) { FAIL() << error.what(); }

TEST(ThreadedRuntime, SpreadsStrandsOverItsThreadsAndKeepsWorkOffThem) {
  std::array<std::promise<std::thread::id>, 3> ran_on;
  const auto report = [&](int task) {
    return [&ran_on, task] { ran_on[task].set_value(std::this_thread::get_id()); };
  };
  ThreadedRuntime runtime(2, fail_test);
  runtime.make_strand()->post(report(0));
  runtime.make_strand()->post_at(runtime.now(), report(1));
  runtime.post_work(report(2));

  std::set<std::thread::id> threads;
  for (auto& promise : ran_on) threads.insert(promise.get_future().get());
  EXPECT_EQ(threads.size(), 3U);
}

TEST(ThreadedRuntime, NoticesAStuckThread) {
  std::promise<void> release;
  ThreadedRuntime runtime(2, fail_test);
  runtime.make_strand()->post([released = release.get_future().share()] { released.wait(); });
  EXPECT_FALSE(runtime.responds_within(std::chrono::milliseconds{20}));
  release.set_value();
  EXPECT_TRUE(runtime.responds_within(test::patience));
}

}  // namespace
}  // namespace linefall::server
