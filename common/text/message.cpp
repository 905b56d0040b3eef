#include "common/text/message.hpp"

#include <fmt/args.h>

namespace linefall {

void Message::set_text(const char* english) {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Message& argument : arguments) values.push_back(argument.text);
  text = fmt::vformat(english, values);
}

Message message_of(const std::exception& error) {
  const auto* translatable = dynamic_cast<const MessageCarrier*>(&error);
  return translatable != nullptr ? translatable->reason() : Message(error.what());
}

}  // namespace linefall
