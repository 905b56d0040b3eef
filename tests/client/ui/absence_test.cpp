// What the screens say of a player who is away, or awaited.
#include <gmock/gmock.h>

#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/set_scenes.hpp"
#include "tests/client/ui/using.hpp"

namespace linefall::client::ui {
namespace {

using testing::AnyOf;
using testing::Contains;

TEST(Absence, ABoardOfAnySizeShowsTheSecondsLeft) {
  for (int seats = 2; seats <= 99; ++seats) {
    for (const Scene& scene : {match_scene(seats), pit_scene(seats), watched(match_scene(seats))}) {
      ASSERT_THAT(texts_of(with_absentee(scene)), Contains(AnyOf("23", "23 s", "23 s left")))
          << seats;
    }
  }
  EXPECT_THAT(texts_of(with_absentee(match_scene(2))), Contains("Disconnected"));
}

TEST(Absence, TheHeadlineNamesWhoeverHoldsUpTheRoundOrTheNext) {
  const std::string waiting = "Waiting for p2 to come back";
  Scene scene = with_absentee(match_scene(2));
  EXPECT_THAT(texts_of(scene), testing::Not(Contains(waiting)));
  EXPECT_THAT(texts_of(between_rounds(scene)),
              testing::IsSupersetOf({waiting.c_str(), "23 s left"}));
  scene.connection->round->seats[0].standing.set_out(true);
  scene.connection->round->is_paused =
      true;  // The server stops the clock until the winner is back.
  EXPECT_THAT(texts_of(scene), Contains(waiting));
}

TEST(Absence, AKnockedOutPlayerWaitsForTheDelayAndIsNotPaused) {
  const std::vector<std::string> texts = texts_of(delayed_knockout_scene());
  EXPECT_THAT(texts, Contains("Waiting for the spectators' delay"));
  EXPECT_THAT(texts, testing::Not(Contains("Paused")));
}

TEST(WarmUp, IsOneKeyAwayAndAddsOneBotAtMost) {
  Scene scene = warm_up_scene(1);
  EXPECT_THAT(texts_of(scene), Contains("Waiting for an opponent"));
  const Send first = std::get<Send>(hit(Key::enter, scene).value());
  ASSERT_EQ(first.requests.size(), 2);
  EXPECT_EQ(first.requests[0].add_bot().count(), 1);
  EXPECT_TRUE(first.requests[1].set_ready().ready());

  scene = warm_up_scene(2);
  EXPECT_TRUE(request_in(hit(Key::enter, scene)).set_ready().ready());
  EXPECT_FALSE(has_widget("warm_up", room_scene(1)));
}

}  // namespace
}  // namespace linefall::client::ui
