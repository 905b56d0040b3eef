// A blocking connection to a port on loopback, written apart from the project's own network code.
#pragma once

#include <openssl/types.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace linefall::test {

// Each call throws std::runtime_error if it fails, or runs out of patience.
class ByteStream {
 public:
  explicit ByteStream(std::uint16_t port);
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  ~ByteStream();

  // `protocols` is ALPN's list, each behind its length. Empty for none.
  void start_tls(std::string_view protocols = {});
  bool was_asked_for_certificate() const { return was_asked_for_certificate_; }

  void write(std::string_view bytes);
  std::string read(std::size_t count);
  // With the ending.
  std::string read_until(std::string_view ending);
  // Skips whatever comes first.
  bool gets_closed();

 private:
  // False at the end of the stream.
  bool read_more();

  int socket_;
  std::shared_ptr<SSL> tls_;
  bool was_asked_for_certificate_ = false;
  std::string unread_;
};

}  // namespace linefall::test
