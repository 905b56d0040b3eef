// Says things in the player's language. Code names a phrase by its English, which is its key in the
// one table of phrases.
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

enum class Language : std::uint8_t { english, japanese };

class Words {
 public:
  Words() = default;
  explicit Words(Language language) : language_(language) {}

  template <typename... Values>
  std::string operator()(fmt::format_string<const Values&...> english,
                         const Values&... values) const {
    const fmt::string_view key = english;
    return fmt::vformat(phrase_for({key.data(), key.size()}), fmt::make_format_args(values...));
  }

  // For English that comes from data, such as a setting's description or the server's refusal. What
  // the table lacks stays as it is.
  std::string of(std::string_view english) const;

  // The message in this language, or its English if the id is unknown. Neither throws, whatever a
  // server or a translator wrote. For an Announcement or an exception, pass its `message_of`.
  std::string translate(const Message& message) const;
  // The same, starting with a capital and ending with a full stop.
  std::string sentence(const Message& message) const;
  std::string sentence(const v1::Error& error) const;

  Language language() const { return language_; }

 private:
  std::string_view phrase_for(std::string_view key) const;

  Language language_ = Language::english;
};

}  // namespace linefall::client
