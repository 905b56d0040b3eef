// Thrown to refuse a client's message. Whoever catches it sends the client the error.
#pragma once

#include <stdexcept>
#include <string>

#include "linefall/v1/server.pb.h"

namespace linefall::server {

class Refusal : public std::runtime_error {
 public:
  Refusal(v1::ErrorCode code, const std::string& reason)
      : std::runtime_error(reason), code_(code) {}

  // `request` is the kind of the ClientMessage that is refused.
  v1::ServerMessage message(int request = 0) const {
    v1::ServerMessage message;
    message.mutable_error()->set_code(code_);
    message.mutable_error()->set_message(what());
    message.mutable_error()->set_request(request);
    return message;
  }

 private:
  v1::ErrorCode code_;
};

}  // namespace linefall::server
