#include "common/text/message.hpp"

#include <fmt/args.h>

namespace linefall {

void Message::set_text(const char* english) {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Message& argument : arguments) values.push_back(argument.text);
  text = fmt::vformat(english, values);
}

Message in_file(std::string_view file, const Message& fault) {
  return Message("file.fault", "{}: {}", file, fault);
}

Message at_line(std::string_view file, std::size_t line, const Message& fault) {
  return Message("file.fault_at_line", "{}:{}: {}", file, line, fault);
}

Message setting_name(std::string_view name) {
  Message message(name);
  message.id = setting_name_id;
  return message;
}

Message message_of(const std::exception& error) {
  const auto* translatable = dynamic_cast<const MessageCarrier*>(&error);
  return translatable != nullptr ? translatable->reason() : Message(error.what());
}

}  // namespace linefall
