// Connections to a server on loopback that misbehave, and stay open as long as this object lasts.
#pragma once

#include <openssl/ssl.h>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include "client/core/session/requests.hpp"
#include "common/net/tls_context.hpp"
#include "common/wire/framing.hpp"
#include "common/wire/limits.hpp"
#include "linefall/v1/client.pb.h"
#include "tests/support/sockets.hpp"

namespace linefall::test {

enum class Misbehaviour : std::uint8_t {
  junk,         // Bytes that are not TLS.
  junk_in_tls,  // Bytes that are not frames.
  stalls,       // Half of the handshake's first record.
  no_hello,     // The start of a frame, in place of Hello.
  never_reads,  // Asks for the list of rooms again and again.
};
inline constexpr int misbehaviour_count = 5;

class BadClients {
 public:
  explicit BadClients(std::uint16_t port) : port_(port) {}

  // Whatever the server does to the connection is ignored.
  void add(Misbehaviour misbehaviour) {
    Member& member = *members_.emplace_back(std::make_unique<Member>());
    const int small_buffer = 4096;
    member.socket = connect_to_loopback(port_, small_buffer);
    if (member.socket < 0) throw std::runtime_error("cannot connect");
    switch (misbehaviour) {
      case Misbehaviour::junk: member.send_plain(std::string(2000, '\xAB')); break;
      case Misbehaviour::stalls:
        member.send_plain("\x16\x03\x01\x3F\xFF" + std::string(8000, '\1'));
        break;
      case Misbehaviour::junk_in_tls: start_tls(member, std::string(2000, '\xAB')); break;
      case Misbehaviour::no_hello: start_tls(member, start_of_a_long_frame); break;
      case Misbehaviour::never_reads:
        start_tls(member, greedy_requests() + start_of_a_long_frame);
        break;
    }
  }

  // One more byte of each unfinished frame, so that the server never finds them silent.
  void drip() {
    for (const auto& member : members_) {
      if (member->tls) SSL_write(member->tls.get(), "x", 1);
    }
  }

 private:
  static constexpr const char* start_of_a_long_frame = "\xFF\x7F";

  struct Member {
    ~Member() { close_socket(socket); }
    void send_plain(const std::string& bytes) const { send_bytes(socket, bytes); }

    int socket = -1;
    std::unique_ptr<SSL, decltype(&SSL_free)> tls{nullptr, SSL_free};
  };

  void start_tls(Member& member, const std::string& bytes) const {
    member.tls.reset(context_.new_session());
    SSL_set_fd(member.tls.get(), member.socket);
    if (SSL_connect(member.tls.get()) != 1) return;
    SSL_write(member.tls.get(), bytes.data(), static_cast<int>(bytes.size()));
  }

  // 40 rooms with long names make the answers come to half a megabyte.
  std::string greedy_requests() {
    std::string bytes = *frame_of(client::requests::hello("deaf")).bytes;

    std::string room = std::to_string(10 + rooms_asked_for_++ % 40);
    for (int length = 2; length < max_room_name_characters; ++length) room += "音";
    v1::ClientMessage message;
    message.mutable_join_room()->set_room(room);
    message.mutable_join_room()->mutable_create_if_missing();
    bytes += *frame_of(message).bytes;

    message.mutable_list_rooms();
    for (int asked = 0; asked < max_query_burst; ++asked) bytes += *frame_of(message).bytes;
    return bytes;
  }

  std::uint16_t port_;
  net::TlsContext context_ = net::TlsContext::for_client(std::nullopt);
  std::vector<std::unique_ptr<Member>> members_;
  int rooms_asked_for_ = 0;
};

}  // namespace linefall::test
