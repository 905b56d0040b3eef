#include "client/language/words.hpp"

#include <fmt/args.h>

#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "client/language/pattern.hpp"
#include "client/language/phrases.hpp"
#include "common/wire/message_wire.hpp"

namespace linefall::client {
namespace {

// A server chooses its messages, so this bounds the work and the depth of phrases within phrases.
constexpr std::size_t max_matched_bytes = 600;

struct PhraseIndex {
  std::unordered_map<std::string_view, const Phrase*> by_key;
  std::vector<std::pair<Pattern, const Phrase*>> patterns;  // The first that fits is used.
};

const PhraseIndex& phrase_index() {
  static const PhraseIndex index = [] {
    PhraseIndex made;
    for (const Phrase& phrase : all_phrases()) {
      if (auto pattern = Pattern::in(phrase.english)) {
        made.patterns.emplace_back(std::move(*pattern), &phrase);
      } else {
        made.by_key.emplace(phrase.english, &phrase);
      }
    }
    return made;
  }();
  return index;
}

std::optional<std::string_view> japanese_for(std::string_view key) {
  const auto& by_key = phrase_index().by_key;
  const auto found = by_key.find(key);
  if (found == by_key.end()) return std::nullopt;
  return found->second->japanese;
}

// The recursion ends, since each part is shorter than its message.
std::optional<std::string> message_in_japanese(std::string_view message) {
  if (const auto whole = japanese_for(message)) return std::string(*whole);
  if (message.size() > max_matched_bytes) return std::nullopt;
  for (const auto& [pattern, phrase] : phrase_index().patterns) {
    // Else a gap at the end would swallow the full stop.
    if (message.ends_with('.') && pattern.fixed().back().empty()) continue;
    const auto parts = pattern.match(message);
    if (!parts) continue;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const auto& [text, gap] : *parts) {
      const auto translated =
          gap == Pattern::Gap::phrase ? message_in_japanese(text) : std::nullopt;
      values.push_back(translated.value_or(std::string(text)));
    }
    return fmt::vformat(phrase->japanese, values);
  }
  return std::nullopt;
}

// The table has the server's refusals as it writes them, and the client shows them as sentences.
std::optional<std::string> sentence_in_japanese(std::string_view sentence) {
  if (sentence.size() < 2 || !sentence.ends_with('.')) return std::nullopt;
  std::string clause(sentence.substr(0, sentence.size() - 1));
  if (const auto whole = japanese_for(clause)) return std::string(*whole) + "。";
  if (clause[0] >= 'A' && clause[0] <= 'Z') clause[0] = static_cast<char>(clause[0] - 'A' + 'a');
  const auto translated = message_in_japanese(clause);
  if (!translated) return std::nullopt;
  return *translated + "。";
}

}  // namespace

std::string Words::of(std::string_view english) const {
  if (language_ == Language::english) return std::string(english);
  auto translated = message_in_japanese(english);
  if (!translated) translated = sentence_in_japanese(english);
  return translated.value_or(std::string(english));
}

std::string Words::translate(const Message& message) const { return of(message.text); }

std::string Words::sentence(const Message& message) const {
  std::string text = message.text;
  if (text.empty()) return text;
  const bool starts_with_setting = text.find('_') < text.find(' ');
  if (!starts_with_setting && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return of(text.ends_with('.') ? text : text + '.');
}

std::string Words::sentence(const v1::Error& error) const { return sentence(message_of(error)); }

std::string_view Words::phrase_for(std::string_view key) const {
  const std::string_view english = key.substr(0, key.find('|'));
  return language_ == Language::english ? english : japanese_for(key).value_or(english);
}

}  // namespace linefall::client
