// A translatable message: a stable id, its arguments, and its English text.
//
//   throw SettingError("setting.unknown", "unknown setting {}", name);
//   const auto lost = Message("link.lost", "Lost the connection to {}: {}.", address, cause);
//   words.translate(lost);  words.sentence(message_of(error));
//
// An argument is a string, a whole number or another Message, which is translated in its turn. The
// id is "area.name". Translations are found by it alone, so the English may be reworded freely, but
// new arguments need a new id. Write the id and the English as literals right after `Message(` or
// the exception's name, where xgettext finds them.
#pragma once

#include <concepts>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace linefall {

struct Message {
  Message() = default;
  // Text that is the same in every language, such as a name.
  explicit Message(std::string_view verbatim) : text(verbatim) {}
  explicit Message(std::integral auto number) : text(std::to_string(number)) {}
  // `english` has {} for each argument in order, or {0}, {1}.
  template <typename... Arguments>
  Message(const char* stable_id, const char* english, const Arguments&... values)
      : id(stable_id), arguments{Message(values)...} {
    set_text(english);
  }

  bool empty() const { return text.empty(); }
  bool operator==(const Message&) const = default;

  std::string id;  // Empty for verbatim text.
  std::vector<Message> arguments;
  std::string text;  // In English, with the arguments filled in.

 private:
  void set_text(const char* english);
};

class MessageCarrier {
 public:
  explicit MessageCarrier(const Message& reason) : reason_(std::make_shared<Message>(reason)) {}
  const Message& reason() const { return *reason_; }

 private:
  std::shared_ptr<const Message> reason_;  // Shared, since copying an exception must not throw.
};

// An exception that carries a Message, and is made from the same arguments. `what` is the English.
template <typename Base>
class Translatable : public Base, public MessageCarrier {
 public:
  explicit Translatable(const Message& reason) : Base(reason.text), MessageCarrier(reason) {}
  explicit Translatable(std::string_view verbatim) : Translatable(Message(verbatim)) {}
  template <typename... Arguments>
  Translatable(const char* id, const char* english, const Arguments&... values)
      : Translatable(Message(id, english, values...)) {}
};

using MessageError = Translatable<std::runtime_error>;
using InputError = Translatable<std::invalid_argument>;

// "settings.toml: ..." and "settings.toml:12: ..."
Message in_file(std::string_view file, const Message& fault);
Message at_line(std::string_view file, std::size_t line, const Message& fault);

// The name of a setting, as an argument. It is translated as the settings screens show it.
inline constexpr std::string_view setting_name_id = "setting.name";
Message setting_name(std::string_view name);

// The reason of a Translatable, or the verbatim text of any other exception.
Message message_of(const std::exception& error);

}  // namespace linefall
