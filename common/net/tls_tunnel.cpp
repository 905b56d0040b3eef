#include "common/net/tls_tunnel.hpp"

#include <openssl/ssl.h>

#include "common/net/openssl.hpp"

namespace linefall::net {
namespace {

// Each session keeps a buffer of this size. At the default it would be 16 KiB.
constexpr long max_sent_record_bytes = 2048;

TlsTunnel& tunnel_of(BIO* wire) { return *static_cast<TlsTunnel*>(BIO_get_data(wire)); }

}  // namespace

// OpenSSL reads and writes through a BIO. This kind reads `input_` and appends to `output_`.
const BIO_METHOD* TlsTunnel::wire_method() {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* const made = checked(BIO_meth_new(BIO_TYPE_SOURCE_SINK, "tunnel"), "start TLS");
    BIO_meth_set_read_ex(made, [](BIO* wire, char* space, std::size_t size, std::size_t* count) {
      std::string_view& input = tunnel_of(wire).input_;
      *count = input.copy(space, size);
      input.remove_prefix(*count);
      BIO_clear_retry_flags(wire);
      if (*count == 0) BIO_set_retry_read(wire);
      return *count > 0 ? 1 : 0;
    });
    BIO_meth_set_write_ex(made,
                          [](BIO* wire, const char* bytes, std::size_t size, std::size_t* count) {
                            tunnel_of(wire).output_.append(bytes, size);
                            *count = size;
                            return 1;
                          });
    BIO_meth_set_ctrl(
        made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  return method;
}

TlsTunnel::TlsTunnel(const TlsContext& context) : session_(context.new_session(), SSL_free) {
  SSL_set_max_send_fragment(session(), max_sent_record_bytes);
  BIO* const wire = checked(BIO_new(wire_method()), "start TLS");
  BIO_set_data(wire, this);
  BIO_set_init(wire, 1);
  SSL_set_bio(session(), wire, wire);
}

void TlsTunnel::take_side(Side side) {
  (side == Side::client ? SSL_set_connect_state : SSL_set_accept_state)(session());
}

bool TlsTunnel::handshake() {
  ERR_clear_error();
  const int result = SSL_do_handshake(session());
  if (result != 1 && SSL_get_error(session(), result) != SSL_ERROR_WANT_READ) fail();
  may_close_ = result == 1;
  return result == 1;
}

std::string_view TlsTunnel::decrypt(std::span<char> space) {
  if (input_.empty() && SSL_pending(session()) == 0) return {};
  ERR_clear_error();
  std::size_t count = 0;
  const int result = SSL_read_ex(session(), space.data(), space.size(), &count);
  if (result == 1) return {space.data(), count};
  const int error = SSL_get_error(session(), result);
  has_input_ended_ = error == SSL_ERROR_ZERO_RETURN;
  if (!has_input_ended_ && error != SSL_ERROR_WANT_READ) fail();
  return {};
}

void TlsTunnel::encrypt(std::string_view bytes) {
  std::size_t count = 0;
  // The wire takes everything. OpenSSL would ask for a second try only in the middle of a ticket or
  // a key update that the other end has split; ours send neither, so that ends the session.
  if (!bytes.empty() && SSL_write_ex(session(), bytes.data(), bytes.size(), &count) != 1) fail();
}

void TlsTunnel::close() {
  if (std::exchange(may_close_, false) && SSL_shutdown(session()) < 0) ERR_clear_error();
}

void TlsTunnel::fail() {
  may_close_ = false;
  throw TlsError(take_openssl_reason());
}

void check_usable_by_server(const Credentials& credentials) {
  TlsTunnel server(TlsContext::for_server(credentials));
  TlsTunnel client(TlsContext::for_client(std::nullopt));
  server.take_side(TlsTunnel::Side::server);
  client.take_side(TlsTunnel::Side::client);
  client.handshake();
  const std::string client_hello = client.take_output();
  server.put_input(client_hello);
  try {
    server.handshake();  // Its answer is signed with the key.
  } catch (const TlsError& error) {
    throw std::runtime_error(std::string("TLS 1.3 cannot sign with this kind of key: ") +
                             error.what());
  }
}

}  // namespace linefall::net
