#include "tests/support/raw_client.hpp"

#include <array>

#include "client/core/session/requests.hpp"
#include "tests/support/wait.hpp"

namespace linefall::test {

RawClient::RawClient(const std::string& server, const std::optional<net::Credentials>& credentials)
    : loop_([this](const std::exception& error) { connection_->abort(message_of(error)); }),
      connection_(std::make_shared<net::Connection>(loop_, net::TlsContext::for_client(credentials),
                                                    net::Timeouts{patience, 2 * patience})) {
  loop_.post(
      [this, address = net::parse_address(server, 0)] { connection_->connect(address, *this); });
}

RawClient::~RawClient() { loop_.stop(); }

void RawClient::send_bytes(const std::string& bytes) {
  const std::array frames{Frame{std::make_shared<const std::string>(bytes)}};
  loop_.post([this, frames] { connection_->send(frames); });
}

void RawClient::send(const v1::ClientMessage& message) { send_bytes(*frame_of(message).bytes); }

void RawClient::say_hello(const std::string& name) { send(client::requests::hello(name)); }

v1::ServerMessage RawClient::await(v1::ServerMessage::BodyCase kind) {
  v1::ServerMessage message;
  const bool came = eventually([&] {
    const std::scoped_lock lock(mutex_);
    while (const auto payload = reader_.next()) {
      parse_payload(*payload, message);
      if (message.body_case() == kind) return true;
    }
    if (close_reason_) throw std::runtime_error("the connection closed: " + *close_reason_);
    return false;
  });
  if (!came) throw std::runtime_error("no message of kind " + std::to_string(kind) + " came");
  return message;
}

bool RawClient::gets_closed() {
  return eventually([this] {
    const std::scoped_lock lock(mutex_);
    return close_reason_.has_value();
  });
}

void RawClient::on_bytes(std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  reader_.append(bytes);
}

void RawClient::on_closed(const Message& reason) {
  const std::scoped_lock lock(mutex_);
  close_reason_ = reason.text;
}

}  // namespace linefall::test
