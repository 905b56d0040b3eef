// In these, | is the caret, and ^ the other end of a selection.
#include "client/ui/model/text_editor.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "client/gfx/edit_keys.hpp"
#include "client/gfx/offered_keys.hpp"
#include "common/text/characters.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

std::string marked(const TextEditor& editor) {
  std::string text = editor.text();
  const auto [start, end] = editor.selection();
  if (start != end) text.insert(end, end == editor.caret() ? "|" : "^");
  return text.insert(start, start == editor.caret() ? "|" : "^");
}

std::string after(std::initializer_list<EditAsked> edits, TextEditor editor) {
  for (const EditAsked& edit : edits) editor.apply(edit);
  return marked(editor);
}

TEST(TextEditor, MovesAndErasesByWholeCharacters) {
  for (const std::string character : {"x", "桜", "e\u0308", "🇯🇵", "👩‍👩‍👧", "👍🏽"}) {
    const TextEditor editor(character + character, 9);
    EXPECT_EQ(after({{Edit::left}}, editor), std::string(character).append("|").append(character));
    EXPECT_EQ(after({{Edit::erase_left}}, editor), character + "|");
    EXPECT_EQ(after({{Edit::start}, {Edit::erase_right}}, editor), "|" + character);
  }
}

TEST(TextEditor, MovesSelectsAndErasesByWords) {
  const TextEditor editor("good  game, Zoë", 99);
  const EditAsked back{Edit::word_left};
  EXPECT_EQ(after({back}, editor), "good  game, |Zoë");
  EXPECT_EQ(after({back, back, back, {Edit::word_left, true}}, editor), "|good  ^game, Zoë");
  EXPECT_EQ(after({{Edit::start}, {Edit::word_right}, {Edit::erase_word_right}}, editor),
            "good|, Zoë");
  EXPECT_EQ(after({{Edit::erase_word_left}}, {"今日はゲーム", 99}), "今日は|");
  EXPECT_EQ(after({back}, {"open sesame", 99, true}), "|open sesame") << "a secret is one word";
}

TEST(TextEditor, AnArrowLeavesASelectionAtThatEnd) {
  const TextEditor editor("abc", 9);
  EXPECT_EQ(after({{Edit::select_all}, {Edit::left}}, editor), "|abc");
  EXPECT_EQ(after({{Edit::left, true}, {Edit::left, true}, {Edit::right}}, editor), "abc|");
  EXPECT_EQ(after({{Edit::start, true}, {Edit::right, true}}, editor), "a|bc^");
}

TEST(TextEditor, AtItsLimitItCutsWhatIsAddedAndNeverWhatFollows) {
  TextEditor editor("ae", 4);
  editor.select(1, 1);
  EXPECT_FALSE(editor.paste("🇯🇵桜z"));
  EXPECT_EQ(marked(editor), "a🇯🇵桜|e");
  editor.apply({Edit::end});
  EXPECT_TRUE(editor.type("\u0308")) << "an accent adds no character";
}

TEST(TextEditor, UndoesTypingByWordsAndRedoesUntilTheNextChange) {
  TextEditor editor("", 99);
  for (const char letter : std::string("one two")) editor.type({&letter, 1});
  editor.apply({Edit::word_left, true});
  editor.paste("2");
  const EditAsked undo{Edit::undo};
  EXPECT_EQ(after({undo}, editor), "one |two^");
  EXPECT_EQ(after({undo, undo}, editor), "one|");
  EXPECT_EQ(after({undo, undo, {Edit::redo}}, editor), "one |two^");
  EXPECT_EQ(after({undo, undo, {Edit::erase_left}, {Edit::redo}}, editor), "on|");
}

TEST(TextEditor, KeepsOnlyTheLatestStepsToUndo) {
  TextEditor editor("", 999);
  for (std::size_t step = 0; step < max_undo_steps + 2; ++step) editor.paste("x");
  for (std::size_t step = 0; step < max_undo_steps + 2; ++step) editor.apply({Edit::undo});
  EXPECT_EQ(editor.text(), "xx");
}

