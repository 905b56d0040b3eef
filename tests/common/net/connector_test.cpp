#include "common/net/connector.hpp"

#include <gmock/gmock.h>

namespace linefall::net {
namespace {

TEST(InterleaveFamilies, StartsWithThePreferredOneAndKeepsEachInOrder) {
  EXPECT_THAT(interleave_families({"::1", "::2", "::3", "127.0.0.1", "127.0.0.2"}),
              testing::ElementsAre("::1", "127.0.0.1", "::2", "127.0.0.2", "::3"));
  EXPECT_THAT(interleave_families({"127.0.0.1", "::1", "::2"}),
              testing::ElementsAre("127.0.0.1", "::1", "::2"));
}

}  // namespace
}  // namespace linefall::net
