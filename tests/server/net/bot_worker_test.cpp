// A real server whose bots' searches hang or throw.
#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <thread>

#include "server/net/server.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

void start_against_bots(test::RawClient& host, const std::string& room, int bots) {
  host.say_hello("ann");
  v1::ClientMessage message;
  message.mutable_create_room()->set_room(room);
  message.mutable_create_room()->mutable_setup()->set_seats(bots + 1);
  host.send(message);
  message.mutable_add_bot()->set_count(bots);
  host.send(message);
  message.mutable_start_match();
  host.send(message);
}

// Until the server has stepped a bot's board that far, and said so.
void await_tick_of_bot(test::RawClient& host, std::uint32_t tick) {
  for (;;) {
    const v1::Feed feed = host.await(v1::ServerMessage::kFeed).feed();
    if (feed.seat() == 1 && feed.next_tick() >= tick) return;
  }
}

TEST(BotSearch, ThatNeverEndsDelaysNoRoomAndAStopDropsAllThatWaitsBehindIt) {
  std::atomic<int> searches = 0;
  std::optional<Server> server;
  std::jthread stopping;
  std::optional<std::promise<void>> hold(std::in_place);  // Goes first, even if the test fails.
  // One thread, so that both rooms and their connections share it.
  server.emplace(ServerOptions{.threads = 1,
                               .search_move = [&searches, released = hold->get_future().share()](
                                                  const SearchRequest& request) {
                                 ++searches;
                                 released.wait();
                                 return SearchResult{.serial = request.serial};
                               }});
  test::RawClient ann(to_string(server->address()));
  test::RawClient bob(to_string(server->address()));
  start_against_bots(ann, "stuck", 7);
  ASSERT_TRUE(test::eventually([&] { return searches == 1; }));
  start_against_bots(bob, "other", 1);
  await_tick_of_bot(ann, 15);
  await_tick_of_bot(bob, 15);
  EXPECT_TRUE(server->is_healthy());

  stopping = std::jthread([&] { server.reset(); });
  EXPECT_EQ(ann.await(v1::ServerMessage::kError).error().code(), v1::ERROR_CODE_STOPPING);
  hold.reset();
  stopping.join();
  EXPECT_EQ(searches, 1);
}

TEST(BotSearch, ThatThrowsClosesItsRoomAloneAndFreesItsBots) {
  std::atomic<int> searches = 0;
  const Server server({.search_move = [&](const SearchRequest& request) {
    if (++searches == 1) throw std::logic_error("a fault");
    return SearchResult{.serial = request.serial};
  }});
  test::RawClient ann(to_string(server.address()));
  start_against_bots(ann, "doomed", 1);
  EXPECT_EQ(ann.await(v1::ServerMessage::kLeft).left().reason(), v1::LEAVE_REASON_CLOSED);
  EXPECT_EQ(server.context().stats().bots, 0);

  test::RawClient bob(to_string(server.address()));
  start_against_bots(bob, "other", 1);
  EXPECT_TRUE(test::eventually([&] { return searches > 1; }));
}

}  // namespace
}  // namespace linefall::server