TEST(TextEditor, TakesAPagesTextAsTheChangeThatMadeIt) {
  TextEditor editor("aやz", 4);
  EXPECT_TRUE(editor.replace({"a山z", 1, 4}));
  EXPECT_EQ(marked(editor), "a^山|z");
  EXPECT_FALSE(
      editor.replace({"a山\x07"
                      "12z",
                      99, 99}));
  EXPECT_EQ(marked(editor), "a山1|z");
}

void edit_at_random(std::mt19937& random, TextEditor& editor) {
  const std::vector<std::string> pieces{"a",      " ",  "桜", "\u0308", "🇯",
                                        "\u200D", "👩", "🏽", "ᄒ",     "ᅡ"};
  const auto piece = [&] { return pieces[random() % pieces.size()]; };
  switch (random() % 6) {
    case 0: editor.type(piece()); break;
    case 1: editor.paste(piece() + piece() + piece()); break;
    case 2: editor.select(random() % 40, random() % 40); break;
    case 3: editor.replace({piece() + editor.text(), random() % 40, random() % 40}); break;
    default:
      editor.apply(
          {static_cast<Edit>(random() % static_cast<int>(Edit::paste)), random() % 2 == 0});
  }
}

TEST(TextEditor, AnyEditsKeepWholeCharactersAndTheLimitAndCanAllBeUndone) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    TextEditor editor("ann", 8);
    for (std::size_t step = 0; step < max_undo_steps; ++step) {
      edit_at_random(random, editor);
      const std::string& text = editor.text();
      std::set boundaries{text.size()};
      for (const std::string_view each : characters_of(text))
        boundaries.insert(each.data() - text.data());
      ASSERT_TRUE(boundaries.contains(editor.caret()) && boundaries.contains(editor.anchor()));
      ASSERT_EQ(printable(text), text);
      ASSERT_LE(count_characters(text), 8);
    }
    for (std::size_t step = 0; step < max_undo_steps; ++step) editor.apply({Edit::undo});
    ASSERT_EQ(editor.text(), "ann");
  }
}

TEST(EditKeys, AreThoseOfEachSystemAndLeaveAltGrToType) {
  EXPECT_EQ(edit_for_shortcut(Key::c, {.ctrl = true}), EditAsked{Edit::copy});
  EXPECT_EQ(edit_for_shortcut(Key::z, {.shift = true, .meta = true}), EditAsked{Edit::redo});
  EXPECT_EQ(edit_for_shortcut(Key::insert, {.shift = true}), EditAsked{Edit::paste});
  EXPECT_EQ(edit_for_shortcut(Key::del, {.shift = true}), EditAsked{Edit::cut});
  EXPECT_EQ(edit_for_shortcut(Key::left, {.shift = true, .ctrl = true}),
            (EditAsked{Edit::word_left, true}));
  EXPECT_FALSE(edit_for_shortcut(Key::z, {.ctrl = true, .alt = true}));
  EXPECT_FALSE(edit_for_shortcut(Key::left, {.shift = true}));
}

TEST(OfferedKeys, OnlyThoseThatComeBackArePressedAndEachOnce) {
  OfferedKeys<char> keys;
  keys.offer(22, 100, 'a');
  keys.offer(22, 200, 'b');
  keys.release(22);
  keys.offer(22, 300, 'c');
  EXPECT_FALSE(keys.take_back(36, 100));
  const auto timed = keys.take_back(22, 200).value();
  EXPECT_TRUE(timed.press == 'b' && timed.is_released);
  const auto untimed = keys.take_back(22, 0).value();
  EXPECT_TRUE(untimed.press == 'c' && !untimed.is_released);
  for (std::size_t count = 0; count < max_offered_keys; ++count) keys.offer(9, 400, 'x');
  EXPECT_FALSE(keys.take_back(22, 100));
}

}  // namespace
}  // namespace linefall::client::ui
