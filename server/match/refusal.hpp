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

  v1::ServerMessage message() const {
    v1::ServerMessage message;
    message.mutable_error()->set_code(code_);
    message.mutable_error()->set_message(what());
    return message;
  }

 private:
  v1::ErrorCode code_;
};

}  // namespace linefall::server
