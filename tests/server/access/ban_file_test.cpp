#include "server/access/ban_file.hpp"

#include <gmock/gmock.h>

#include "common/wire/limits.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

class Bans : public testing::Test {
 protected:
  void write(const std::string& lines) const {
    folder.write("bans.txt", "linefall bans, format 1\n" + lines);
  }

  test::TempFolder folder;
  std::filesystem::path path = folder.path() / "bans.txt";
};

TEST_F(Bans, SurviveARestartAtTheirLargest) {
  std::string reason;
  for (int length = 0; length < max_ban_reason_characters; ++length) reason += "👍🏽";
  BanList bans;
  while (bans.size() < max_bans) {
    bans[std::string(60, 'a') + std::to_string(1000 + bans.size())] = reason;
  }
  BanFile(path).save(bans);
  EXPECT_TRUE(BanFile(path).bans() == bans);
}

TEST_F(Bans, MayBeEditedOnWindows) {
  folder.write("bans.txt", "\xEF\xBB\xBFlinefall bans, format 1\r\n\r\n # a note\r\n" +
                               std::string(64, 'A') + "\trude  # twice \r\n2001:DB8::7");
  EXPECT_EQ(BanFile(path).bans(),
            (BanList{{std::string(64, 'a'), "rude # twice"}, {"2001:db8::/64", ""}}));
}

TEST_F(Bans, MayHaveCommentsAboveTheFormatAndKeepThemThere) {
  const std::string text = "# Ask Ann first.\n\nLinefall bans, format 1 \n192.0.2.1 Spam\n";
  folder.write("bans.txt", text);
  BanFile file(path);
  EXPECT_EQ(file.bans(), (BanList{{"192.0.2.1", "Spam"}}));
  file.save({{"192.0.2.1", "Spam"}, {"192.0.2.2", ""}});
  EXPECT_EQ(folder.read("bans.txt"), text + "192.0.2.2\n");
}

TEST_F(Bans, MayBeEmptied) {
  for (const char* text : {"", "# None at present."}) {
    folder.write("bans.txt", text);
    BanFile file(path);
    EXPECT_THAT(file.bans(), testing::IsEmpty());
    file.save({{"192.0.2.1", ""}});
    EXPECT_EQ(BanFile(path).bans().size(), 1U);
  }
}

TEST_F(Bans, KeepWhatWasEditedWhileTheServerRan) {
  write("192.0.2.1 lifted\n192.0.2.2 old\n192.0.2.3 deleted by hand\n");
  BanFile file(path);
  write("# mine\n192.0.2.1 lifted\n192.0.2.2 old\n192.0.2.9 added by hand");
  file.save({{"192.0.2.2", "new"}, {"192.0.2.3", "deleted by hand"}, {"192.0.2.4", ""}});
  EXPECT_EQ(folder.read("bans.txt"),
            "linefall bans, format 1\n# mine\n192.0.2.9 added by hand\n192.0.2.2 new\n192.0.2.4\n");
}

TEST_F(Bans, AreRefusedByLineAndNeverOverwritten) {
  BanFile file(path);
  write("192.0.2.1\nann was rude\n");
  const auto names_the_line = testing::ThrowsMessage<std::runtime_error>(
      testing::HasSubstr(R"(bans.txt, line 3: "ann" is neither)"));
  EXPECT_THAT([&] { BanFile{path}.bans(); }, names_the_line);
  EXPECT_THAT([&] { file.save({{"192.0.2.2", ""}}); }, names_the_line);
  EXPECT_THAT(folder.read("bans.txt"), testing::EndsWith("ann was rude\n"));

  folder.write("bans.txt", "linefall bans, format 2\n");
  EXPECT_THROW(BanFile{path}.bans(), std::runtime_error);
}

TEST_F(Bans, OfGuestsAreKeptApartFromThoseOfTheirAddress) {
  write("192.0.2.1 all\nGuests@192.0.2.1 some\nguests@2001:DB8::7\n");
  BanFile file(path);
  EXPECT_EQ(
      file.bans(),
      (BanList{{"192.0.2.1", "all"}, {"guests@192.0.2.1", "some"}, {"guests@2001:db8::/64", ""}}));
  const BanList wanted{{"guests@192.0.2.1", "some"}, {"guests@192.0.2.2", "new"}};
  file.save(wanted);
  EXPECT_EQ(BanFile(path).bans(), wanted);

  write("guests@" + std::string(64, 'a'));
  EXPECT_THROW(file.reload(), std::runtime_error);
  EXPECT_EQ(file.bans(), wanted);
}

TEST_F(Bans, ThatAReloadBroughtCanBeLifted) {
  BanFile file(path);
  write("192.0.2.1\n");
  EXPECT_EQ(file.reload().size(), 1U);
  file.save({});
  EXPECT_THAT(BanFile(path).bans(), testing::IsEmpty());
}

}  // namespace
}  // namespace linefall::server
