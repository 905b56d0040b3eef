// The translations that the build makes from po/*.po and embeds in the program.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace linefall::client {

// One entry of a .po file.
struct Phrase {
  // The context of a Message is its id, which alone identifies it.
  bool is_message() const { return context.find('.') != std::string_view::npos; }

  std::string_view context;
  std::string_view english;
  std::string_view english_plural;
  std::array<std::string_view, 6> forms;  // The translation, or each of its plural forms.
};

struct Catalog {
  std::string_view name;  // Its file's stem, which is its value of the `language` setting.
  std::string_view code;  // Its header's Language, without any region: "ja".
  std::uint64_t plural_forms = 2;
  std::uint64_t (*form_for)(std::uint64_t count) = nullptr;
  std::span<const Phrase> phrases;
};

// English, which has no phrases, and then the others by name.
std::span<const Catalog> all_catalogs();

}  // namespace linefall::client
