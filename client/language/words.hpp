// Translates text into the player's language. Code names a phrase by its English, and a Message by
// its id. Whatever a catalog lacks or has wrong is shown in English; nothing here throws for it.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "common/text/message.hpp"

namespace linefall::v1 {
class Error;
}

namespace linefall::client {

// An index into `all_catalogs`.
enum class Language : std::uint8_t { english };

// Marks a literal for xgettext, where it is translated later by `Words::of`.
constexpr const char* msgid(const char* english) { return english; }

// xgettext finds a phrase by the call, so name the object `words` or `words_`.
class Words {
 public:
  template <typename... Values>
  using English = fmt::format_string<const Values&...>;

  Words() = default;
  explicit Words(Language language) : language_(language) {}

  template <typename... Values>
  std::string operator()(English<Values...> english, const Values&... values) const {
    return in_context("", english, values...);
  }

  // For one of the meanings of an English phrase. A context has no dot.
  template <typename... Values>
  std::string in_context(std::string_view context, English<Values...> english,
                         const Values&... values) const {
    return phrase(context, english, english, 1, fmt::make_format_args(values...));
  }

  // The count chooses the form, and is the first value.
  template <typename Count, typename... Values>
  std::string plural(English<Count, Values...> one, English<Count, Values...> many, Count count,
                     const Values&... values) const {
    return phrase("", one, many, count, fmt::make_format_args(count, values...));
  }

  // For English that comes from a table, such as a setting's description.
  std::string of(std::string_view english) const;

  // For an Announcement or an exception, pass its `message_of`. If a translation has plural forms,
  // the first argument that is a number chooses.
  std::string translate(const Message& message) const;
  // The same, starting with a capital and ending with a full stop.
  std::string sentence(const Message& message) const;
  std::string sentence(const v1::Error& error) const;

 private:
  std::string phrase(std::string_view context, fmt::string_view one, fmt::string_view many,
                     std::uint64_t count, fmt::format_args values) const;

  Language language_ = Language::english;
};

}  // namespace linefall::client
