#include "tests/support/byte_stream.hpp"

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "tests/support/wait.hpp"

namespace linefall::test {

ByteStream::ByteStream(std::uint16_t port)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  std::signal(SIGPIPE, SIG_IGN);
  const timeval limit{.tv_sec = patience.count()};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    close(socket_);
    throw std::runtime_error("cannot connect");
  }
}

ByteStream::~ByteStream() { close(socket_); }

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
  const long written = tls_ ? SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()))
                            : send(socket_, bytes.data(), bytes.size(), 0);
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
  const long count = tls_ ? SSL_read(tls_.get(), space.data(), static_cast<int>(space.size()))
                          : recv(socket_, space.data(), space.size(), 0);
  if (count <= 0 && errno == EAGAIN) throw std::runtime_error("nothing came");
  if (count > 0) unread_.append(space.data(), count);
  return count > 0;
}

}  // namespace linefall::test
