// One end of a TLS session, apart from any socket: bytes from the wire go in, and bytes for it come
// out. Asio's ssl::stream does the same job, but copies them through 68 KiB of buffers of its own.
#pragma once

#include <openssl/bio.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "common/net/tls_context.hpp"

namespace linefall::net {

// The session is over. What `take_output` then gives tells the other end why.
class TlsError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class TlsTunnel {
 public:
  enum class Side : std::uint8_t { client, server };

  explicit TlsTunnel(const TlsContext& context);
  TlsTunnel(const TlsTunnel&) = delete;
  TlsTunnel& operator=(const TlsTunnel&) = delete;

  SSL* session() { return session_.get(); }
  void take_side(Side side);

  // They are not copied: keep them until `handshake` gives false or `decrypt` gives nothing.
  void put_input(std::string_view bytes) { input_ = bytes; }
  std::string take_output() { return std::exchange(output_, {}); }

  // These three throw TlsError.
  // Goes as far as the input allows. True once the handshake is complete.
  bool handshake();
  // The next of the other end's bytes, in `space`. Empty when the input is used up, or has ended.
  std::string_view decrypt(std::span<char> space);
  void encrypt(std::string_view bytes);

  // Adds close_notify to the output, once, unless the session has failed or never began.
  void close();
  // The other end has sent close_notify.
  bool has_input_ended() const { return has_input_ended_; }

 private:
  static const BIO_METHOD* wire_method();
  [[noreturn]] void fail();

  std::shared_ptr<SSL> session_;
  std::string_view input_;
  std::string output_;
  bool may_close_ = false;
  bool has_input_ended_ = false;
};

// Tries a handshake in memory, since OpenSSL loads some keys that TLS 1.3 cannot sign with. Throws
// std::runtime_error if a server could not use these.
void check_usable_by_server(const Credentials& credentials);

}  // namespace linefall::net
