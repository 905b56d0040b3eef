#include <SQLiteCpp/SQLiteCpp.h>

#include <set>

#include "common/text/text.hpp"
#include "common/wire/limits.hpp"
#include "tests/server/store/records.hpp"
#include "tests/support/regex.hpp"

namespace linefall::server {
namespace {

using Names = Records;

TEST_F(Names, ARoomIsToldWhichNumbersWouldMakeAnotherKeysName) {
  open();
  const std::string longest(max_name_characters, 'x');
  save(match({ann, {bob.identity, "Ann 2"}, {cat.identity, longest.substr(3) + " 12"}}));
  EXPECT_THAT(choice_for(ann.identity, "ann").reserved_numbers, testing::ElementsAre(2));
  EXPECT_THAT(choice_for("", longest).reserved_numbers, testing::ElementsAre(12));
  EXPECT_THAT(choice_for(cat.identity, longest).reserved_numbers, testing::IsEmpty());
}

TEST_F(Names, AreReservedByAMatchInAnyCaseOrWidthAndAcrossARestart) {
  open();
  EXPECT_EQ(name_for(bob.identity, "ann"), "ann");
  save(match({ann, guest}));
  EXPECT_EQ(name_for(bob.identity, "ann"), "ann 2");
  open();
  EXPECT_EQ(name_for(ann.identity, "Ann"), "Ann");
  EXPECT_EQ(name_for(bob.identity, "ANN"), "ANN 2");
  EXPECT_EQ(name_for("", "ａｎｎ"), "ａｎｎ 2");
  EXPECT_EQ(name_for(bob.identity, "guest"), "guest");
}

TEST_F(Names, ANumberStaysWithItsKeyAndARenameFreesTheOldName) {
  open();
  // All three came while the name was free.
  for (const NamedPlayer& key : {ann, bob, cat}) save(match({{key.identity, "ann"}, guest}));
  EXPECT_EQ(record_of(bob).name(), "ann 2");
  save(match({bob, guest}));
  EXPECT_EQ(name_for("", "ann"), "ann 2");
  EXPECT_EQ(name_for(cat.identity, "ann"), "ann 3");
}

TEST_F(Names, ASecondWindowDoesNotRenameItsKey) {
  open();
  save(match({ann, {ann.identity, "ann 2"}}));
  EXPECT_EQ(record_of(ann).name(), "ann");
}

TEST_F(Names, AKeyThatMovesToAFreshProfileKeepsItsName) {
  open();
  save(match({ann, bob}));
  save(match({{ann.identity, "Player"}, {bob.identity, "Player 2"}}));
  EXPECT_EQ(record_of(ann).name(), ann.name);
  EXPECT_EQ(record_of(bob).name(), bob.name);
}

TEST_F(Names, ThatLookLikeAReservedOneAreNumberedWhenAskedForAndWhenSaved) {
  open();
  save(match({{ann.identity, "Mapo"}, guest}));
  int keys = 0;
  for (const std::string alike : {"Mapo \u200B", "M\u0430po", "\u039Capo", "Map\u043E", "MAPO"}) {
    EXPECT_THAT(name_for("", alike), test::matches_regex(".* [2-6]"));
    const NamedPlayer key{key_number(++keys).identity, alike};
    save(match({key, guest}));
    EXPECT_THAT(record_of(key).name(), test::matches_regex(".* [2-6]"));
  }
  EXPECT_EQ(name_for(ann.identity, "Mapo"), "Mapo");
}

TEST_F(Names, ThatLookAlikeInOneMatchAreNotBothReserved) {
  open();
  save(match({{ann.identity, "Mapo"}, {bob.identity, "M\u0430po"}}));
  EXPECT_EQ(record_of(bob).name(), "M\u0430po 2");
}

TEST_F(Names, ThatLookedAlikeWhenStoredStayWithBothKeys) {
  const NamedPlayer latin{ann.identity, "Mapo"};
  const NamedPlayer cyrillic{bob.identity, "M\u0430po"};
  open();
  save(match({latin, bob}));
  SQLite::Database(records_file(data.path()).string(), SQLite::OPEN_READWRITE)
      .exec("UPDATE players SET name = 'M\u0430po', name_key = 'm\u0430po' WHERE name = 'bob'");
  open();
  save(match({latin, cyrillic}));
  for (const NamedPlayer& key : {latin, cyrillic}) {
    EXPECT_EQ(name_for(key.identity, key.name), key.name);
    EXPECT_EQ(record_of(key).name(), key.name);
  }
  EXPECT_EQ(name_for(cyrillic.identity, "Mapo"), "Mapo 2");
  save(match({bob, guest}));
  EXPECT_EQ(name_for("", cyrillic.name), cyrillic.name + " 2") << "one key still has it";
}

TEST(ReservedNames, LeavesHonestNamesOfManyScriptsAlone) {
  ReservedNames book;
  for (const std::string name :
       {"Ali",   "All",    "Zoe",   "Zoë",   "José",  "Jose", "Nguyễn", "Nguyên", "Işık",
        "Мария", "Марина", "Maria", "Σοφία", "Νίκος", "محمد", "محمود",  "דוד",    "דויד",
        "राम",   "रमा",    "สมชาย", "สมชัย",  "민준",  "민수", "さくら", "サクラ", "はな",
        "ばな",  "王伟",   "王薇",  "ნინო",  "Անի",   "அருண்", "ሰላም",    "🐱",     "🐶"}) {
    EXPECT_EQ(book.name_for(name, name), name);
    book.enter({name, name});
  }
}

TEST(ReservedNames, NumbersACrowdWithinTheLimits) {
  std::string heavy;  // At the limit of bytes, though not of characters.
  for (int count = 0; count < 16; ++count) heavy += "x\u0301\u0302\u0303\u0304\u0305\u0306\u0308";
  for (const std::string& wanted : {std::string("twenty-one characters ab"), heavy}) {
    ReservedNames book;
    std::set<std::string> given;
    for (int key = 0; key < 100; ++key) {
      const std::string identity = std::to_string(key);
      const std::string name = book.name_for(identity, wanted);
      EXPECT_EQ(clean_text(name, max_name_characters, "it"), name);
      EXPECT_TRUE(given.insert(name).second);
      book.enter({identity, name});
      EXPECT_EQ(book.name_for(identity, wanted), name);
    }
  }
}

}  // namespace
}  // namespace linefall::server
