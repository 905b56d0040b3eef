#include "common/wire/message_wire.hpp"

#include "common/text/text.hpp"

namespace linefall {
namespace {

constexpr int max_message_arguments = 32;
constexpr std::size_t max_message_argument_bytes = 4096;

void write_arguments(const Message& message, auto& wire) {
  wire.set_id(message.id);
  for (const Message& argument : message.arguments) {
    v1::Argument& written = *wire.add_arguments();
    written.set_text(printable(argument.text));
    write_arguments(argument, written);
  }
}

// `allowance` counts down the arguments, and so bounds the depth too.
Message read_message(const auto& wire, std::string_view text, int& allowance) {
  Message message(text);
  message.id = wire.id();
  for (const v1::Argument& argument : wire.arguments()) {
    if (--allowance < 0 || argument.ByteSizeLong() > max_message_argument_bytes) {
      return Message(text);
    }
    message.arguments.push_back(read_message(argument, argument.text(), allowance));
  }
  return allowance < 0 ? Message(text) : message;
}

}  // namespace

void write_message(const Message& message, v1::Error& error) {
  error.set_message(message.text);
  write_arguments(message, error);
}

Message message_of(const v1::Error& error) {
  int allowance = max_message_arguments;
  return read_message(error, error.message(), allowance);
}

Message message_of(const v1::Announcement& announcement) {
  Message message(announcement.text());
  message.id = announcement.id();
  return message;
}

}  // namespace linefall
