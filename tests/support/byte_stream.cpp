#include "tests/support/byte_stream.hpp"

#include <openssl/ssl.h>

#include <array>
#include <cerrno>
#include <stdexcept>

#include "tests/support/sockets.hpp"

namespace linefall::test {

ByteStream::ByteStream(std::uint16_t port) : socket_(connect_to_loopback(port)) {
  if (socket_ < 0) throw std::runtime_error("cannot connect");
}

ByteStream::~ByteStream() { close_socket(socket_); }

void ByteStream::start_tls(std::string_view protocols) {
  const std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  tls_.reset(SSL_new(context.get()), SSL_free);
  SSL_set_alpn_protos(tls_.get(), reinterpret_cast<const unsigned char*>(protocols.data()),
                      static_cast<unsigned>(protocols.size()));
  const auto note_request = [](SSL* /*session*/, void* was_asked) {
    *static_cast<bool*>(was_asked) = true;
    return 1;
  };
  SSL_set_cert_cb(tls_.get(), note_request, &was_asked_for_certificate_);
  SSL_set_fd(tls_.get(), socket_);
  if (SSL_connect(tls_.get()) != 1) throw std::runtime_error("the TLS handshake failed");
}

void ByteStream::write(std::string_view bytes) {
  const int written = tls_ ? SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()))
                           : send_bytes(socket_, bytes);
  if (written != std::ssize(bytes)) throw std::runtime_error("cannot write");
}

std::string ByteStream::read(std::size_t count) {
  while (unread_.size() < count) {
    if (!read_more()) throw std::runtime_error("the stream ended after: " + unread_);
  }
  std::string bytes = unread_.substr(0, count);
  unread_.erase(0, count);
  return bytes;
}

std::string ByteStream::read_until(std::string_view ending) {
  while (unread_.find(ending) == std::string::npos) {
    if (!read_more()) throw std::runtime_error("the stream ended after: " + unread_);
  }
  return read(unread_.find(ending) + ending.size());
}

bool ByteStream::gets_closed() {
  while (read_more()) unread_.clear();
  return true;
}

bool ByteStream::read_more() {
  std::array<char, 4096> space{};
  errno = 0;
  const int count = tls_ ? SSL_read(tls_.get(), space.data(), static_cast<int>(space.size()))
                         : receive_bytes(socket_, space);
  if (count <= 0 && has_read_timed_out()) throw std::runtime_error("nothing came");
  if (count > 0) unread_.append(space.data(), count);
  return count > 0;
}

}  // namespace linefall::test
