#include "client/language/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "client/language/catalog.hpp"
#include "common/wire/message_wire.hpp"

namespace linefall::client {
namespace {

// A translation may repeat an argument, which a server could nest to double the text many times.
constexpr std::size_t max_translated_bytes = 4096;

using PhraseKey = std::pair<std::string_view, std::string_view>;  // The context and the English.
using PhraseIndex = std::map<PhraseKey, const Phrase*>;

std::vector<PhraseIndex> index_catalogs() {
  std::vector<PhraseIndex> indexes;
  for (const Catalog& catalog : all_catalogs()) {
    PhraseIndex& index = indexes.emplace_back();
    for (const Phrase& phrase : catalog.phrases)
      index[{phrase.context, phrase.is_message() ? "" : phrase.english}] = &phrase;
  }
  return indexes;
}

std::optional<std::string> translation(Language language, const PhraseKey& key, std::uint64_t count,
                                       fmt::format_args values = {}) {
  static const std::vector<PhraseIndex> indexes = index_catalogs();
  const auto number = static_cast<std::size_t>(language);
  const auto found = indexes.at(number).find(key);
  if (found == indexes[number].end()) return std::nullopt;
  const Phrase& phrase = *found->second;
  const auto form = static_cast<std::size_t>(
      phrase.english_plural.empty() ? 0 : all_catalogs()[number].form_for(count));
  if (form >= phrase.forms.size() || phrase.forms[form].empty()) return std::nullopt;
  try {
    return fmt::vformat(phrase.forms[form], values);
  } catch (const fmt::format_error&) {
    return std::nullopt;
  }
}

std::uint64_t first_number_in(const Message& message) {
  for (const Message& argument : message.arguments) {
    const char* const end = argument.text.data() + argument.text.size();
    std::uint64_t number = 0;
    if (!argument.empty() && std::from_chars(argument.text.data(), end, number).ptr == end)
      return number;
  }
  return 1;
}

}  // namespace

std::string Words::of(std::string_view english) const {
  return translation(language_, {"", english}, 1).value_or(std::string(english));
}

std::string Words::translate(const Message& message) const {
  if (message.id == setting_name_id) return of(message.text);
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Message& argument : message.arguments) values.push_back(translate(argument));
  const auto text = translation(language_, {message.id, ""}, first_number_in(message), values);
  return text && text->size() <= max_translated_bytes ? *text : message.text;
}

std::string Words::sentence(const Message& message) const {
  std::string text = translate(message);
  const bool is_translated = text != message.text;
  const Words words = is_translated || text.empty() ? *this : Words();
  // Only a server's error can lack a text.
  if (text.empty()) return words("The server refused that.");
  // A setting's key keeps its case, as does a name or an address that a translation puts first.
  const auto is_first = [&](const Message& part) {
    return !part.empty() && part.id.empty() && text.starts_with(part.text);
  };
  const bool keeps_case = text.find('_') < text.find(' ') ||
                          (is_translated && std::ranges::any_of(message.arguments, is_first));
  if (!keeps_case && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return message.text.ends_with('.') ? text : words("{}.", text);
}

std::string Words::sentence(const v1::Error& error) const { return sentence(message_of(error)); }

std::string Words::phrase(std::string_view context, fmt::string_view one, fmt::string_view many,
                          std::uint64_t count, fmt::format_args values) const {
  auto text = translation(language_, {context, {one.data(), one.size()}}, count, values);
  return text ? std::move(*text) : fmt::vformat(count == 1 ? one : many, values);
}

}  // namespace linefall::client
