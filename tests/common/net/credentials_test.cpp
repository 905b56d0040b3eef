#include "common/net/credentials.hpp"

#include <gmock/gmock.h>

#include <future>

#include "common/wire/identity.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::net {
namespace {

namespace fs = std::filesystem;

auto refused_with(const std::string& words) {
  return testing::ThrowsMessage<std::runtime_error>(
      testing::AllOf(testing::HasSubstr("key.pem"), testing::HasSubstr(words)));
}

TEST(Credentials, AreMadeOnce) {
  const test::TempFolder folder;
  const fs::path file = folder.path() / "new 鍵 folder" / "key.pem";
  const std::string first = Credentials::kept_in(file).fingerprint();

  EXPECT_TRUE(is_identity(first));
  EXPECT_EQ(Credentials::kept_in(file).fingerprint(), first);
  EXPECT_NE(Credentials::generate().fingerprint(), first);
}

TEST(Credentials, AreTheSameForAllWhoStartAtOnce) {
  const test::TempFolder folder;
  const auto start = [&] {
    return Credentials::kept_in(folder.path() / "a/key.pem").fingerprint();
  };
  std::vector<std::future<std::string>> starts(8);
  for (auto& started : starts) started = std::async(std::launch::async, start);

  for (auto& started : starts) EXPECT_EQ(started.get(), start());
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / "a"), {}), 1) << "drafts remain";
}

TEST(Credentials, ADamagedOrNewerFileIsRefusedAndLeftAlone) {
  const test::TempFolder folder;
  const auto load = [&] { Credentials::kept_in(folder.path() / "key.pem"); };
  load();
  const std::string cut = folder.read("key.pem").substr(0, 300);

  folder.write("key.pem", cut);
  EXPECT_THAT(load, refused_with("is damaged"));
  EXPECT_EQ(folder.read("key.pem"), cut);
  folder.write("key.pem", "linefall key, format 2\n");
  EXPECT_THAT(load, refused_with("newer Linefall"));
}

TEST(Credentials, NameTheFileThatCannotBeMade) {
  const test::TempFolder folder;
  const fs::path not_a_folder = folder.write("file", "");
  EXPECT_THAT([&] { Credentials::kept_in(not_a_folder / "key.pem"); }, refused_with("cannot"));
}

}  // namespace
}  // namespace linefall::net
