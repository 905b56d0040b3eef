// The exception that refuses a client's message. Whoever catches it sends the client the error.
#pragma once

#include "common/wire/message_wire.hpp"

namespace linefall::server {

class Refusal : public MessageError {
 public:
  Refusal(v1::ErrorCode code, const Message& reason) : MessageError(reason), code_(code) {}
  template <typename... Arguments>
  Refusal(v1::ErrorCode code, const char* id, const char* english, const Arguments&... values)
      : Refusal(code, Message(id, english, values...)) {}

  // `request` is the kind of the ClientMessage that is refused.
  v1::ServerMessage message(int request = 0) const {
    v1::ServerMessage message;
    write_message(reason(), *message.mutable_error());
    message.mutable_error()->set_code(code_);
    message.mutable_error()->set_request(request);
    return message;
  }

 private:
  v1::ErrorCode code_;
};

}  // namespace linefall::server
